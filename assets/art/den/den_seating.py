"""The sofa and the armchair."""

from sheets import heart
from solids import globe, lathe, pillow, placed, soft_box, stretched
from surfaces import Mesh
from vectors import ZERO, Vec

SEAT_HEIGHT, DEPTH, ARM_WIDTH = 0.42, 0.76, 0.17


def couch(width: float, seats: int, paint: str) -> Mesh:
    light, inside = f"{paint} light", width - 2 * ARM_WIDTH
    mesh = soft_box(
        Vec(0, 0.025), Vec(width - 0.07, 0.05, DEPTH - 0.07), 0.01, "walnut"
    )
    mesh += soft_box(Vec(0, 0.17), Vec(width - 0.06, 0.25, DEPTH - 0.03), 0.03, paint)
    mesh += soft_box(Vec(0, 0.43, -0.31), Vec(width - 0.1, 0.76, 0.14), 0.06, paint, 2)
    roll = lathe(
        [(0, -0.37), (0.085, -0.36), (0.085, 0.34), (0.065, 0.372), (0, 0.38)],
        paint,
        12,
    )
    button = stretched(globe(ZERO, 0.018, paint, 6), Vec(1, 1, 0.4))
    for side in (-1, 1):
        x = side * (width - ARM_WIDTH) / 2
        mesh += soft_box(Vec(x, 0.29), Vec(0.14, 0.5, DEPTH - 0.015), 0.035, paint, 2)
        mesh += placed(roll, Vec(x, 0.515), Vec(90))
    each = inside / seats
    for seat in range(seats):
        x = (seat + 0.5) * each - inside / 2
        mesh += soft_box(
            Vec(x, SEAT_HEIGHT - 0.07, 0.07),
            Vec(each + 0.004, 0.14, 0.62),
            0.05,
            light,
            2,
        )
        back = soft_box(ZERO, Vec(each, 0.46, 0.14), 0.065, light, 3)
        for across in (-0.2, 0.2):
            back += placed(button, Vec(each * across, 0.07, 0.07))
        mesh += placed(back, Vec(x, 0.63, -0.245), Vec(-7))
    return mesh


def sofa() -> Mesh:
    mesh = couch(1.66, 2, "teal")
    mesh += placed(
        pillow(0.32, 0.31, 0.12, "mustard"), Vec(0.52, 0.565, -0.12), Vec(-16, -24, 4)
    )
    mesh += placed(
        pillow(0.32, 0.31, 0.12, "coral"), Vec(-0.52, 0.565, -0.12), Vec(-16, 24, -4)
    )
    return mesh + heart_cushion(Vec(0.24, 0.52, -0.145))


def heart_cushion(at: Vec) -> Mesh:
    cushion = soft_box(ZERO, Vec(0.25, 0.21, 0.07), 0.034, "cream", 2)
    return placed(cushion + heart((0, 0), 0.11, 25, "coral"), at, Vec(-14, -4))


def armchair() -> Mesh:
    cushion = placed(
        pillow(0.3, 0.26, 0.1, "teal"), Vec(0, 0.54, -0.14), Vec(-15, 0, 3)
    )
    return couch(0.84, 1, "mustard") + cushion
