"""The toys that roll. Their markings turn, while the light stays at the top left."""

import math
from collections.abc import Callable

from pixel_art import Art, grid, stack

STEPS = 8

# Where the light falls: 0 is lit, 1 plain and 2 in shadow.
BALL_LIGHT = grid("""
    ...0001...
    .00001111.
    .00011111.
    0001111112
    0011111112
    1111111122
    1111111122
    .11111222.
    .11222222.
    ...2222...
""")

YARN_LIGHT = grid("""
    ....0001....
    ..00000111..
    .0000001111.
    .0000011111.
    000001111112
    000011111112
    001111111122
    111111111222
    .1111112222.
    .1111222222.
    ..22222222..
    ....2222....
""")

GLINT = grid("WW W.").at(2, 2)

# The lit, plain and shadow inks at a point, measured from the middle of the toy.
Markings = Callable[[float, float], str]


def rolled(light: Art, markings: Markings, step: int) -> Art:
    """Return the toy after `step` steps of a clockwise turn."""
    middle = max(x for x, _ in light.inks) / 2
    angle = math.tau * step / STEPS
    cos, sin = math.cos(angle), math.sin(angle)
    inks = {}
    for (x, y), tone in light.inks.items():
        right, down = x - middle, y - middle
        tones = markings(right * cos + down * sin, down * cos - right * sin)
        inks[x, y] = tones[int(tone)]
    return Art(inks).outlined()


def ball(step: int) -> Art:
    """Return a rubber ball, whose bowed band makes each half of a turn differ."""

    def markings(x: float, y: float) -> str:
        return "YYy" if 5.4 < math.hypot(x, y + 5) < 7.5 else "HRr"

    return stack(rolled(BALL_LIGHT, markings, step), GLINT)


def yarn(step: int) -> Art:
    """Return a ball wound in two directions."""

    def markings(x: float, y: float) -> str:
        # Strands follow the pixels' rows or diagonals, or they would break up.
        pitch = math.sqrt(0.5) if step % 2 else 1
        gap = 4 if step % 2 else 3
        along, across = (math.floor(value / pitch + 0.25) for value in (x, y))
        if across == -1:
            return "prr"
        between = (across + 1) % gap == 0 if across < 0 else along % gap == 1
        return "ppr" if between else "KPp"

    return rolled(YARN_LIGHT, markings, step)
