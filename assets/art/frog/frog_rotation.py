"""Turns pixel art by any angle."""

import math

from pixel_art import OUTLINE, Art

SIDES = ((-1, 0), (1, 0), (0, -1), (0, 1))


def doubled(art: Art) -> Art:
    """Enlarge twice, with the steps of diagonal edges filled in (Scale2x)."""
    inks = {}
    for x, y in art.outlined().inks:
        for dx, dy in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
            beside, above = art.inks.get((x + dx, y)), art.inks.get((x, y + dy))
            opposite = (art.inks.get((x - dx, y)), art.inks.get((x, y - dy)))
            is_corner = beside == above and beside not in opposite
            if ink := beside if is_corner else art.inks.get((x, y)):
                inks[2 * x + (dx > 0), 2 * y + (dy > 0)] = ink
    return Art(inks)


def rotated(art: Art, degrees: int) -> Art:
    """Turn outlined art clockwise about (0, 0)."""
    # The outline is taken off and drawn anew, since sampling would leave gaps in it.
    inside = {
        (x, y): ink
        for (x, y), ink in art.inks.items()
        if ink != OUTLINE or all((x + dx, y + dy) in art.inks for dx, dy in SIDES)
    }
    fine = doubled(doubled(Art(inside))).inks
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    reach = math.ceil(max(math.hypot(*point) for point in inside)) + 1
    inks = {}
    for y in range(-reach, reach + 1):
        for x in range(-reach, reach + 1):
            from_x, from_y = x * cos + y * sin, y * cos - x * sin
            if ink := fine.get((round(4 * from_x + 1.6), round(4 * from_y + 1.6))):
                inks[x, y] = ink
    return Art(inks).outlined()
