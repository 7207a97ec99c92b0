"""The shell. It all faces inward, so that a camera outside sees into the room."""

from dataclasses import replace

from den_floor import boards, rug
from den_garden import garden
from den_hangings import (
    bunting,
    clock,
    curtain,
    fish_picture,
    frog_picture,
    heart_picture,
    landscape,
    paw_picture,
    portrait,
)
from sheets import oblong, oval, paw_print, sheet
from solids import placed
from surfaces import Mesh, reshaped
from vectors import UP, Vec

HALF, HEIGHT, DADO = 2.6, 2.6, 0.6
WINDOW_HALF, WINDOW_LOW, WINDOW_HIGH = 0.65, 0.64, 1.95


def panelling() -> Mesh:
    mesh = oblong(-HALF, -0.01, HALF, DADO, 1, "sage")
    for index in range(1, 40):
        x = index * 0.13 - HALF
        mesh += oblong(x - 0.006, 0.1, x + 0.006, DADO - 0.02, 2, "sage shade")
    for low, high in (
        (0.0, 0.11),
        (DADO - 0.035, DADO + 0.015),
        (HEIGHT - 0.1, HEIGHT),
    ):
        mesh += oblong(-HALF, low - 0.012, HALF, high - 0.02, 3, "paint shade")
        mesh += oblong(-HALF, low, HALF, high, 4, "paint")
    return mesh


def window() -> Mesh:
    x, low, high = WINDOW_HALF, WINDOW_LOW, WINDOW_HIGH
    mesh: Mesh = []
    for layer, out, within, paint in (
        (5, 0.075, 0.012, "paint shade"),
        (6, 0.062, 0, "paint"),
    ):
        mesh += oblong(-x - out, low - out, x + out, low + within, layer, paint)
        mesh += oblong(-x - out, high - within, x + out, high + out, layer, paint)
        mesh += oblong(-x - out, low + within, within - x, high - within, layer, paint)
        mesh += oblong(x - within, low + within, x + out, high - within, layer, paint)
    mesh += oblong(-0.022, low, 0.022, high, 4, "paint")
    for y in (1.08, 1.52):
        mesh += oblong(-x, y - 0.011, x, y + 0.011, 3, "paint")
    mesh += oblong(-x - 0.26, 2.085, x + 0.26, 2.115, 22, "walnut")
    for side in (-1, 1):
        mesh += placed(curtain(side), Vec(side * (x + 0.19)))
        mesh += oval((side * (x + 0.27), 2.1), (0.035, 0.035), 23, "walnut", 10)
    return mesh


def wall(window_at: float | None = None) -> Mesh:
    """A papered wall at z = 0, with a hole for the window if it has one."""
    mesh = panelling()
    for row in range(6):
        for column in range(12 + row % 2):
            x, y = (column - 5.5 - row % 2 / 2) * 0.4, 0.8 + row * 0.3
            if window_at is None or abs(x - window_at) > WINDOW_HALF + 0.1 or y > 2.1:
                mesh += sheet(
                    [(x, y - 0.035), (x + 0.022, y), (x, y + 0.035), (x - 0.022, y)],
                    1,
                    "sprig",
                )
    if window_at is None:
        return mesh + oblong(-HALF, -0.01, HALF, HEIGHT, 0, "plaster")
    left, right = window_at - WINDOW_HALF, window_at + WINDOW_HALF
    mesh += oblong(-HALF, -0.01, HALF, WINDOW_LOW, 0, "plaster")
    mesh += oblong(-HALF, WINDOW_HIGH, HALF, HEIGHT, 0, "plaster")
    mesh += oblong(-HALF, WINDOW_LOW, left, WINDOW_HIGH, 0, "plaster")
    mesh += oblong(right, WINDOW_LOW, HALF, WINDOW_HIGH, 0, "plaster")
    return mesh + placed(window(), Vec(window_at))


def door() -> Mesh:
    """A panelled door with a cat flap."""
    mesh = oblong(-0.53, -0.01, 0.53, 2.11, 5, "paint shade")
    mesh += oblong(-0.515, -0.01, 0.515, 2.095, 6, "paint")
    mesh += oblong(-0.43, 0, 0.43, 2.01, 7, "teal")
    for left in (-0.33, 0.04):
        for low, high in ((0.55, 0.92), (1.12, 1.88)):
            mesh += oblong(left, low, left + 0.29, high, 8, "teal light")
            mesh += oblong(left + 0.02, low + 0.02, left + 0.27, high - 0.02, 9, "teal")
    mesh += oblong(-0.16, 0.07, 0.16, 0.42, 8, "paint") + oblong(
        -0.13, 0.1, 0.13, 0.39, 9, "mustard light"
    )
    mesh += paw_print((0, 0.245), 0.17, 10, "walnut")
    return (
        mesh
        + oval((0.36, 1.02), (0.042, 0.042), 8, "walnut")
        + oval((0.36, 1.02), (0.032, 0.032), 9, "mustard")
    )


def ceiling() -> Mesh:
    mesh = oblong(-HALF, -HALF, HALF, HALF, 0, "paint")
    for layer, (radius, paint) in enumerate(
        (
            (0.42, "paint shade"),
            (0.39, "paint"),
            (0.27, "walnut"),
            (0.24, "mustard light"),
        ),
        1,
    ):
        mesh += oval((0, 0), (radius, radius), layer, paint, 24)
    return placed(mesh, Vec(0, HEIGHT), Vec(90))


def brightened(mesh: Mesh) -> Mesh:
    """Tip the normals up, or a wall with its back to the sun would be a dull grey."""
    return reshaped(mesh, lambda v: replace(v, normal=(v.normal + UP * 1.2).unit()))


def shell() -> Mesh:
    back = (
        wall(0.35)
        + placed(landscape(), Vec(-1.35, 1.38))
        + placed(paw_picture(), Vec(1.95, 1.4))
    )
    left = (
        wall()
        + placed(portrait(), Vec(0.75, 1.45))
        + placed(heart_picture(), Vec(1.25, 1.55))
    )
    left += placed(paw_picture(), Vec(1.3, 1.15)) + placed(bunting(11), Vec(-0.7, 2.15))
    front = wall() + placed(door(), Vec(0.8)) + placed(clock(), Vec(-0.3, 1.75))
    front += placed(fish_picture(), Vec(-1.4, 1.45))
    right = wall(-0.75) + placed(frog_picture(), Vec(0.9, 1.45))
    mesh = boards(HALF) + rug() + ceiling() + garden()
    for quarter, side in enumerate((back, left, brightened(front), brightened(right))):
        mesh += placed(placed(side, Vec(z=-HALF)), degrees=Vec(y=90 * quarter))
    return mesh
