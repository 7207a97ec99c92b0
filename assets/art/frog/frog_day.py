"""The frog's quiet moments: waking, washing, friends, bedtime and the keyboard."""

import frog_body as body
import frog_head as face
from frog_body import FIST, FLAT, GRASPING, HANGING, SPREAD, arm, creased, leg, paired
from frog_head import Heads, tilted
from frog_poses import (
    FRONT_LEG,
    HEAD,
    NOTHING,
    ON_KEYS,
    OVER_KEYS,
    at_keyboard,
    facing,
    gesturing,
    standing,
    turned,
)
from pixel_art import Art, Point, grid, stack

SPLASH = grid("""
    D..D
    .D.D
    ....
    DD..
""")


def stretching(head: Art, rise: int, elbow: Point, wrist: Point) -> Art:
    legs = paired(leg(body.SPLAYED, (18, 37 - rise), (18, 39), (19, 42)))
    arms = paired(arm(SPREAD if rise > 1 else FIST, (15, 31), elbow, wrist))
    return facing(head, legs, arms, -rise)


def yawning(head: Art, wrist: Point) -> Art:
    return gesturing(head.at(-1, 0), arm(SPREAD, (31, 32), (38, 33), wrist))


def washing(head: Art, wrist: Point) -> Art:
    """Frogs wipe their eyes and cheeks with one hand."""
    hand = arm(SPREAD, (16, 32), (11, 30), wrist)
    # A crease would be lost against the face.
    over_face = hand.outlined().clipped_to(head.at(*HEAD))
    return stack(creased(standing(head, NOTHING), hand), over_face)


def nuzzling(head: Art, lean: int) -> Art:
    legs = (
        leg(body.TOES_DOWN, (19, 37), (17, 39), (14, 41)),
        leg(FLAT, (27, 38), (28, 39), (27, 42)),
    )
    arms = (
        arm(FIST, (18, 32), (14, 33), (11, 33 + lean)),
        arm(GRASPING, (31, 32), (38, 34 - lean)),
    )
    blushing = stack(head, face.BLUSH.at(3, 8))
    return turned(tilted(blushing, lean).at(4 - lean, 1), legs, arms, 1)


def squatting(head: Art, sink: int) -> Art:
    """Part of the way down to `sleeping`, whose head has sunk by 15."""
    haunches = paired(stack(body.HAUNCH.at(9, 36), body.SPLAYED.at(13, 42)))
    trunk = creased(body.FRONT.at(0, min(sink, 5)).outlined(), haunches)
    hands = paired(arm(body.SPLAYED.at(2, 0), (17, 32 + sink // 2), (18, 42)))
    return stack(
        creased(trunk, hands), body.SCARF_FRONT.at(0, sink), head.at(10, 11 + sink)
    )


def hammering(head: Art, beat: int) -> Art:
    raised = arm(SPREAD, (14, 35), (9, 35), (6, 31))
    if beat % 2:
        high = arm(HANGING, (15, 35), (10, 35), (13, 34))
        hands = (high, ON_KEYS.at(1, 0))
    else:
        hands = (raised, ON_KEYS)
    figure = at_keyboard(head.at(0, beat % 2), *(hands if beat < 2 else hands[::-1]))
    drops = SPLASH.at(5 - beat % 2, 19 - beat % 2)
    return stack(figure, body.flipped(drops) if beat < 2 else drops.at(0, 3))


def day_sheet(heads: Heads) -> list[list[Art]]:
    """Return the stretch and yawn, the wash and nuzzle, bedtime, and typing."""
    busy, frantic = heads.front(face.DOWNCAST), heads.front(face.WIDE, face.AJAR)
    washed, fond = heads.turned(face.SHUT), heads.turned(face.BLISSFUL)
    resting = arm(FIST, (15, 35), (12, 36), (11, 38))
    return [
        [
            stretching(heads.front(face.SHUT, face.CONTENT), -1, (10, 33), (8, 30)),
            stretching(heads.front(face.SQUEEZED, face.CONTENT), 2, (8, 28), (5, 21)),
            stretching(heads.front(face.SQUEEZED, face.ROUND), 2, (7, 27), (5, 18)),
            standing(heads.turned(face.DROWSY, face.ROUND)),
            yawning(heads.turned(face.SHUT, face.AGAPE), (40, 31)),
            yawning(heads.turned(face.SQUEEZED, face.YAWNING), (41, 27)),
        ],
        [
            washing(washed, (15, 25)),
            washing(tilted(washed, -1), (14, 21)),
            washing(tilted(washed, -1).at(0, 1), (16, 18)),
            *(nuzzling(fond, lean) for lean in (-1, 0, 1)),
        ],
        [
            standing(heads.turned(face.DROWSY, face.CONTENT)),
            facing(
                heads.front(face.DROWSY, face.CONTENT),
                paired(FRONT_LEG),
                paired(arm(FIST, (15, 31), (13, 34), (13, 37))),
                2,
            ),
            squatting(heads.front(face.DROWSY, face.CONTENT), 5),
            squatting(heads.front(face.SHUT, face.CONTENT), 10),
            at_keyboard(heads.front(face.UPWARD), resting, resting),
            at_keyboard(heads.front(face.SHUT), resting, resting),
        ],
        [
            at_keyboard(busy, OVER_KEYS, OVER_KEYS),
            *(hammering(frantic, beat) for beat in range(4)),
        ],
    ]
