"""The sheep at play: chasing a toy, hunting it and bringing it back."""

import sheep_fleece as fleece
import sheep_head as face
import sheep_legs as legs
from pixel_art import Art, grid, silhouette, stack
from sheep_head import DROOPING_EARS, LEVEL_EARS, PERKED_EARS, head, head_ahead
from sheep_legs import REACHING, STRAIGHT, STRIDE, STUBBY, TRAILING
from sheep_poses import (
    STANDING_LEGS,
    far,
    pitched_torso,
    standing,
    striding,
    tail,
)

QUESTION_MARK = grid("""
    .5555.
    55..55
    ....55
    ...55.
    ..55..
    ......
    ......
    ..55..
""").outlined("4")

SWEAT = grid("""
    ..4..
    .454.
    .454.
    4W554
    45554
    .444.
""")


def bounding(hind: Art, fore: Art, dip: int, lift: int, face_art: Art) -> Art:
    """Return one moment of a bound, in which each pair of legs moves as one."""
    return stack(
        far(hind.at(4, 0), fore.at(4, 0)),
        silhouette(hind, fore),
        pitched_torso(dip, tail_lift=dip).at(0, -lift),
        face_art.at(28, 8 + dip - lift),
    )


def run() -> list[Art]:
    # The ears lag behind the body: down as it rises and up as it falls.
    rising = head_ahead(ears=DROOPING_EARS)
    level = head_ahead(mouth=face.BLEAT)
    falling = head_ahead(mouth=face.BLEAT, ears=PERKED_EARS)
    return [
        bounding(TRAILING.at(6, 32), REACHING.at(28, 28), -2, 2, rising),
        bounding(TRAILING.at(4, 27), REACHING.at(30, 26), -1, 5, rising),
        bounding(TRAILING.at(3, 25), REACHING.at(29, 28), 1, 5, level),
        bounding(TRAILING.at(5, 27), STRIDE[0].at(24, 30), 2, 2, falling),
        bounding(STUBBY.at(12, 31), STRIDE[6].at(24, 30), 1, 0, falling),
        bounding(STRIDE[1].at(9, 30), TRAILING.at(22, 31), -1, 0, head_ahead()),
    ]


def carrying(step: int) -> Art:
    bounce = (0, 1, 2)[step // 2 % 3]
    ears = (LEVEL_EARS, PERKED_EARS, PERKED_EARS)[step // 2 % 3]
    return stack(
        striding(step),
        pitched_torso(-1, tail_lift=3 + bounce).at(0, -bounce),
        head_ahead(face.BLISSFUL, face.AJAR, ears).at(31, 8 - min(bounce, 1)),
    )


def stalking(step: int) -> Art:
    sway = (0, 0, 1, 1, 1, 0)[step % 6]
    return stack(
        striding(step),
        tail(2, 23 - sway),
        fleece.LYING.outlined().at(0, -3 - sway),
        head_ahead(face.INTENT).at(28, 16),
    )


def bowing(face_art: Art, wiggle: int, dip: int = 4) -> Art:
    """Return the sheep with its chest on the ground and its rump in the air."""
    return stack(
        far(STRAIGHT.at(12, 30), legs.FOLDED.at(39, 35)),
        silhouette(STRAIGHT.at(7, 30), STUBBY.at(10, 29)),
        pitched_torso(dip, tail_lift=1 + wiggle).at(wiggle, 1),
        legs.FOLDED.outlined().at(31, 35),
        face_art.at(28, 17),
    )


def pouncing(ears: tuple[Art, Art]) -> Art:
    return stack(
        far(TRAILING.at(11, 32), legs.RAISED.at(37, 11)),
        silhouette(TRAILING.at(5, 32), legs.FORWARD.at(35, 17)),
        pitched_torso(-4).at(0, -3),
        head_ahead(face.LOOKING_UP, face.BLEAT, ears, dip=-1).at(21, -1),
    )


def batting(foreleg: Art, lean: int, face_art: Art) -> Art:
    return stack(
        far(STRAIGHT.at(13, 30), STRAIGHT.at(24, 30)),
        STRAIGHT.outlined().at(9, 30),
        foreleg.outlined(),
        pitched_torso(lean, tail_lift=2).at(lean // 2, 0),
        face_art.at(26 + lean, 8 + lean),
    )


def bat() -> list[Art]:
    looking = head_ahead(face.INTENT, dip=1)
    return [
        batting(legs.LOWERED.at(31, 26), 0, head_ahead()),
        batting(legs.FORWARD.at(35, 23), -1, head_ahead(face.INTENT, ears=PERKED_EARS)),
        batting(legs.LOWERED.at(38, 28), 3, looking),
        batting(legs.LOWERED.at(33, 28), 1, looking),
        standing(head_ahead()),
    ]


def pushing(step: int) -> Art:
    shove = (0, 0, 1, 1, 1, 0)[step % 6]
    return stack(
        striding(step),
        pitched_torso(1, tail_lift=2 * shove).at(1 + shove, -1),
        head_ahead(face.SCREWED_UP, dip=1).at(29 + shove, 19),
    )


def watching(tail_lift: int, ears: tuple[Art, Art] = PERKED_EARS) -> Art:
    return stack(
        STANDING_LEGS,
        pitched_torso(-1, tail_lift),
        head_ahead(face.LOOKING_UP, face.BLEAT, ears, dip=-1).at(26, 5),
    )


def puzzled() -> list[Art]:
    left = head(mouth=face.CHEW_LEFT, ears=(face.DROOPING, face.PERKED), dip=-1)
    right = head(mouth=face.CHEW_RIGHT, ears=(face.PERKED, face.DROOPING), dip=1)
    return [
        standing(left),
        stack(standing(left.at(-1, 0)), QUESTION_MARK.at(41, -3)),
        stack(standing(right.at(1, 1)), QUESTION_MARK.at(42, -2)),
        standing(head(face.HALF_SHUT, ears=DROOPING_EARS).at(0, 1)),
    ]


def panting(breath: int, drip: int) -> Art:
    mouth = (face.LOLLING, face.TONGUE_OUT)[breath]
    return stack(
        STANDING_LEGS,
        tail(2, 20 - breath),
        fleece.STANDING.outlined().at(0, 1 - breath),
        head(face.HALF_SHUT, mouth, DROOPING_EARS).at(26, 13 - breath),
        SWEAT.at(43, 4 + drip),
    )


def clips() -> dict[str, list[Art]]:
    """Return the frames of each clip."""
    steps = range(len(STRIDE))
    ready = head_ahead(face.INTENT, ears=PERKED_EARS)
    return {
        "run": run(),
        "carry": [carrying(step) for step in steps[::2]],
        "stalk": [stalking(step) for step in steps],
        "crouch": [bowing(ready, -1, 3), bowing(ready, 0), bowing(ready, 1)],
        "pounce": [pouncing(LEVEL_EARS), pouncing(PERKED_EARS)],
        "bat": bat(),
        "push": [pushing(step) for step in steps],
        "watch": [watching(1), watching(4), watching(1, (face.LEVEL, face.PERKED))],
        "puzzled": puzzled(),
        "pant": [panting(drip % 2, drip) for drip in range(4)],
    }
