"""What hangs on the walls, as sheets: pictures, a clock, bunting and curtains."""

from itertools import pairwise

from sheets import heart, oblong, oval, paw_print, sheet
from solids import fan, placed
from surfaces import Mesh, Vertex
from vectors import Vec


def frame(x: float, y: float, ground: str) -> Mesh:
    """A frame round a picture that reaches `x` and `y` from its middle."""
    layers = ((0.06, "walnut"), (0.035, "paint"), (0, ground))
    return [
        face
        for layer, (more, paint) in enumerate(layers, 3)
        for face in oblong(-x - more, -y - more, x + more, y + more, layer, paint)
    ]


def landscape() -> Mesh:
    mesh = frame(0.4, 0.22, "mist") + oval(
        (0.2, 0.08), (0.075, 0.075), 6, "mustard", 16
    )
    mesh += sheet(
        [(-0.4, -0.22), (0.25, -0.22), (-0.15, 0.12), (-0.4, -0.06)], 7, "teal"
    )
    mesh += sheet(
        [(-0.15, 0.12), (-0.233, 0.06), (-0.15, 0.03), (-0.08, 0.06)], 8, "paint"
    )
    return mesh + sheet(
        [(-0.25, -0.22), (0.4, -0.22), (0.4, -0.08), (0.22, -0.03), (0.05, -0.09)],
        8,
        "leaf light",
    )


def portrait() -> Mesh:
    """A ginger cat, asleep."""
    mesh = frame(0.17, 0.21, "teal light")
    mesh += sheet(
        [(-0.12, -0.21), (0.12, -0.21), (0.07, -0.04), (-0.07, -0.04)], 6, "coral"
    )
    mesh += oval((0, 0), (0.125, 0.1), 7, "coral light", 16)
    for side in (-1, 1):
        ear = [(0.02, 0.08), (0.115, 0.03), (0.11, 0.16)]
        mesh += sheet([(x * side, y) for x, y in ear[::side]], 6, "coral")
        mesh += oval((side * 0.052, 0), (0.022, 0.018), 8, "dark", 8)
        mesh += oval((side * 0.052, 0.012), (0.028, 0.018), 9, "coral light", 8)
    return mesh + heart((0, -0.035), 0.028, 8, "dark")


def frog_picture() -> Mesh:
    mesh = frame(0.19, 0.17, "coral light") + oval(
        (0, -0.03), (0.145, 0.095), 6, "leaf light", 16
    )
    mesh += oval((0, -0.04), (0.06, 0.03), 7, "dark") + oval(
        (0, -0.026), (0.072, 0.03), 8, "leaf light"
    )
    for side in (-1, 1):
        for layer, radius, paint in (
            (7, 0.05, "leaf light"),
            (8, 0.033, "paint"),
            (9, 0.018, "dark"),
        ):
            mesh += oval((side * 0.075, 0.06), (radius, radius), layer, paint)
    return mesh


def fish_picture() -> Mesh:
    mesh = frame(0.36, 0.18, "teal")
    for x, y, paint in (
        (-0.18, 0.05, "coral"),
        (0.02, -0.07, "mustard"),
        (0.22, 0.06, "cream"),
    ):
        mesh += sheet(
            [(x - 0.05, y), (x - 0.135, y + 0.05), (x - 0.135, y - 0.05)], 6, paint
        )
        mesh += oval((x, y), (0.085, 0.05), 7, paint)
        mesh += oval((x + 0.045, y + 0.01), (0.009, 0.009), 8, "dark", 6)
    return mesh


def paw_picture() -> Mesh:
    return frame(0.11, 0.11, "mustard light") + paw_print((0, 0), 0.17, 6, "walnut")


def heart_picture() -> Mesh:
    return frame(0.09, 0.11, "sage") + heart((0, 0), 0.12, 6, "coral")


def clock() -> Mesh:
    mesh = oval((0, 0), (0.2, 0.2), 3, "teal", 24) + oval(
        (0, 0), (0.165, 0.165), 4, "paint", 24
    )
    for hour in range(12):
        mesh += placed(
            oblong(-0.005, 0.125, 0.005, 0.15, 5, "walnut"), degrees=Vec(z=hour * 30)
        )
    for layer, length, angle in ((6, 0.085, 55), (7, 0.12, -60)):
        mesh += placed(
            oblong(-0.008, -0.02, 0.008, length, layer, "dark"), degrees=Vec(z=angle)
        )
    return mesh


def bunting(flags: int) -> Mesh:
    """A sagging string of flags, with its middle below the origin."""
    pegs = [
        ((n - flags / 2) * 0.19, 0.18 * ((2 * n / flags - 1) ** 2 - 1))
        for n in range(flags + 1)
    ]
    mesh: Mesh = []
    for index, ((x0, y0), (x1, y1)) in enumerate(pairwise(pegs)):
        tip = ((x0 + x1) / 2 + (y1 - y0) * 0.9, (y0 + y1) / 2 - 0.18)
        mesh += sheet(
            [(x0, y0), tip, (x1, y1)], 3, ("coral", "mustard", "teal")[index % 3]
        )
        mesh += sheet(
            [(x0, y0), (x1, y1), (x1, y1 + 0.01), (x0, y0 + 0.01)], 3, "walnut"
        )
    return mesh


def curtain(side: int) -> Mesh:
    """A pleated curtain, tied back towards its outer edge at x = 0."""
    drops = (
        (0.66, 0.22),
        (0.95, 0.17),
        (1.08, 0.12),
        (1.13, 0.12),
        (1.3, 0.23),
        (1.6, 0.33),
        (2.1, 0.38),
    )
    rows = [
        [
            Vertex(
                Vec(-side * width * n / 8, y, 0.022 + n % 2 * 0.008),
                {},
                Vec(0.7 * (n % 2 - 0.5), 0, 1).unit(),
            )
            for n in range(9)
        ]
        for y, width in drops
    ]
    mesh: Mesh = []
    for band, (low, high) in enumerate(pairwise(rows)):
        for n in range(8):
            paint = "mustard" if band == 2 else "coral light" if n % 3 == 1 else "coral"
            mesh += fan([low[n + 1], low[n], high[n], high[n + 1]][::side], paint)
    return mesh
