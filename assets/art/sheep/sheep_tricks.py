"""The sheep's tricks."""

import sheep_fleece as fleece
import sheep_head as face
import sheep_legs as legs
from pixel_art import Art, silhouette, stack
from sheep_day import on_its_back
from sheep_head import DROOPING_EARS, PERKED_EARS, head, head_ahead, head_from_behind
from sheep_legs import REACHING, SOLE, STRAIGHT, TRAILING
from sheep_play import bounding
from sheep_poses import far, rooted, sitting_up, standing, tail
from sheep_turning import facing_left, turned


def waving(foreleg: Art, face_art: Art, tail_lift: int) -> Art:
    return stack(
        foreleg.outlined(),
        sitting_up(face_art, tail_lift),
        rooted(legs.LOWERED).at(19, 22),
    )


def wave() -> list[Art]:
    beaming = head(face.BLISSFUL, face.BLEAT, PERKED_EARS, dip=-1).at(-2, 0)
    return [
        waving(legs.FORWARD.at(30, 21), head(), 0),
        waving(legs.RAISED.at(31, 18), beaming, 0),
        waving(legs.ALOFT.at(32, 16), beaming, 2),
    ]


def end_on(shift: int, behind: Art, in_front: Art) -> Art:
    """Return the sheep seen along its length, with the far legs `shift` to one side."""
    return stack(
        far(STRAIGHT.at(14 + shift, 30), STRAIGHT.at(25 + shift, 30)),
        silhouette(STRAIGHT.at(15, 30), STRAIGHT.at(24, 30)),
        behind,
        fleece.END_ON.outlined(),
        in_front,
    )


def spin() -> list[Art]:
    beaming = head(face.BLISSFUL, face.BLEAT, PERKED_EARS)
    side = standing(head_ahead(face.BLISSFUL, face.BLEAT), 2)
    towards = end_on(-4, tail(7, 14), beaming.at(22, 8)).at(0, -1)
    away = end_on(4, head_from_behind().at(23, 7), tail(14, 20)).at(0, -1)
    return [
        side,
        towards,
        end_on(0, stack(), beaming.at(17, 9)),
        facing_left(towards),
        facing_left(side),
        facing_left(away),
        end_on(0, head_from_behind().at(17, 4), tail(22, 22)),
        away,
    ]


def roll() -> list[Art]:
    def head_turned(face_art: Art, quarters: int, y: int) -> Art:
        return turned(face_art, quarters, 7, 8).at(28, y)

    giddy = head(face.OPEN, face.BLEAT, DROOPING_EARS)
    body = stack(tail(3, 25), fleece.LYING.outlined())
    lying = stack(body, silhouette(legs.FOLDED.at(14, 35), legs.FOLDED.at(27, 35)))
    soles = [SOLE.at(x, y) for x, y in ((10, 23), (20, 22), (10, 31), (20, 31))]
    hooves_behind = far(legs.ALOFT.at(9, 15), legs.ALOFT.at(21, 13))
    return [
        stack(lying, head(ears=PERKED_EARS).at(26, 16)),
        stack(body, silhouette(*soles), head_turned(giddy, -1, 17)),
        on_its_back(head_turned(giddy, 2, 20), 0, 1),
        on_its_back(head_turned(giddy, 2, 20), 1, -1),
        stack(head_turned(head_from_behind(), 1, 14), hooves_behind, body),
        stack(lying, head(face.BLISSFUL, face.BLEAT, dip=-1).at(26, 17)),
    ]


def tumbling(quarters: int, lift: int) -> Art:
    """Return the sheep tucked into a ball, whose fleece stays lit from above."""
    behind = stack(
        far(STRAIGHT.at(16, 31), STRAIGHT.at(28, 30)),
        silhouette(STRAIGHT.at(12, 30), STRAIGHT.at(23, 31)),
        tail(8, 15),
    )
    beaming = head(face.BLISSFUL, face.BLEAT).at(24, 10)
    return stack(
        turned(behind, quarters, 24, 22),
        fleece.END_ON.outlined(),
        turned(beaming, quarters, 24, 22),
    ).at(0, -lift)


def flip() -> list[Art]:
    squatting = stack(
        silhouette(STRAIGHT.at(9, 30), STRAIGHT.at(23, 30)),
        tail(3, 22),
        fleece.LYING.outlined().at(0, -2),
        head(face.SCREWED_UP, ears=PERKED_EARS).at(26, 15),
    )
    rising = head(face.LOOKING_UP, ears=DROOPING_EARS, dip=-1).at(-5, -2)
    falling = head(face.OPEN, face.BLEAT, PERKED_EARS, dip=1).at(-1, 0)
    return [
        squatting,
        bounding(TRAILING.at(9, 32), REACHING.at(32, 22), -5, 3, rising).at(0, -4),
        tumbling(1, 15),
        tumbling(2, 20),
        tumbling(3, 17),
        bounding(TRAILING.at(5, 26), REACHING.at(27, 32), 3, 2, falling).at(0, -6),
        standing(head(face.BLISSFUL, face.BLEAT, PERKED_EARS), 2),
    ]


def clips() -> dict[str, list[Art]]:
    """Return the frames of each clip."""
    return {"wave": wave(), "spin": spin(), "roll": roll(), "flip": flip()}
