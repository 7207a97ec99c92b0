"""Skinned triangle meshes: lofted limbs, sculpted heads and coat markings."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from vectors import FORWARD, LEFT, ZERO, Vec, about, ease

Weights = Mapping[str, float]
# Negative inside a shape and positive outside it.
Field = Callable[[Vec], float]


@dataclass(frozen=True, eq=False)
class Vertex:
    at: Vec
    weights: Weights
    normal: Vec = ZERO


@dataclass(frozen=True)
class Face:
    """A triangle. Each animal turns `paint` into a material or a place on a texture."""

    corners: tuple[Vertex, ...]
    paint: str


Mesh = list[Face]


@dataclass(frozen=True)
class Ring:
    """A loft's cross-section, and the paint from it to the next one."""

    at: Vec
    width: float
    depth: float
    weights: Weights
    paint: str = ""


def mix_weights(first: Weights, second: Weights, amount: float) -> Weights:
    return {
        bone: first.get(bone, 0) * (1 - amount) + second.get(bone, 0) * amount
        for bone in {**first, **second}
    }


def circle(points: int) -> list[tuple[float, float]]:
    angles = (math.tau * index / points for index in range(points))
    return [(math.sin(angle), math.cos(angle)) for angle in angles]


def stitch(rows: Sequence[Sequence[Vertex]], paint: Callable[[int, int], str]) -> Mesh:
    """Join closed rows of vertices, of which one with a single vertex is a tip."""
    faces = []
    count = max(map(len, rows))
    for band, (near, far) in enumerate(pairwise(rows)):
        for sector in range(count):
            a, b = near[sector % len(near)], near[(sector + 1) % len(near)]
            d, c = far[sector % len(far)], far[(sector + 1) % len(far)]
            # Mirrored diagonals keep the two halves of a face or a back alike.
            mirrored = sector >= count / 2
            halves = ((a, b, d), (b, c, d)) if mirrored else ((a, b, c), (a, c, d))
            faces += [
                Face(half, paint(band, sector))
                for half in halves
                if len(set(half)) == 3
            ]
    return smoothed(faces)


def reshaped(mesh: Mesh, change: Callable[[Vertex], Vertex]) -> Mesh:
    vertices = dict.fromkeys(corner for face in mesh for corner in face.corners)
    changed = {vertex: change(vertex) for vertex in vertices}
    return [Face(tuple(changed[c] for c in f.corners), f.paint) for f in mesh]


def smoothed(mesh: Mesh) -> Mesh:
    """Give each vertex the mean normal of its faces, weighted by their angles there."""
    sums: dict[Vertex, Vec] = {}
    for face in mesh:
        for index, corner in enumerate(face.corners):
            one = face.corners[index - 2].at - corner.at
            other = face.corners[index - 1].at - corner.at
            normal = one.cross(other)
            angle = math.atan2(normal.length(), one.dot(other))
            sums[corner] = sums.get(corner, ZERO) + normal.unit() * angle
    return reshaped(mesh, lambda vertex: replace(vertex, normal=sums[vertex].unit()))


def mirrored(mesh: Mesh) -> Mesh:
    """A part of the left side, and its copy on the right side's bones."""

    def flip(vertex: Vertex) -> Vertex:
        weights = {b.replace(".L", ".R"): w for b, w in vertex.weights.items()}
        return Vertex(vertex.at.sided(-1), weights, vertex.normal.sided(-1))

    return mesh + [Face(f.corners[::-1], f.paint) for f in reshaped(mesh, flip)]


def loft(
    rings: Sequence[Ring],
    outline: Sequence[tuple[float, float]],
    paint: str,
    across: Vec = LEFT,
    lining: Mapping[int, str] | None = None,
    level_above: float = math.inf,
) -> Mesh:
    """Skin `rings`, whose widths lie along `across`. `lining` repaints some sectors."""
    rows = []
    for index, ring in enumerate(rings):
        before, after = rings[max(index - 1, 0)], rings[min(index + 1, len(rings) - 1)]
        along = (after.at - before.at).unit()
        if ring.at.y > level_above:
            along = Vec(0, along.y, along.z * 0.3).unit()
        wide = across.across(along)
        deep = wide.cross(along)
        points = [
            ring.at + wide * (x * ring.width) + deep * (y * ring.depth)
            for x, y in (outline if ring.width else outline[:1])
        ]
        rows.append([Vertex(point, ring.weights) for point in points])
    return stitch(
        rows,
        lambda band, sector: rings[band].paint or (lining or {}).get(sector, paint),
    )


