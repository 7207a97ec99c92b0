"""Eyes, noses and lines, laid onto a sculpted head."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from surfaces import Mesh, Ring, Vertex, circle, loft, reshaped, stitch
from vectors import FORWARD, LEFT, UP, ZERO, Vec, about

# How far back closed lids and the tongue wait inside the head.
LID_TRAVEL = 0.009
TONGUE_TRAVEL = 0.02


@dataclass(frozen=True)
class Patch:
    """Flat coordinates on the head round `centre`, seen from `yaw` degrees to its left."""

    head: Mesh
    centre: Vec
    yaw: float = 0

    def facing(self) -> Vec:
        return about(UP, self.yaw)(FORWARD)

    def point(self, x: float, y: float, lift: float) -> Vec:
        ray = self.facing()
        origin = self.centre + UP.cross(ray) * x + UP * y
        hits = []
        for face in self.head:
            a, b, c = (corner.at - origin for corner in face.corners)
            if all(p.cross(q).dot(ray) > -1e-12 for p, q in ((a, b), (b, c), (c, a))):
                normal = (b - a).cross(c - a)
                hits.append(normal.dot(a) / normal.dot(ray))
        return origin + ray * (max(hits) + lift)


def eye(patch: Patch, width: float, height: float, pupil: tuple[float, float]) -> Mesh:
    """The left eye: a low dome of rim, iris and pupil, with two glints."""

    def oval(
        x: float, y: float, wide: float, tall: float, count: int, lift: float
    ) -> list[Vertex]:
        points = [(x + u * wide, y + v * tall) for u, v in circle(count)]
        return [
            Vertex(
                patch.point(u * width, v * height, lift + 0.003 * (1 - u * u - v * v)),
                {"Eyes": 1},
            )
            for u, v in points
        ]

    dome = [
        oval(0, 0, 1, 1, 14, 0.0005),
        # Set low, so that the rim is thickest on top, like a lash line.
        oval(0, -0.05, 0.87, 0.85, 14, 0.0007),
        oval(-0.1, 0.04, *pupil, 14, 0.0007),
        oval(-0.1, 0.04, 0, 0, 1, 0.0007),
    ]
    mesh = stitch(dome[::-1], lambda band, _: ("pupil", "iris", "pupil")[band])
    for x, y, size, count in ((0.2, 0.36, 0.3, 10), (-0.36, -0.36, 0.12, 5)):
        tall = size * width / height
        glint = [oval(x, y, 0, 0, 1, 0.0016), oval(x, y, size, tall, count, 0.0014)]
        mesh += stitch(glint, lambda _band, _sector: "glint")
    return mesh


def stroke(
    patch: Patch,
    points: Sequence[tuple[float, float]],
    radius: float,
    bone: str,
    paint: str = "line",
) -> Mesh:
    """A drawn line with pointed ends. It is a ridge, so it shows from the side too."""
    last = len(points) - 1
    rings = [
        Ring(patch.point(x, y, 0.0008), size, size, {bone: 1})
        for index, (x, y) in enumerate(points)
        for size in [radius if 0 < index < last else 0]
    ]
    return loft(rings, [(0, 1), (0.7, 0), (0, -1)], paint, patch.facing())


def lids(patch: Patch, width: float, lining: str = "") -> Mesh:
    """The left eye closed in sleep and in bliss, both hidden until their bones move."""
    mesh = []
    angles = [math.radians(degrees) for degrees in (-85, -60, -22, 22, 60, 85)]
    for bone, middle, rise in (("Asleep", 0.05, -0.5), ("Happy", -0.35, 0.7)):
        curve = [
            (width * math.sin(a), width * (middle + rise * math.cos(a))) for a in angles
        ]
        mesh += stroke(patch, curve, 0.0024, bone)
        if lining:
            # A pale edge, without which the lid is lost on a black coat.
            below = [(x * 0.9, y - 0.0025) for x, y in curve]
            mesh += stroke(patch, below, 0.0013, bone, lining)
    return reshaped(mesh, lambda v: replace(v, at=v.at - FORWARD * LID_TRAVEL))


def nose(centre: Vec, size: Vec) -> Mesh:
    """A rounded triangle, point down."""
    half = [(0.65, 0.8), (1, 0.35), (0.5, -0.5)]
    outline = [(0, 0.9), *half, (0, -1), *[(-x, y) for x, y in reversed(half)]]
    rings = [
        Ring(centre + FORWARD * (size.z * z), size.x * r, size.y * r, {"Head": 1})
        for z, r in ((-1.2, 0.7), (0, 1), (0.7, 0.72), (1, 0))
    ]
    return loft(rings, outline, "nose", LEFT * -1)


def tongue(root: Vec, width: float, length: float) -> Mesh:
    """A tongue that hangs from `root` once its bone has moved forward."""
    path = (
        (ZERO, 0.8),
        (Vec(0, -0.2, 0.5), 1),
        (Vec(0, -0.65, 0.8), 0.85),
        (Vec(0, -0.95, 0.88), 0),
    )
    start = root - FORWARD * TONGUE_TRAVEL + UP * (TONGUE_TRAVEL / 2)
    rings = [
        Ring(start + step * length, width * size, width * 0.3, {"Tongue": 1})
        for step, size in path
    ]
    return loft(rings, circle(6), "tongue")
