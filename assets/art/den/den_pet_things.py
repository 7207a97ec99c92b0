"""What belongs to the pets: the cat tree, the bed and the bowl."""

import math
from random import Random

from sheets import oval, paw_print, sheet
from solids import cord, globe, lathe, placed, soft_box, stretched
from surfaces import Mesh, Vertex, reshaped, smoothed
from vectors import ZERO, Vec, ease


def post(at: Vec, top: float) -> Mesh:
    """A post wound with sisal, from `at` up to the height `top`."""
    turns = round((top - at.y) / 0.035)
    profile = [
        (0.05 - n % 2 * 0.005, (top - at.y) * n / turns) for n in range(turns + 1)
    ]
    paints = ["oak" if n % 4 == 3 else "sisal" for n in range(turns)]
    return placed(lathe(profile, paints, 8), at)


def cubby() -> Mesh:
    """A house whose doorway is the shape of a cat's head."""
    mesh = soft_box(Vec(0, 0.19), Vec(0.45, 0.36, 0.42), 0.04, "teal light", 2)
    door: Mesh = []
    for layer, grown, paint in ((1, 0.016, "cream"), (3, 0, "dark")):
        door += oval((0, 0.17), (0.125 + grown, 0.1 + grown), layer, paint, 18)
        for side in (-1, 1):
            ear = [
                (0.02 - grown, 0.25),
                (0.118 + grown, 0.19),
                (0.108 + grown * 0.7, 0.305 + grown * 1.5),
            ]
            door += sheet([(x * side, y) for x, y in ear[::side]], layer + 1, paint)
    return mesh + placed(door, Vec(z=0.21))


def cat_tree() -> Mesh:
    mesh = soft_box(Vec(0, 0.008), Vec(1.46, 0.016, 0.46), 0.007, "cream")
    for x, top, paint in (
        (-0.49, 1.0, "coral"),
        (0, 0.68, "mustard"),
        (0.49, 0.36, "teal light"),
    ):
        mesh += soft_box(Vec(x, top - 0.03), Vec(0.48, 0.06, 0.46), 0.028, paint, 2)
        mesh += soft_box(Vec(x, top - 0.065), Vec(0.43, 0.024, 0.41), 0.008, "cream")
    mesh += placed(cubby(), Vec(-0.49)) + post(Vec(-0.49, 0.36), 0.93)
    mesh += post(Vec(-0.11, 0.01, -0.08), 0.61) + post(Vec(0.11, 0.01, 0.08), 0.61)
    mesh += post(Vec(0.38, 0.01, -0.08), 0.29) + post(Vec(0.6, 0.01, 0.08), 0.29)
    pompom = Vec(-0.65, 0.68, 0.17)
    mesh += cord([pompom, pompom + Vec(0, 0.25)], 0.004, "walnut")
    return mesh + globe(pompom, 0.038, "mustard", 10)


def bed() -> Mesh:
    def dip(vertex: Vertex) -> Vertex:
        x, y, z = vertex.at.parts()
        return Vertex(
            Vec(x, y * (1 - 0.52 * ease(z / math.hypot(x, z), 0.45, 0.95)), z), {}
        )

    bolster = [
        (0.28, 0),
        (0.308, 0.04),
        (0.31, 0.085),
        (0.292, 0.12),
        (0.265, 0.13),
        (0.238, 0.112),
        (0.225, 0.04),
    ]
    rim = lathe(bolster, ["coral"] * 3 + ["coral light"] * 3, 24)
    mesh = smoothed(reshaped(rim, dip))
    mesh += lathe([(0.245, 0.035), (0.215, 0.06), (0.19, 0.06), (0, 0.06)], "cream", 24)
    mesh += placed(paw_print((0, 0), 0.2, 1, "coral light"), Vec(0, 0.06), Vec(-90))
    return stretched(mesh, Vec(1, 1, 0.9))


def bowl(heap: float = 0, pieces: int = 0) -> Mesh:
    """The bowl, with `pieces` of kibble on a mound that is `heap` high."""
    profile = [
        (0.09, 0),
        (0.088, 0.012),
        (0.08, 0.047),
        (0.075, 0.055),
        (0.069, 0.05),
        (0.055, 0.014),
        (0, 0.012),
    ]
    mesh = lathe(profile, ["teal", "teal", "cream", "cream", "cream", "cream"], 16)
    if not pieces:
        return mesh
    edge = min(heap - 0.004, 0.045)
    reach = 0.056 + (edge - 0.014) * 0.39
    mesh += lathe(
        [(reach, edge), (reach / 2, heap - (heap - edge) / 4), (0, heap)], "dark", 16
    )
    chance = Random(pieces)
    for piece in range(pieces):
        out, angle = math.sqrt((piece + 0.5) / pieces) * 0.88, piece * 2.4
        at = Vec(
            math.sin(angle) * out * reach,
            heap - (heap - edge) * out**2 + 0.003,
            math.cos(angle) * out * reach,
        )
        kibble = globe(ZERO, 0.0125, "walnut" if piece % 3 else "oak", 4)
        mesh += placed(kibble, at, Vec(chance.uniform(0, 90), chance.uniform(0, 90)))
    return mesh