def ellipsoid(centre: Vec, radii: Vec) -> Field:
    """An ellipsoid, repeated on the right if its centre is on the left."""

    def distance(point: Vec) -> float:
        x, y, z = (Vec(abs(point.x), point.y, point.z) - centre).parts()
        reach = math.hypot(x / radii.x, y / radii.y, z / radii.z)
        return (reach - 1) * min(radii.parts())

    return distance


def melted(shapes: Sequence[Field], softness: float) -> Field:
    """The union of `shapes`, with the creases between them filled."""
    return lambda point: (
        -softness * math.log(sum(math.exp(-s(point) / softness) for s in shapes))
    )


def crossing(field: Field, inside: Vec, outside: Vec) -> float:
    """How far from `inside` to `outside` the field's edge lies, from 0 to 1."""
    low, high = 0.0, 1.0
    for _ in range(20):
        middle = (low + high) / 2
        if field(inside.mix(outside, middle)) < 0:
            low = middle
        else:
            high = middle
    return (low + high) / 2


def shrink_wrap(
    field: Field, centre: Vec, latitudes: Sequence[float], sectors: int, bone: str
) -> Mesh:
    """Wrap a globe round a shape. Its pole points forward, so rings circle a muzzle."""
    rows = []
    for latitude in latitudes:
        count = 1 if latitude in (0, 180) else sectors
        ray = about(LEFT, -latitude)(FORWARD) * 0.2
        ends = [centre + about(FORWARD, 360 * i / count)(ray) for i in range(count)]
        points = [centre.mix(end, crossing(field, centre, end)) for end in ends]
        rows.append([Vertex(point, {bone: 1}) for point in points])
    return stitch(rows[::-1], lambda _band, _sector: bone.lower())


def marked(mesh: Mesh, field: Field, paint: str, over: Collection[str] = ()) -> Mesh:
    """Paint what lies in `field`, splitting faces so that the marking's edge is clean."""
    splits: dict[tuple[Vertex, Vertex], Vertex] = {}

    def split(inner: Vertex, outer: Vertex) -> Vertex:
        if (inner, outer) not in splits:
            amount = min(max(crossing(field, inner.at, outer.at), 0.02), 0.98)
            splits[inner, outer] = Vertex(
                inner.at.mix(outer.at, amount),
                mix_weights(inner.weights, outer.weights, amount),
                inner.normal.mix(outer.normal, amount).unit(),
            )
        return splits[inner, outer]

    faces = []
    for face in mesh:
        pieces: dict[bool, list[Vertex]] = {True: [], False: []}
        for here, ahead in pairwise((*face.corners, face.corners[0])):
            inside = field(here.at) < 0
            pieces[inside].append(here)
            if inside != (field(ahead.at) < 0):
                edge = split(here, ahead) if inside else split(ahead, here)
                pieces[True].append(edge)
                pieces[False].append(edge)
        for inside, piece in pieces.items():
            covers = inside and (not over or face.paint in over)
            faces += [
                Face((piece[0], *pair), paint if covers else face.paint)
                for pair in pairwise(piece[1:])
            ]
    return faces


def faired(part: Mesh, host: Mesh, reach: float) -> Mesh:
    """Shade `part` like `host` where it comes out of it, which hides the seam."""
    anchors = list(dict.fromkeys(c for face in host for c in face.corners))

    def blend(vertex: Vertex) -> Vertex:
        normal, height, total = ZERO, 0.0, 0.0
        for anchor in anchors:
            offset = vertex.at - anchor.at
            pull = (offset.dot(offset) + 1e-5) ** -4
            normal += anchor.normal * pull
            height += offset.dot(anchor.normal) * pull
            total += pull
        amount = 0.85 * ease(height / total, reach, 0)
        return replace(vertex, normal=vertex.normal.mix(normal.unit(), amount).unit())

    return reshaped(part, blend)
