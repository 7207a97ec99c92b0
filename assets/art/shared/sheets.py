"""Flat cut-outs that face +z, and are stacked in numbered layers."""

import math
from collections.abc import Sequence

from solids import Point, polygon
from surfaces import Mesh, circle
from vectors import Vec

LAYER_METRES = 0.0015


def sheet(outline: Sequence[Point], layer: float, paint: str) -> Mesh:
    return polygon([Vec(x, y, layer * LAYER_METRES) for x, y in outline], paint)


def oblong(
    left: float, low: float, right: float, high: float, layer: float, paint: str
) -> Mesh:
    return sheet([(left, low), (right, low), (right, high), (left, high)], layer, paint)


def oval(at: Point, radii: Point, layer: float, paint: str, points: int = 12) -> Mesh:
    outline = [(at[0] - x * radii[0], at[1] + y * radii[1]) for x, y in circle(points)]
    return sheet(outline, layer, paint)


def heart(at: Point, size: float, layer: float, paint: str) -> Mesh:
    half = [(0.42, -0.02), (0.5, 0.2), (0.42, 0.38), (0.26, 0.45), (0.1, 0.39)]
    outline = [(0, -0.45), *half, (0, 0.26), *((-x, y) for x, y in half[::-1])]
    return sheet(
        [(at[0] + x * size, at[1] + y * size) for x, y in outline], layer, paint
    )


def paw_print(at: Point, size: float, layer: float, paint: str) -> Mesh:
    mesh = oval(
        (at[0], at[1] - size * 0.16), (size * 0.27, size * 0.21), layer, paint, 10
    )
    for angle in map(math.radians, (-62, -21, 21, 62)):
        toe = (
            at[0] + math.sin(angle) * size * 0.43,
            at[1] + (math.cos(angle) * 0.43 - 0.13) * size,
        )
        mesh += oval(toe, (size * 0.11, size * 0.135), layer, paint, 8)
    return mesh
