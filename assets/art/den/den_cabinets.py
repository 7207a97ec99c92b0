"""The joinery: the coffee table, the windowsill and the bookcase."""

from random import Random

from sheets import heart, oblong
from solids import box, globe, lathe, placed, soft_box
from surfaces import Mesh
from vectors import Vec

BINDINGS = ("coral", "teal", "mustard", "cream", "sage", "teal light")


def book_pile(at: Vec, paints: tuple[str, ...]) -> Mesh:
    mesh: Mesh = []
    for level, paint in enumerate(paints):
        book = box(Vec(0, 0.016), Vec(0.22 - level * 0.02, 0.031, 0.17), paint)
        mesh += placed(book, at + Vec(0, level * 0.032), Vec(y=level % 2 * 12 - 5))
    return mesh


def table() -> Mesh:
    mesh = soft_box(Vec(0, 0.36), Vec(0.9, 0.04, 0.46), 0.018, "oak", 2)
    mesh += box(Vec(0, 0.285), Vec(0.8, 0.11, 0.38), "walnut")
    mesh += soft_box(Vec(0, 0.045), Vec(0.83, 0.04, 0.4), 0.008, "oak")
    leg = lathe(
        [(0.018, 0), (0.03, 0.05), (0.02, 0.12), (0.03, 0.22), (0.03, 0.345)],
        "walnut",
        8,
    )
    for side in (-1, 1):
        half = placed(leg, Vec(0.4, 0, 0.19)) + placed(leg, Vec(-0.4, 0, 0.19))
        for x in (-0.185, 0.185):
            half += soft_box(Vec(x, 0.285, 0.19), Vec(0.33, 0.08, 0.02), 0.007, "oak")
            half += globe(Vec(x, 0.285, 0.21), 0.015, "cream", 6)
        mesh += placed(half, degrees=Vec(y=90 + 90 * side))
    for level, paint in enumerate(("sisal", "cream", "sisal")):
        mesh += soft_box(
            Vec(-0.18, 0.088 + level * 0.042), Vec(0.32, 0.048, 0.3), 0.018, paint
        )
    return mesh + book_pile(Vec(0.19, 0.065, 0.06), ("teal", "mustard", "coral"))


def windowsill() -> Mesh:
    mesh = soft_box(Vec(0, 0.578), Vec(1.4, 0.044, 0.38), 0.018, "oak", 2)
    mesh += box(Vec(0, 0.28, -0.012), Vec(1.34, 0.56, 0.344), "paint")
    mesh += soft_box(Vec(0, 0.04, -0.005), Vec(1.38, 0.08, 0.37), 0.01, "paint")
    for x in (-0.43, 0, 0.43):
        panel = oblong(-0.185, 0.12, 0.185, 0.51, 1, "paint shade")
        if x:
            for slot in range(6):
                left = slot * 0.055 - 0.15
                panel += oblong(left, 0.15, left + 0.025, 0.48, 2, "sage shade")
        else:
            panel += oblong(-0.165, 0.14, 0.165, 0.49, 2, "cream")
            panel += heart((0, 0.32), 0.15, 3, "coral")
        mesh += placed(panel, Vec(x, 0, 0.16))
    return mesh


def book_row(start: Vec, count: int, chance: Random) -> Mesh:
    mesh: Mesh = []
    left = start.x
    for index in range(count):
        width, height = chance.uniform(0.036, 0.062), chance.uniform(0.2, 0.29)
        paint = BINDINGS[(index + count) * 5 % len(BINDINGS)]
        book = box(Vec(width / 2, height / 2, -0.09), Vec(width, height, 0.18), paint)
        if index % 3 != 1:
            label = "coral" if paint == "cream" else "cream"
            book += oblong(0.007, height - 0.07, width - 0.007, height - 0.04, 1, label)
        mesh += placed(book, Vec(left, start.y, chance.uniform(0.1, 0.125)))
        left += width + 0.002
    return mesh


def bookcase() -> Mesh:
    chance = Random(3)
    mesh = soft_box(Vec(0, 1.28), Vec(1.1, 0.04, 0.32), 0.014, "walnut")
    mesh += box(Vec(0, 0.63, -0.145), Vec(1.02, 1.26, 0.014), "oak")
    mesh += box(Vec(0, 0.22), Vec(1.02, 0.44, 0.27), "walnut")
    for side in (-1, 1):
        mesh += soft_box(Vec(side * 0.52, 0.635), Vec(0.04, 1.27, 0.31), 0.01, "walnut")
        mesh += soft_box(
            Vec(side * 0.245, 0.24, 0.135), Vec(0.47, 0.35, 0.02), 0.008, "sage"
        )
        mesh += globe(Vec(side * 0.06, 0.29, 0.148), 0.016, "mustard", 6)
    for y in (0.455, 0.86):
        mesh += box(Vec(0, y), Vec(1.02, 0.03, 0.29), "walnut")
    mesh += book_row(Vec(-0.49, 0.47), 12, chance) + book_row(
        Vec(-0.04, 0.875), 10, chance
    )
    mesh += book_pile(Vec(0.33, 0.47, 0.03), ("coral", "cream", "teal"))
    vase = [
        (0.04, 0),
        (0.08, 0.06),
        (0.078, 0.11),
        (0.03, 0.18),
        (0.042, 0.22),
        (0, 0.2),
    ]
    paints = ("cream", "coral", "cream", "cream", "walnut")
    return mesh + placed(lathe(vase, paints, 10), Vec(-0.29, 0.875, 0.03))
