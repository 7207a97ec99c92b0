"""The frog at play with toys, when he forgets himself and goes on all fours."""

import frog_body as body
import frog_head as face
from frog_body import (
    FIST,
    FLAT,
    GRASPING,
    HANGING,
    SPREAD,
    TOES_DOWN,
    TRAILING,
    arm,
    creased,
    far,
    flipped,
    leg,
)
from frog_head import Heads, tilted
from frog_poses import NOTHING, gesturing, standing, turned, walking
from pixel_art import Art, Point, grid, silhouette, stack

# A foot that streams out behind its ankle.
KICKING = flipped(TRAILING).at(1 - body.CELL, 0)

# An upright palm, centred on the wrist.
PALM = grid("""
    ...L
    ..GL
    .GGL
    GGGL
    GGGg
    .gg.
""").at(-1, -3)

RUMP = grid("""
    ......LLLLLL........
    ....LLLLLLLLLLG.....
    ..LLLGGGGGGGGGGGG...
    .LLGGGGGggGGGGGGGGG.
    .GGGGGGGggGGGGGGGGG.
    GGGGGGGGGGGGgGGGGGGG
    GGGGGGGGGGGGGGGGGGGG
    gGGGGGGGGGGGGGGGGGGg
    gGGGGGGGGGGGGGGGGGGg
    .ggGGGGGGGGGGGGGGgg.
    ..gggGGGGGGGGGGggg..
    ....gggggggggggg....
""").at(8, 28)

# A creeping foot's offset: back two pixels a frame, then lifted and brought ahead.
CREEP = ((3, 0), (1, 0), (-1, 0), (-3, 0), (-1, -1), (2, -2))


def on_all_fours(
    head: Art, rump: int, chest: int, hind: tuple[Art, Art], fore: tuple[Art, Art]
) -> Art:
    """The rump, and the chest with the head, sink by so many pixels."""
    trunk = stack(
        far(hind[1], fore[1]),
        silhouette(RUMP.at(0, rump), body.TURNED.at(1, chest)),
    )
    trunk = creased(creased(trunk, hind[0]), fore[0])
    scarf = body.SCARF_TURNED.at(3, chest + 5).clipped_to(trunk)
    return stack(trunk, scarf, head.at(16, 16 + chest))


def folded_leg(rump: int, ankle: Point) -> Art:
    knee = (11, 37 + rump)
    return stack(arm(FLAT, knee, ankle), body.HAUNCH.at(7, 32 + rump))


def foreleg(chest: int, wrist: Point, hand: Art = FLAT) -> Art:
    return arm(hand, (23, 35 + chest), wrist)


