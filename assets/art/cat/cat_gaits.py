"""The cat's other ways of getting about: running, carrying, stalking and pushing."""

import cat_body as body
import cat_head as face
from cat_head import TURNED_NOSE, tilted, turned_head
from cat_limbs import GROUND, Path, on_all_fours, tail, torso
from pixel_art import Art, Point, stack

# A bound: stretched out in the air, down on the forelegs, gathered in the air, and
# off the hind legs. A planted paw moves back five pixels a frame.
# Each spine is the drop of the rump, waist and chest, and how far the rump is gathered.
SPINES = (
    (-3, -3, -4, 0),
    (-4, -3, -1, 0),
    (-4, -2, 1, 1),
    (-1, -2, 1, 3),
    (0, -3, -1, 4),
    (2, -1, -1, 3),
    (2, 0, -3, 1),
    (0, -2, -5, 0),
)
FORELEGS: tuple[Path, ...] = (
    ((30, 26), (35, 28), (40, 28)),
    ((29, 29), (33, 32), (35, GROUND)),
    ((29, 31), (30, GROUND)),
    ((28, 31), (25, GROUND)),
    ((28, 29), (28, 32), (25, 34)),
    ((29, 29), (31, 32), (29, 34)),
    ((29, 28), (34, 29), (34, 32)),
    ((30, 26), (35, 27), (38, 29)),
)
HIND_LEGS: tuple[Path, ...] = (
    ((13, 27), (9, 29), (4, 30)),
    ((13, 26), (9, 28), (5, 27)),
    ((14, 26), (13, 30), (9, 31)),
    ((16, 28), (16, 32), (16, 33)),
    ((17, 29), (17, 32), (20, 34)),
    ((16, 31), (15, 34), (18, GROUND)),
    ((14, 31), (13, GROUND)),
    ((13, 29), (10, 32), (7, GROUND)),
)
STREAMING_TAILS: tuple[Path, ...] = (
    ((12, 22), (8, 20), (5, 20), (1, 18)),
    ((12, 21), (8, 18), (5, 17), (1, 17)),
    ((13, 21), (9, 17), (6, 15), (2, 14)),
    ((15, 23), (11, 20), (8, 16), (6, 13)),
    ((16, 24), (11, 22), (8, 19), (6, 15)),
    ((15, 26), (10, 24), (7, 22), (4, 18)),
    ((13, 26), (9, 25), (5, 23), (2, 20)),
    ((12, 24), (8, 23), (5, 22), (1, 20)),
)
# The head follows the chest a frame late, which gives it weight.
RUNNING_HEADS = (
    (24, 6),
    (24, 7),
    (24, 9),
    (24, 10),
    (23, 9),
    (23, 8),
    (23, 7),
    (24, 6),
)

# How far a paw is ahead of its hip, and its height. A planted paw moves back four
# pixels a frame in a trot, and one in a creep.
TROT = ((4, 0), (0, 0), (-4, 0), (-4, 2), (1, 3), (5, 2))
CREEP = (
    (3, 0),
    (2, 0),
    (1, 0),
    (0, 0),
    (-1, 0),
    (-2, 0),
    (-3, 0),
    (-2, 1),
    (1, 2),
    (3, 1),
)


def running(step: int) -> Art:
    fore, hind = FORELEGS[step], HIND_LEGS[step]
    trunk = stack(tail(*STREAMING_TAILS[step]), torso(*SPINES[step]))
    far_fore = [(x + 4, y) for x, y in fore]
    # Stretched out, it hangs lower than the near leg, which would hide it.
    far_hind = [(x + 4, y + n * (step < 3)) for n, (x, y) in enumerate(hind)]
    return stack(
        on_all_fours(trunk, (fore, hind), (far_fore, far_hind)),
        turned_head(mouth=face.GRIN).at(*RUNNING_HEADS[step]),
    )


def carrying(step: int) -> Art:
    bob = (0, 0, -1)[step % 3] - 1
    head_bob = (-1, 0, 0)[step % 3]

    def leg(phase: int, x: int) -> Path:
        ahead, lift = TROT[(step + phase) % len(TROT)]
        knee = (x + ahead // 2 + (lift > 0) * 2, 33 - lift // 2)
        return ((x, 30 + bob), knee, (x + ahead, GROUND - lift))

    flag = (body.TAIL_BACK, body.TAIL_UP, body.TAIL_UP)
    # The head is thrust out and the cat set forward, to meet the toy that Perch draws.
    trunk = stack(flag[step % 3].at(4, 12 + bob), torso(bob, bob, bob))
    return stack(
        on_all_fours(trunk, (leg(3, 14), leg(0, 27)), (leg(0, 18), leg(3, 31))),
        tilted(turned_head(face.BLISSFUL, face.AJAR), -1, TURNED_NOSE).at(
            25, 10 + head_bob
        ),
    ).at(2, 0)


def creeping_leg(step: int, hip: Point, paw_x: int) -> Path:
    ahead, lift = CREEP[step % len(CREEP)]
    return (hip, (paw_x + ahead - 2, 34 - lift), (paw_x + ahead, GROUND - lift))


def stalking(step: int) -> Art:
    # The head is dead still, and only the tip of the tail gives the cat away.
    tip = (25, 24, 23, 23, 24, 25, 26, 27, 27, 26)[step]
    roll = step % 5 // 3
    trunk = stack(
        tail((11, 28), (7, 29), (4, 28), (1, tip)),
        torso(2 - roll, 3 - roll, 2).at(-1, 0),
    )
    return stack(
        on_all_fours(
            trunk,
            (creeping_leg(step + 5, (13, 31), 12), creeping_leg(step, (26, 32), 28)),
            (creeping_leg(step, (17, 31), 18), creeping_leg(step + 5, (31, 32), 35)),
        ),
        turned_head(face.INTENT).at(24, 17),
    )


def pushing(step: int) -> Art:
    heave = step % 5 // 3
    flag = (body.TAIL_UP, body.TAIL_BACK)[heave]
    trunk = stack(flag.at(4, 11), torso(-1, 0, 3))
    straining = turned_head(face.SHUT, face.CHEWING)
    return stack(
        on_all_fours(
            trunk,
            (creeping_leg(step + 5, (13, 29), 10), creeping_leg(step, (26, 32), 23)),
            (creeping_leg(step, (17, 29), 15), creeping_leg(step + 5, (30, 32), 29)),
        ),
        tilted(straining, 1, TURNED_NOSE).at(23 + heave, 18),
    )


def frames() -> dict[str, Art]:
    """Return each frame by name."""
    return {
        **{f"run{step}": running(step) for step in range(len(SPINES))},
        **{f"carry{step}": carrying(step) for step in range(len(TROT))},
        **{f"stalk{step}": stalking(step) for step in range(len(CREEP))},
        **{f"push{step}": pushing(step) for step in range(len(CREEP))},
    }
