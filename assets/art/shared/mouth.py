"""An open mouth, which waits inside the head until its bone enlarges it."""

from surfaces import Mesh, Vertex, circle, stitch
from vectors import Vec

HIDDEN_SIZE = 1 / 3
# How far the tongue sinks with a jaw that is wide open.
JAW_DROP = Vec(0, -0.02)


def mouth(hinge: Vec, size: Vec) -> Mesh:
    """A dark wedge and the jaw under it. `size` is its half width, gape and length."""

    def row(opened: float, below: float, girth: float) -> list[Vertex]:
        vertices = []
        for x, z in circle(12) if girth else [(0, 0)]:
            ahead = (1 + z * girth) / 2
            # The chin swings back as it drops.
            jaw = Vec(0, -size.y * opened, size.z * (1 - 0.2 * opened))
            place = Vec(x * girth * size.x, -below) + jaw * ahead
            vertices.append(Vertex(hinge + place * HIDDEN_SIZE, {"Gape": 1}))
        return vertices

    rows = [
        row(1, 0.016, 0),
        row(1, 0.011, 0.85),
        row(1, 0, 1.04),
        row(0.68, 0, 0.98),
        row(0, 0, 1),
    ]

    def paint(band: int, sector: int) -> str:
        if band == 2 and not 2 < sector < 9:
            return "tongue"
        return "muzzle" if band < 2 else "line"

    return stitch(rows, paint)
