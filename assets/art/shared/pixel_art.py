"""Pixel art as character grids that can be moved, stacked and outlined.

Each character is an "ink": a key into a pet's palette. A dot is transparent.
"""

from collections.abc import Mapping
from dataclasses import dataclass

Point = tuple[int, int]

TRANSPARENT = "."
OUTLINE = "#"


@dataclass(frozen=True)
class Art:
    """Inks by position. x grows to the right and y grows downwards."""

    inks: Mapping[Point, str]

    def at(self, right: int, down: int) -> "Art":
        """Return this art moved by the given number of pixels."""
        return Art({(x + right, y + down): ink for (x, y), ink in self.inks.items()})

    def mirrored(self) -> "Art":
        """Return this art flipped left to right, between x = 0 and its right edge."""
        edge = max(x for x, _ in self.inks)
        return Art({(edge - x, y): ink for (x, y), ink in self.inks.items()})

    def reinked(self, swaps: Mapping[str, str]) -> "Art":
        """Return this art with some inks replaced by others."""
        return Art({point: swaps.get(ink, ink) for point, ink in self.inks.items()})

    def clipped_to(self, shape: "Art") -> "Art":
        """Return only the pixels that lie on `shape`."""
        return Art({p: ink for p, ink in self.inks.items() if p in shape.inks})

    def outlined(self, ink: str = OUTLINE) -> "Art":
        """Return this art with a one-pixel line around it."""
        # Diagonal neighbours are left out: they would double the line on curves.
        line = {
            (x + dx, y + dy): ink
            for x, y in self.inks
            for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1))
        }
        return stack(Art(line), self)


def grid(text: str) -> Art:
    """Read rows of inks, separated by white space, with the top left at (0, 0)."""
    rows = text.split()
    for row in rows:
        if len(row) != len(rows[0]):
            raise ValueError(f"row {row!r} is not {len(rows[0])} pixels wide")
    return Art(
        {
            (x, y): ink
            for y, row in enumerate(rows)
            for x, ink in enumerate(row)
            if ink != TRANSPARENT
        }
    )


def strip(text: str) -> list[Art]:
    """Read several grids drawn side by side, with spaces between them."""
    lines = [line.split() for line in text.strip().splitlines()]
    return [grid("\n".join(rows)) for rows in zip(*lines, strict=True)]


def stack(*layers: Art) -> Art:
    """Paint the layers in order, from back to front."""
    return Art({point: ink for layer in layers for point, ink in layer.inks.items()})


def silhouette(*layers: Art) -> Art:
    """Join the layers into one shape, with an outline around it and no seams."""
    return stack(*layers).outlined()