def bounding(heads: Heads) -> list[Art]:
    """Gathered, pushing off, rising, at full stretch, coming down and landing."""
    head, glad = heads.turned(), heads.turned(mouth=face.AJAR)

    def flying(head: Art, rump: int, chest: int, ankle: Point, wrist: Point) -> Art:
        knee = ((13 + ankle[0]) // 2, (36 + rump + ankle[1]) // 2 + 1)
        hind = leg(KICKING, (14, 35 + rump), knee, ankle)
        fore = foreleg(chest, wrist, TRAILING)
        return on_all_fours(
            head, rump, chest, (hind, hind.at(6, 1)), (fore, fore.at(9, -1))
        )

    def grounded(rump: int, chest: int, ankle: Point, wrist: Point) -> Art:
        fore = foreleg(chest, wrist)
        return on_all_fours(
            head, rump, chest, (folded_leg(rump, ankle), NOTHING), (fore, fore.at(9, 0))
        )

    return [
        grounded(3, 3, (13, 42), (21, 42)),
        flying(tilted(head, -1), -2, -4, (6, 40), (26, 35)),
        flying(tilted(glad, -1), -6, -7, (5, 35), (30, 31)),
        flying(glad, -9, -7, (5, 29), (31, 32)),
        flying(tilted(glad, 1), -8, -4, (5, 25), (29, 38)),
        grounded(-3, 0, (9, 38), (26, 42)),
    ]


def carrying(head: Art, step: int) -> Art:
    arms = (
        arm(GRASPING, (18, 31), (21, 35), (28, 35)),
        arm(PALM, (31, 32), (38, 35), (41, 33)),
    )
    return walking(tilted(head, -1).at(-1, 0), step, arms)


def stalking(head: Art, step: int) -> Art:
    def foot(phase: int, x: int) -> Point:
        right, down = CREEP[phase % len(CREEP)]
        return (x + right, 42 + down)

    rump = 1 if step % 3 else 2
    hind = (folded_leg(rump, foot(step + 3, 10)), arm(FLAT, (16, 39), foot(step, 14)))
    fore = (foreleg(3, foot(step, 23)), foreleg(3, foot(step + 3, 24)).at(9, 0))
    return on_all_fours(head.at(0, 2), rump, 3, hind, fore)


def pushing(head: Art, step: int) -> Art:
    def braced(phase: int, x: int) -> Art:
        right, down = CREEP[phase % len(CREEP)]
        foot = TOES_DOWN if right < 0 else FLAT
        ankle = (x + right, 42 + down - (right < 0))
        return leg(foot, (x + 7, 37), (x + 4 + right // 2, 39), ankle)

    heave = int(step % 3 == 0)
    trunk = stack(
        far(braced(step + 3, 21), arm(PALM, (33, 36), (41, 36))),
        silhouette(body.TURNED.at(0, 1), body.TURNED.at(2, 0), braced(step, 11)),
        body.SCARF_TURNED.at(3, 1 + heave),
    )
    return stack(
        creased(trunk, arm(PALM, (24, 34), (29, 38), (36, 39))),
        tilted(head, 1).at(14, 13 + heave),
    )


def crouching(head: Art, wiggle: int) -> Art:
    rump = -abs(wiggle) * 2
    hind = stack(arm(FLAT, (12, 38), (11, 42)), body.HAUNCH.at(8 + wiggle, 34 + rump))
    fore = foreleg(4, (25, 42))
    return on_all_fours(head.at(0, 3), rump, 4, (hind, NOTHING), (fore, fore.at(10, 0)))


def pouncing(head: Art) -> Art:
    legs = (
        leg(KICKING, (19, 37), (14, 40), (10, 42)),
        leg(KICKING, (25, 38), (22, 41), (19, 42)),
    )
    reach = arm(SPREAD, (31, 32), (38, 29), (42, 23))
    figure = stack(
        reach.outlined(),
        turned(tilted(head, -1).at(-2, 1), legs, (NOTHING, NOTHING)),
    )
    near = arm(GRASPING, (22, 33), (29, 35), (37, 34))
    return creased(figure, near).at(0, -2)


def batting(head: Art, paw: Art, drop: int) -> Art:
    legs = (
        leg(FLAT, (18, 37 + drop // 2), (19, 40), (16, 42)),
        leg(FLAT, (27, 37 + drop // 2), (29, 40), (27, 42)),
    )
    balance = arm(FIST, (17, 31), (13, 33), (11, 35))
    return stack(paw.outlined(), turned(head, legs, (balance, NOTHING), drop))


def watching(head: Art, bounce: int) -> Art:
    fore = arm(FLAT, (23, 33), (23, 42))
    trunk = stack(
        far(fore.at(7, 0)), silhouette(body.TURNED.at(-2, 3), body.TURNED.at(0, bounce))
    )
    haunch = stack(body.HAUNCH.at(10, 35), FLAT.at(13, 42))
    trunk = creased(creased(trunk, haunch), fore)
    scarf = body.SCARF_TURNED.at(1, bounce + 1)
    return stack(trunk, scarf, tilted(head, -1).at(11, 13 + bounce))


def wondering(head: Art, scratch: int) -> Art:
    hand = arm(FIST, (16, 31), (9, 29), (7, 24), (9 + scratch, 21 - 3 * scratch))
    return creased(standing(tilted(head, -1).at(0, 1), NOTHING), hand)


def panting(head: Art, breath: int) -> Art:
    legs = (
        leg(FLAT, (18, 39), (19, 40), (17, 42)),
        leg(FLAT, (27, 39), (29, 40), (28, 42)),
    )
    arms = (
        arm(HANGING, (17, 31), (13, 33), (12, 37)),
        arm(HANGING, (32, 31), (35, 34), (36, 37)),
    )
    sweaty = stack(head, body.TEAR.outlined().at(-3, 5 + breath))
    return turned(sweaty.at(1, 1 + breath), legs, arms, 1 + breath)


def gait_sheet(heads: Heads) -> list[list[Art]]:
    """Return the run, the carry, the stalk and the push, a row each."""
    return [
        bounding(heads),
        [carrying(heads.turned(mouth=face.AJAR), step) for step in range(6)],
        [stalking(heads.turned(face.INTENT, face.CONTENT), step) for step in range(6)],
        [pushing(heads.turned(face.SQUEEZED), step) for step in range(6)],
    ]


def play_sheet(heads: Heads) -> list[list[Art]]:
    """Return the poses of a game that stay in one place, row by row."""
    down, keen = heads.turned(face.DOWNCAST), heads.turned(face.UPWARD, face.AJAR)
    unsure = heads.turned(face.QUIZZICAL, face.ROUND)
    return [
        [
            *(crouching(heads.turned(face.INTENT), wiggle) for wiggle in (-1, 0, 1)),
            pouncing(heads.turned(face.UPWARD, face.AGAPE)),
            watching(heads.turned(face.UPWARD), 2),
            watching(keen, 1),
        ],
        [
            batting(down.at(-1, 0), arm(SPREAD, (31, 32), (38, 31), (42, 24)), 0),
            batting(down.at(1, 1), arm(GRASPING, (31, 33), (40, 33)), 1),
            batting(
                tilted(heads.turned(face.DOWNCAST, face.AJAR), 1).at(3, 2),
                arm(PALM, (31, 35), (37, 38), (43, 41)),
                3,
            ),
            batting(down.at(2, 1), arm(HANGING, (31, 34), (37, 36), (39, 38)), 2),
            panting(heads.turned(face.DROWSY, face.LOLLING), 0),
            panting(heads.turned(face.DROWSY, face.LOLLING), 1),
        ],
        [
            standing(heads.turned(face.QUIZZICAL, face.CONTENT)),
            wondering(unsure, 0),
            wondering(unsure, 1),
            gesturing(
                heads.turned(face.SHUT, face.FROWN).at(0, 2),
                arm(SPREAD, (31, 32), (37, 34), (41, 30)),
                arm(SPREAD, (16, 32), (11, 34), (6, 30)),
            ),
        ],
    ]
