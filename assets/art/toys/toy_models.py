"""The toys in 3D, painted with the letters of their pictures' palette."""

import math
from itertools import pairwise

from sheets import heart, oblong, sheet
from solids import cord, globe, lathe, placed, polygon, reverse
from surfaces import Mesh
from vectors import ZERO, Vec


def ball() -> Mesh:
    """The band is tilted, so that it tumbles whichever way the ball first rolls."""
    mesh = globe(ZERO, 0.04, list("CRRRYYRRRC"), 20)
    return placed(mesh, Vec(0, 0.04), Vec(z=36))


def hank(radius: float, strands: int, sectors: int) -> Mesh:
    """Strands laid side by side round the middle of a ball."""
    mesh: Mesh = []
    for strand in range(strands):
        middle = (strand - (strands - 1) / 2) * 0.27
        points = (
            (radius - 0.004, middle - 0.135),
            (radius, middle),
            (radius - 0.004, middle + 0.135),
        )
        ridge = [(r * math.cos(angle), r * math.sin(angle)) for r, angle in points]
        mesh += lathe(ridge, "K" if strand % 2 else "P", sectors)
    return mesh


def yarn() -> Mesh:
    """Two hanks, one wound across the other."""
    mesh = globe(ZERO, 0.0435, "p", 10) + hank(0.0475, 7, 12)
    mesh += placed(hank(0.0505, 4, 16), degrees=Vec(78, 60))
    mesh = placed(mesh, degrees=Vec(0, 0, 15))
    return placed(mesh, Vec(0, -min(c.at.y for face in mesh for c in face.corners)))


def box() -> Mesh:
    half, height, inner = 0.2, 0.15, 0.194
    wall = oblong(-half, 0, half, height, 0, "D") + oblong(
        -0.022, 0, 0.022, 0.05, 1, "C"
    )
    wall += heart((-0.11, 0.055), 0.06, 1, "R") + oblong(
        0.1, 0.025, 0.12, 0.052, 1, "t"
    )
    wall += sheet([(0.08, 0.052), (0.14, 0.052), (0.11, 0.085)], 1, "t")
    flap = sheet([(-0.19, -0.06), (0.19, -0.06), (half, 0), (-half, 0)], 0, "L")
    flap += reverse(placed(flap, Vec(z=-0.001)), "d") + oblong(
        -0.022, -0.06, 0.022, -0.025, 1, "C"
    )
    side = placed(wall + placed(flap, Vec(0, height), Vec(-48)), Vec(z=half))
    side += placed(reverse(oblong(-inner, 0, inner, height, 0, "D")), Vec(z=inner))
    edge = ((-half, half), (half, half), (inner, inner), (-inner, inner))
    side += polygon([Vec(x, height, z) for x, z in edge], "d")
    bottom = oblong(-inner, -inner, inner, inner, 2, "d") + oblong(
        -inner, -0.002, inner, 0.002, 3, "t"
    )
    bottom += reverse(oblong(-half, -half, half, half, 0, "D"))
    mesh = placed(bottom, degrees=Vec(-90))
    for quarter in range(4):
        mesh += placed(side, degrees=Vec(y=90 * quarter))
    return mesh


def feather() -> Mesh:
    """The vanes are folded along the quill, so that they show from the side too."""

    def quill(y: float) -> Vec:
        return Vec(-0.7 * (0.14 - y) ** 2, y)

    # The height and width of the edge. Where the width drops, the barbs have parted.
    edge = (
        (0, 0.002),
        (0.014, 0.014),
        (0.04, 0.027),
        (0.05, 0.022),
        (0.051, 0.031),
        (0.078, 0.034),
        (0.086, 0.026),
        (0.087, 0.034),
        (0.112, 0.027),
        (0.128, 0.006),
    )
    mesh: Mesh = []
    for side, paint, barb in ((-1, "A", "B"), (1, "B", "b")):
        ribs = [
            (quill(y + w * 0.4), quill(y) + Vec(side * w, 0, w * 0.45)) for y, w in edge
        ]
        for band, ((root, tip), (next_root, next_tip)) in enumerate(pairwise(ribs)):
            vane = polygon(
                [root, tip, next_tip, next_root][::side],
                barb if band in (3, 6) else paint,
            )
            mesh += vane + reverse(vane)
    mesh += cord([quill(0.02 + n * 0.03) for n in range(5)], 0.0022, "C")
    mesh += globe(Vec(0, 0.148), 0.011, "R", 10)
    for twist in range(10):
        ends = [Vec(0, 0.15 + 0.03 * n) for n in (twist, twist + 1)]
        mesh += cord(ends, 0.0016, "s" if twist % 2 else "S")
    return mesh
