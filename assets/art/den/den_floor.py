"""The floorboards and the rug, which lie just below where the pets stand."""

from itertools import pairwise
from random import Random

from sheets import oblong, oval, sheet
from solids import lathe, placed
from surfaces import Mesh
from vectors import Vec

BOARDS_Y, RUG_Y, ROWS = -0.006, -0.001, 26


def boards(half: float) -> Mesh:
    chance, width = Random(5), 2 * half / ROWS
    # An underlay keeps the sky from glinting through the joints.
    mesh = oblong(-half, -half, half, half, -2, "board 0")
    for row in range(ROWS):
        low, first = row * width - half, 0.35 + row * 0.53 % 1.1 - half
        joints = [-half, *(first + n * 1.2 for n in range(4)), half]
        shade = chance.randrange(3)
        for left, right in pairwise(joints):
            shade = (shade + chance.randint(1, 2)) % 3
            mesh += oblong(left, low, right, low + width, 0, f"board {shade}")
    return placed(mesh, Vec(0, BOARDS_Y), Vec(-90))


def rug() -> Mesh:
    """A scalloped rug, quiet in the middle so that the pets stand out on it."""
    rings = {
        1.04: "teal",
        0.97: "cream",
        0.95: "teal light",
        0.8: "cream",
        0.76: "mustard light",
        0.735: "mist",
    }
    mesh: Mesh = []
    for (outer, inner), paint in zip(
        pairwise([*rings, 0]), rings.values(), strict=True
    ):
        # The bands that carry a pattern lie lower, to leave room for it.
        sunk = paint in ("teal light", "mist")
        y, grown = RUG_Y - 0.002 * sunk, 0.01 * sunk
        mesh += lathe([(outer + grown, y), (max(inner - grown, 0), y)], paint, 48)
    daisy = oval((0, 0), (0.09, 0.09), 0, "mist light", 20)
    for index in range(10):
        ray = oval((0, 0.33), (0.08, 0.2), 0, "mist light", 16)
        daisy += placed(
            ray + oval((0.19, 0.585), (0.025, 0.025), 0, "mist light", 8),
            degrees=Vec(z=index * 36),
        )
    mesh += placed(daisy, Vec(0, RUG_Y), Vec(-90))
    petal = sheet(
        [(-0.066, 1.03), (0.066, 1.03), (0.05, 1.07), (0, 1.09), (-0.05, 1.07)],
        -1,
        "cream",
    )
    for index in range(48):
        trim = petal
        if index % 2:
            diamond = [(0, 0.83), (0.05, 0.875), (0, 0.92), (-0.05, 0.875)]
            trim = petal + sheet(
                diamond, 0, "cream" if index % 4 == 1 else "coral light"
            )
        mesh += placed(trim, Vec(0, RUG_Y), Vec(-90, index * 7.5))
    return mesh
