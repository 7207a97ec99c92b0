"""The strip of garden that the two windows look out on."""

from sheets import oblong, sheet
from solids import globe, lathe, placed, stretched
from surfaces import Mesh
from vectors import ZERO, Vec

HOUSE, EDGE, END, GROUND = 2.61, 4.4, 2.4, -0.03


def fence(length: float) -> Mesh:
    """Pickets before a clipped hedge, which hides where the lawn ends."""
    mesh = oblong(0, GROUND, length, 0.68, 0, "leaf dark")
    mesh += oblong(0, 0.5, length, 0.56, 4, "paint shade")
    count = round(length / 0.2)
    picket = sheet(
        [(-0.05, GROUND), (0.05, GROUND), (0.05, 0.78), (0, 0.86), (-0.05, 0.78)],
        8,
        "paint",
    )
    for index in range(count):
        mesh += placed(picket, Vec((index + 0.5) * length / count))
    return mesh


def tree(at: Vec) -> Mesh:
    mesh = lathe([(0.09, GROUND), (0.055, 0.3), (0.045, 1.2)], "walnut", 6)
    mesh += globe(Vec(0, 1.55), 0.42, "leaf light", 10)
    mesh += globe(Vec(-0.28, 1.28, 0.1), 0.3, "leaf") + globe(
        Vec(0.27, 1.3, -0.05), 0.32, "leaf"
    )
    for apple in (Vec(-0.3, 1.2, 0.38), Vec(0.05, 1.5, 0.41), Vec(-0.33, 1.68, 0.22)):
        mesh += globe(apple, 0.045, "coral", 6)
    return placed(mesh, at)


def bush(at: Vec, radius: float) -> Mesh:
    mesh = globe(ZERO, radius, "leaf light")
    for index in range(4):
        bloom = globe(
            Vec(z=radius * 0.95),
            0.05,
            "coral light" if index % 2 else "mustard light",
            4,
        )
        mesh += placed(bloom, degrees=Vec(-20 - index % 3 * 20, index * 45 - 100))
    return placed(stretched(mesh, Vec(1, 1.15, 1)), at + Vec(0, radius))


def garden() -> Mesh:
    lawn = oblong(-END, HOUSE, EDGE, EDGE, 0, "lawn") + oblong(
        HOUSE, -END, EDGE, HOUSE, 0, "lawn"
    )
    mesh = placed(lawn, Vec(0, GROUND), Vec(-90))
    mesh += placed(fence(EDGE + END), Vec(-END, 0, -EDGE))
    mesh += placed(fence(EDGE + END), Vec(EDGE, 0, -EDGE), Vec(y=-90))
    mesh += placed(fence(EDGE - HOUSE), Vec(-END, 0, -HOUSE), Vec(y=90))
    mesh += placed(fence(EDGE - HOUSE), Vec(EDGE, 0, END), Vec(y=180))
    mesh += tree(Vec(1.15, 0, -4)) + tree(Vec(4, 0, -1.5))
    return mesh + bush(Vec(-0.15, -0.05, -3.9), 0.43) + bush(Vec(3.9, -0.05, 0), 0.4)
