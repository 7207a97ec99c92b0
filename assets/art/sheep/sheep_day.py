"""The sheep's day: waking, eating, washing, sunbathing and going to bed."""

import sheep_fleece as fleece
import sheep_head as face
import sheep_legs as legs
from emotes import HEART, SMALL_HEART
from pixel_art import Art, grid, silhouette, stack, strip
from sheep_head import DROOPING_EARS, PERKED_EARS, head, head_ahead
from sheep_play import bowing
from sheep_poses import STANDING_LEGS, far, pitched_torso, standing, tail

WISP, LOOSE_WISP = strip("""
    .WW.  .WC
    WCCC  WCc
    CCCc  .c.
    .cc.  ...
""")


BELLY = grid("""
    ...LLLLLL...
    .LLLLLLLLLL.
    LLLLLLLLLLLL
    .LLLLLLLLLL.
    ...LL.LLL...
""")


def eating(face_art: Art, dip: int, tail_lift: int) -> Art:
    return stack(STANDING_LEGS, pitched_torso(1, tail_lift), face_art.at(28, 8 + dip))


def stretching_behind(face_art: Art) -> Art:
    return stack(
        far(legs.TRAILING.at(10, 32), legs.STRAIGHT.at(29, 30)),
        silhouette(legs.TRAILING.at(4, 32), legs.STRAIGHT.at(25, 30)),
        pitched_torso(-2, tail_lift=2).at(2, -1),
        face_art.at(28, 4),
    )


def stretch() -> list[Art]:
    return [
        eating(head(face.HALF_SHUT), 3, 0),
        bowing(head(face.SHUT).at(0, 1), 0, 3),
        bowing(head(face.SCREWED_UP, face.AJAR, DROOPING_EARS).at(0, 1), -1, 5),
        stretching_behind(head(face.BLISSFUL, ears=PERKED_EARS, dip=-1)),
    ]


def yawn() -> list[Art]:
    return [
        standing(head(face.HALF_SHUT, face.BLEAT)),
        standing(head(face.SHUT, face.AJAR).at(0, -1), 1),
        standing(head(face.SCREWED_UP, face.YAWN, PERKED_EARS).at(-1, -3), 3),
        standing(head(face.HALF_SHUT, face.CHEW_LEFT, DROOPING_EARS).at(0, 1)),
    ]


def groom() -> list[Art]:
    """Nibble the fleece on its back, tug a wisp of it free, and let it blow away."""

    def looking_back(face_art: Art, x: int, y: int, tail_lift: int) -> Art:
        return standing(face_art.mirrored().at(x, y), tail_lift)

    nibble = head_ahead(face.SHUT, face.BLEAT, dip=1)
    chew = head_ahead(face.SHUT, face.CHEW_LEFT, dip=1)
    tug = head_ahead(face.SCREWED_UP, ears=PERKED_EARS)
    pleased = head_ahead(face.BLISSFUL, face.BLEAT)
    return [
        looking_back(nibble, -7, 1, 0),
        looking_back(chew, -8, 2, 2),
        stack(looking_back(tug, -2, -1, 3), WISP.outlined().at(23, 22)),
        stack(looking_back(pleased, -3, 0, 1), LOOSE_WISP.outlined().at(13, 4)),
    ]


def nuzzling(reach: int, dip: int, tail_lift: int) -> Art:
    return stack(
        STANDING_LEGS,
        pitched_torso(0, tail_lift).at(1 + reach // 2, 0),
        head_ahead(face.BLISSFUL, dip=dip).at(30 + reach, 11 + dip),
    )


def curl_up() -> list[Art]:
    """Kneel and then lower the rump, as real sheep do."""
    kneeling = stack(
        far(legs.STRAIGHT.at(13, 30)),
        legs.STRAIGHT.outlined().at(9, 30),
        pitched_torso(3).at(0, 1),
        legs.FOLDED.outlined().at(27, 35),
        head(face.HALF_SHUT).at(26, 13),
    )

    def lying(face_art: Art, rise: int, chin: int) -> Art:
        return stack(
            tail(3, 25 - rise),
            silhouette(fleece.LYING.at(0, -rise), fleece.LYING),
            face_art.at(26, chin - 16),
        )

    return [
        standing(head(face.HALF_SHUT).at(0, 1)),
        kneeling,
        lying(head(face.HALF_SHUT, ears=PERKED_EARS), 3, 31),
        lying(head(face.HALF_SHUT, ears=DROOPING_EARS), 1, 33),
        lying(head(face.SHUT, ears=DROOPING_EARS), 0, 35),
    ]


def on_its_back(face_art: Art, breath: int, kick: int) -> Art:
    back, forward = legs.RAISED.mirrored(), legs.RAISED
    return stack(
        far(legs.ALOFT.at(12, 14 + kick), forward.at(26, 13 - kick)),
        silhouette(back.at(4, 16 - kick), legs.ALOFT.at(21, 12 + kick)),
        tail(2, 32),
        silhouette(fleece.LYING.at(0, -breath), fleece.LYING),
        BELLY.at(13, 21 - breath),
        face_art,
    )


def basking(breath: int, mouth: Art) -> Art:
    lolling = head(face.BLISSFUL, mouth, (face.LEVEL, face.DROOPING), dip=-1)
    return on_its_back(lolling.at(30, 21), breath, -breath)


def clips() -> dict[str, list[Art]]:
    """Return the frames of each clip."""
    return {
        "eat": [
            eating(head_ahead(face.SHUT, face.AJAR, dip=1), 10, 0),
            eating(head_ahead(face.SHUT, ears=DROOPING_EARS, dip=1), 12, 2),
            eating(head_ahead(face.BLISSFUL, face.CHEW_LEFT), 8, 3),
            eating(head_ahead(face.BLISSFUL, face.CHEW_RIGHT), 9, 0),
        ],
        "stretch": stretch(),
        "yawn": yawn(),
        "groom": groom(),
        "nuzzle": [
            nuzzling(0, 1, 0),
            stack(nuzzling(2, 0, 3), SMALL_HEART.at(42, 2)),
            stack(nuzzling(2, -1, 0), HEART.at(43, 1)),
            stack(nuzzling(1, 0, 3), HEART.at(43, -1)),
        ],
        "curl_up": curl_up(),
        "bask": [basking(0, face.CALM), basking(1, face.BLEAT)],
    }
