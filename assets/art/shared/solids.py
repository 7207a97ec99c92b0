"""Unskinned solids for furniture and toys: boxes, turned shapes and cords."""

import math
from collections.abc import Sequence
from itertools import pairwise

from surfaces import Face, Mesh, Ring, Vertex, circle, loft, reshaped, stitch
from vectors import LEFT, ZERO, Vec, euler

Point = tuple[float, float]


def placed(mesh: Mesh, at: Vec = ZERO, degrees: Vec = ZERO) -> Mesh:
    turn = euler(degrees)
    return reshaped(mesh, lambda v: Vertex(turn(v.at) + at, {}, turn(v.normal)))


def stretched(mesh: Mesh, by: Vec) -> Mesh:
    def stretch(vertex: Vertex) -> Vertex:
        at, normal = vertex.at, vertex.normal
        normal = Vec(normal.x / by.x, normal.y / by.y, normal.z / by.z).unit()
        return Vertex(Vec(at.x * by.x, at.y * by.y, at.z * by.z), {}, normal)

    return reshaped(mesh, stretch)


def reverse(mesh: Mesh, paint: str = "") -> Mesh:
    """The other side of a surface."""
    turned = reshaped(mesh, lambda v: Vertex(v.at, {}, v.normal * -1))
    return [Face(face.corners[::-1], paint or face.paint) for face in turned]


def fan(corners: Sequence[Vertex], paint: str) -> Mesh:
    return [Face((corners[0], *pair), paint) for pair in pairwise(corners[1:])]


def polygon(points: Sequence[Vec], paint: str) -> Mesh:
    """A flat, anticlockwise outline, all of which is in sight of its first point."""
    normal = (points[1] - points[0]).cross(points[2] - points[0]).unit()
    return fan([Vertex(point, {}, normal) for point in points], paint)


def box(centre: Vec, size: Vec, paint: str) -> Mesh:
    side = polygon(
        [Vec(x, y, 1) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))], paint
    )
    turns = (ZERO, Vec(y=90), Vec(y=180), Vec(y=270), Vec(90), Vec(-90))
    cube = [face for turn in turns for face in placed(side, ZERO, turn)]
    return placed(stretched(cube, size * 0.5), centre)


def soft_box(centre: Vec, size: Vec, radius: float, paint: str, steps: int = 1) -> Mesh:
    """A box whose edges are rounded in `steps`, and whose sides are shaded flat."""
    core = size * 0.5 - Vec(radius, radius, radius)
    arc = [90 * step / steps for step in range(steps + 1)]
    quarters = ((1, 1), (1, -1), (-1, -1), (-1, 1))
    rows = []
    for y, start in ((-1, -90), (1, 0)):
        for rise in (start + angle for angle in arc):
            row = []
            for quarter, (x, z) in enumerate(quarters):
                corner = centre + Vec(core.x * x, core.y * y, core.z * z)
                turns = (euler(Vec(-rise, 90 * quarter + angle)) for angle in arc)
                normals = [turn(Vec(z=1)) for turn in turns]
                ring = [Vertex(corner + n * radius, {}, n) for n in normals]
                row += ring[:1] * len(ring) if abs(rise) == 90 else ring
            rows.append(row)
    outlines = [rows[0][::-1], rows[-1]]
    for low, high in pairwise(rows):
        outlines += [
            [low[i - 1], low[i], high[i], high[i - 1]] for i in range(len(low))
        ]
    return [f for outline in outlines for f in fan(list(dict.fromkeys(outline)), paint)]


def lathe(profile: Sequence[Point], paint: str | Sequence[str], sectors: int) -> Mesh:
    """Spin (radius, height) points, listed up the outside. Each band may have a paint."""
    rows = [
        [Vertex(Vec(x * r, y, z * r), {}) for x, z in circle(sectors if r else 1)]
        for r, y in profile
    ]
    return stitch(
        rows, lambda band, _: paint if isinstance(paint, str) else paint[band]
    )


def globe(
    centre: Vec, radius: float, paint: str | Sequence[str], sectors: int = 8
) -> Mesh:
    """A sphere with half as many bands as sectors."""
    meridian = circle(sectors)[1 : sectors // 2]
    profile = [
        (0, -radius),
        *((r * radius, -y * radius) for r, y in meridian),
        (0, radius),
    ]
    return placed(lathe(profile, paint, sectors), centre)


def cord(
    path: Sequence[Vec], radius: float, paint: str, sides: int = 4, across: Vec = LEFT
) -> Mesh:
    """An open tube along `path`, which must never run along `across`."""
    return loft(
        [Ring(at, radius, radius, {}) for at in path], circle(sides), paint, across
    )


def pillow(width: float, height: float, thickness: float, paint: str) -> Mesh:
    """A plump square cushion that faces +z."""

    def squared(value: float) -> float:
        return math.copysign(round(abs(value), 9) ** 0.42, value) / 2

    rows = [
        [
            Vertex(
                Vec(-squared(x) * width * r, squared(y) * height * r, z * thickness), {}
            )
            for x, y in circle(16 if r else 1)
        ]
        for r, z in ((0, -0.5), (0.7, -0.36), (1, 0), (0.7, 0.36), (0, 0.5))
    ]
    return stitch(rows, lambda _band, _sector: paint)
