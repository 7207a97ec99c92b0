"""Where each part of the cat lies on its 64 x 64 texture, and the painted coats.

Columns 0 to 17 are fur: a side view with the nose on the left and the paws on top.
The muzzle, chest and paws keep inside the boxes that a `white` marking bleaches, and
all other fur keeps out of them.
"""

import math
from collections.abc import Mapping

from PIL import Image, ImageDraw
from surfaces import Face, Vertex
from vectors import Vec, clamp

SIZE = 64
# Inclusive: first column, last column, first row, last row.
Box = tuple[int, int, int, int]

FUR: dict[str, Box] = {
    "muzzle": (2, 3, 26, 34),
    "head": (4, 5, 35, 38),
    "head stripe": (4, 5, 39, 39),
    "ear": (4, 5, 40, 40),
    "chest": (5, 6, 23, 30),
    "torso": (6, 11, 31, 34),
    "torso stripe": (6, 11, 35, 35),
    "arm": (7, 7, 19, 21),
    "hand": (5, 6, 16, 18),
    "thigh": (9, 11, 20, 27),
    "foot": (9, 11, 16, 18),
    "tail": (12, 15, 29, 32),
    "tail stripe": (12, 15, 33, 33),
    "tail tip": (16, 16, 29, 32),
}
# Each has one texel in use, amid a block of its colour. None may pass for fur.
FEATURES: dict[str, tuple[tuple[int, int], Box, str]] = {
    "iris": ((26, 48), (18, 35, 32, 63), "#8fcf5a"),
    "inner ear": ((41, 18), (36, 47, 16, 63), "#f4a3ab"),
    "nose": ((40, 12), (36, 47, 0, 15), "#e9738a"),
    "whisker": ((52, 14), (48, 55, 0, 19), "#f3f3f6"),
    "glint": ((51, 28), (48, 55, 20, 30), "#ffffff"),
    "tongue": ((52, 56), (48, 55, 31, 63), "#ee7f98"),
    "pupil": ((59, 10), (56, 63, 0, 15), "#1b1620"),
    "line": ((60, 20), (56, 63, 16, 63), "#38222a"),
}


def side_view(paint: str, point: Vec, left: bool) -> tuple[float, float]:
    """A point's place within its part's box, from 0 to 1 each way."""
    # The ripples bend the edges of texels, so that painted patches are not square.
    along = point.z + 0.009 * math.sin(point.y * 70 + point.x * 45)
    up = point.y + 0.009 * math.sin(point.z * 65 + point.x * 30)
    if paint.startswith(("head", "ear")):
        return (0.25 if left else 0.75), (point.y - 0.165) / 0.1
    if paint.startswith("torso"):
        return (0.08 - along) / 0.2, (up - 0.085) / 0.1
    if paint.startswith("tail"):
        return (-0.104 - point.z) / 0.131, 0.5
    if paint == "muzzle":
        return (0.17 - point.z) / 0.06, (point.y - 0.16) / 0.055
    if paint == "thigh":
        return (-0.035 - along) / 0.075, (up - 0.03) / 0.125
    if paint in ("arm", "chest"):
        return 0.5, (point.y - 0.03) / 0.14
    return 0.5, point.y / 0.03


def texture_place(face: Face, vertex: Vertex) -> tuple[float, ...]:
    if face.paint in FEATURES:
        column, row = FEATURES[face.paint][0]
        return (column + 0.5) / SIZE, (row + 0.5) / SIZE
    x0, x1, y0, y1 = FUR[face.paint]
    left = sum(corner.at.x for corner in face.corners) > 0
    u, v = side_view(face.paint, vertex.at, left)
    # The margin keeps a pixel on a face's edge from sampling the next box.
    return (
        clamp(x0 + u * (x1 + 1 - x0), x0 + 0.2, x1 + 0.8) / SIZE,
        clamp(y0 + v * (y1 + 1 - y0), y0 + 0.2, y1 + 0.8) / SIZE,
    )


def coat(ground: str, patches: Mapping[Box, str]) -> Image.Image:
    image = Image.new("RGB", (SIZE, SIZE), ground)
    features = {box: colour for _, box, colour in FEATURES.values()}
    for (x0, x1, y0, y1), colour in (features | dict(patches)).items():
        ImageDraw.Draw(image).rectangle((x0, y0, x1, y1), colour)
    return image


def marmalade() -> Image.Image:
    ginger, stripe, cream = "#f2993f", "#cf6a26", "#ffe9c6"
    light = ("muzzle", "chest", "hand", "foot", "tail tip")
    patches = {FUR[part]: cream for part in light}
    patches |= {box: stripe for part, box in FUR.items() if "stripe" in part}
    # No face uses this shade. It anchors the dark end of a recolouring, which keeps
    # the stripes soft on plain coats.
    patches[0, 17, 0, 3] = "#94431a"
    return coat(ginger, patches)


def calico() -> Image.Image:
    orange, black = "#e88c3a", "#3d3639"
    return coat(
        "#fbf6ee",
        {
            (4, 4, 36, 40): black,
            (5, 5, 36, 40): orange,
            (7, 9, 32, 35): orange,
            (10, 11, 32, 35): black,
            (9, 11, 24, 27): black,
            (12, 13, 29, 33): orange,
            (14, 15, 29, 33): black,
            FEATURES["iris"][1]: "#c3cf4e",
        },
    )
