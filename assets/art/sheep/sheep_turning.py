"""Turns pixel art over, in the ways that lose no pixels."""

from pixel_art import Art
from png_export import FRAME_SIZE


def turned(art: Art, quarters: int, x: int, y: int) -> Art:
    """Return `art` turned anticlockwise about the pixel at (x, y)."""
    for _ in range(quarters % 4):
        art = Art({(x + b - y, y - a + x): ink for (a, b), ink in art.inks.items()})
    return art


def facing_left(frame: Art) -> Art:
    """Return a whole frame mirrored, with its feet where they were."""
    return Art({(FRAME_SIZE[0] - 1 - x, y): ink for (x, y), ink in frame.inks.items()})
