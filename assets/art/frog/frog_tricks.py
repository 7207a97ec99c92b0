"""The frog's tricks and his sunbathing, which need more room than a usual cell."""

import frog_body as body
import frog_head as face
from frog_body import FIST, SPREAD, arm, creased, far, flipped, leg, paired
from frog_head import Heads, tilted
from frog_play import KICKING
from frog_poses import BASELINE, FRONT_LEG, NOTHING, facing, gesturing, turned
from frog_rotation import rotated
from pixel_art import Art, Point, grid, silhouette, stack

BELLY_UP = grid("""
    ......CCCCCCCC......
    ....CCCCCCCCCCCC....
    ..CCCCCCCCCCCCCCCc..
    .CCCCCCCCCCCCCCCCcc.
    .CCCCCCCCCCCCCCCCcc.
    cCCCCCCCCCCCCCCCcccG
    GccCCCCCCCCCCCccccGG
    GGGcccccccccccccGGGG
    GGGGGGGGGGGGGGGGGGGG
    gGGGGGGGGGGGGGGGGGGg
    .ggGGGGGGGGGGGGGGgg.
    ..gggggggggggggggg..
""")

LYING_SCARF = grid("""
    .....RHr..
    .....RHr..
    .....RHrRR
    ....RRHrRr
    ....RRRr..
    ...RRRr...
    ..RRRRr...
    .RRRRr....
    RRRRr.....
    RRRRr.....
    RRRr......
    rRRr......
    .rrr......
    ..rr......
""")


def grounded(art: Art) -> Art:
    return art.at(0, BASELINE - max(y for _, y in art.inks))


def waving(head: Art, wrist: Point) -> Art:
    return gesturing(head, arm(SPREAD, (31, 32), (39, 30), wrist))


def twirling(heads: Heads) -> list[Art]:
    """On one foot: facing right, the viewer, left, and away."""
    arms = paired(arm(SPREAD, (15, 31), (10, 31), (6, 29)))
    tiptoe = leg(body.TOES_DOWN, (23, 36), (23, 39), (22, 41))
    tucked = leg(KICKING, (19, 37), (14, 38), (11, 37))
    head = heads.turned(face.BLISSFUL, face.AJAR)
    near, other = arm(FIST, (17, 31), (13, 32), (10, 31)), arm(FIST, (31, 31), (37, 31))
    side = turned(head, (stack(tiptoe, tucked), NOTHING), (near, other), -1)
    legs = stack(tiptoe, flipped(leg(body.LIFTED, (19, 37), (14, 37), (16, 39))))
    return [
        side,
        facing(heads.front(face.BLISSFUL, face.AJAR), legs, arms, -1),
        flipped(side),
        facing(heads.back(), flipped(legs), arms, -1, back=True),
    ]


def tucked_up(head: Art) -> Art:
    """A ball with its soles to the viewer, centred on (0, 0)."""
    trunk = facing(head.at(0, 1), NOTHING, paired(arm(FIST, (15, 31), (12, 33))))
    return creased(trunk, paired(body.SOLE.at(13, -4))).at(-24, -26)


def rolling(head: Art, degrees: int) -> Art:
    return grounded(rotated(tucked_up(head), degrees)).at(24, 0)


def somersault(head: Art, degrees: int, height: int) -> Art:
    knee = stack(body.HAUNCH.at(20, 32), body.HEEL_DOWN.at(25, 40))
    hug = arm(FIST, (17, 31), (17, 34), (21, 35))
    ball = creased(
        creased(turned(head, (NOTHING, NOTHING), (NOTHING, NOTHING)), knee), hug
    )
    return rotated(ball.at(-24, -26), -degrees).at(24, 26 - height)


def springing(head: Art) -> Art:
    legs = (
        leg(body.TOES_DOWN, (19, 37), (19, 41), (19, 44)),
        leg(body.TOES_DOWN, (27, 37), (27, 41), (27, 44)),
    )
    arms = (
        arm(SPREAD, (16, 31), (8, 29), (4, 24)),
        arm(SPREAD, (31, 31), (39, 29), (43, 24)),
    )
    return turned(head, legs, arms).at(0, -4)


def coiled(head: Art) -> Art:
    legs = (
        leg(body.FLAT, (17, 40), (21, 40), (17, 42)),
        leg(body.FLAT, (27, 40), (31, 40), (28, 42)),
    )
    return turned(
        head.at(1, 1), legs, (arm(FIST, (17, 31), (12, 31), (9, 30)), NOTHING), 3
    )


def taking_a_bow(head: Art) -> Art:
    arms = paired(arm(SPREAD, (15, 31), (9, 30), (5, 26)))
    return facing(head, paired(FRONT_LEG), arms)


def basking(head: Art, breath: int) -> Art:
    belly = stack(BELLY_UP.at(24, 33), BELLY_UP.at(24, 30 - breath))
    near_leg = body.shaded(body.stroke(4, (40, 42), (48, 42)))
    far_leg = stack(body.stroke(4, (40, 38), (46, 35)), body.SOLE.at(44, -9 - breath))
    trunk = stack(far(far_leg), silhouette(belly, near_leg, body.SOLE.at(46, 0)))
    hand = arm(body.FLAT, (29, 39), (32, 42), (34, 42))
    scarf = LYING_SCARF.at(23, 31).clipped_to(belly)
    pillow = grounded(rotated(head.at(-14, -8), -30)).at(14, 0)
    return stack(creased(trunk, hand), scarf, pillow)


def trick_sheet(heads: Heads) -> list[list[Art]]:
    """Return the wave and the twirl, the roll, the back flip, and sunbathing."""
    glad, giddy = (
        heads.turned(face.BLISSFUL, face.AGAPE),
        heads.front(face.SQUEEZED, face.AJAR),
    )
    sunny = heads.front(face.BLISSFUL, face.SMILE)
    tense = heads.turned(face.SQUEEZED)
    return [
        [
            waving(tilted(glad, -1).at(-1, 0), (42, 22)),
            waving(glad.at(-1, 0), (46, 25)),
            *twirling(heads),
        ],
        [rolling(giddy, degrees) for degrees in range(0, 270, 45)],
        [
            rolling(giddy, 270),
            rolling(giddy, 315),
            taking_a_bow(heads.front(face.WINKING, face.AJAR)),
            basking(sunny, 0),
            basking(sunny, 1),
            coiled(heads.turned(face.INTENT)),
        ],
        [
            springing(heads.turned(face.UPWARD, face.AJAR)),
            *(
                somersault(tense, degrees, height)
                for degrees, height in (
                    (45, 12),
                    (90, 18),
                    (180, 22),
                    (270, 18),
                    (315, 10),
                )
            ),
        ],
    ]
