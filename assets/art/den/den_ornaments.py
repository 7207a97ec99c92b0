"""The pot plant and the floor lamp."""

from solids import cord, globe, lathe, placed, reverse
from surfaces import Mesh, Ring, circle, loft
from vectors import Vec


def leaf(paint: str) -> Mesh:
    """A broad leaf that arches from the origin towards +z."""
    spine = (
        (0, 0, 0),
        (0.035, 0.025, 0.05),
        (0.11, 0.075, 0.075),
        (0.17, 0.13, 0.05),
        (0.19, 0.19, 0),
    )
    rings = [Ring(Vec(0, y, z), width, 0.006, {}) for y, z, width in spine]
    return loft(rings, circle(4), paint)


def plant() -> Mesh:
    pot = [
        (0.11, 0),
        (0.14, 0.08),
        (0.152, 0.14),
        (0.16, 0.24),
        (0.17, 0.26),
        (0.165, 0.29),
        (0.148, 0.285),
        (0.145, 0.25),
        (0, 0.26),
    ]
    mesh = lathe(pot, ["coral", "cream", *["coral"] * 5, "dark"], 14)
    for index in range(15):
        top = Vec(0, 0.38 + index * 0.034, 0.035 - index * 0.001)
        shoot = cord(
            [Vec(0, 0.25, 0.015), top + Vec(0, 0.01, 0.005)], 0.006, "leaf dark", 3
        )
        paint = ("leaf", "leaf dark", "leaf light")[index % 3]
        shoot += placed(leaf(paint), top, Vec(-3 - index * 1.5))
        mesh += placed(shoot, degrees=Vec(y=index * 137.5))
    return mesh


def lamp() -> Mesh:
    stand = [
        (0.15, 0),
        (0.145, 0.025),
        (0.04, 0.05),
        (0.016, 0.1),
        (0.014, 0.66),
        (0.032, 0.7),
        (0.014, 0.74),
        (0.012, 1.3),
    ]
    shade = lathe(
        [(0.165, 1.2), (0.159, 1.23), (0.111, 1.46), (0.105, 1.49)],
        ("coral", "mustard light", "coral"),
        16,
    )
    lining = reverse(lathe([(0.163, 1.2), (0.103, 1.49)], "paint", 16))
    pull = Vec(0.06, 1.1, 0.04)
    chain = cord([pull, Vec(0.06, 1.26, 0.04), Vec(0, 1.29)], 0.002, "dark", 3)
    mesh = lathe(stand, "walnut", 12) + shade + lining + chain
    return mesh + globe(pull, 0.012, "coral", 6) + globe(Vec(0, 1.34), 0.05, "paint")
