"""Legs, tails and spines that bend, for poses too many to draw one by one."""

from collections.abc import Sequence
from itertools import pairwise

import cat_body as body
from cat_head import without_spikes
from cat_palette import FAR_SIDE
from pixel_art import OUTLINE, Art, Point, grid, silhouette, stack, strip

Path = Sequence[Point]

# A leg that ends on this row stands on the ground.
GROUND = 36

THIGH, SHIN, PAW, PLANTED_PAW, TAIL_FUR, TAIL_TIP, OPEN_PAW = (
    brush.at(-2, -2)
    for brush in strip("""
        .GGG.  .GG.  .CC.  .GG.  ....  .CC.  .CCC.
        GGGGG  GGGG  CCCC  gGGG  ..GG  CCCC  CPCPC
        GGGGG  GGGG  cCCC  cCCC  .GGG  CCCc  CCCCC
        GGGGG  .GG.  .cc.  cCCC  .GG.  .cc.  CPPPC
        .GGG.  ....  ....  ....  ....  ....  .cPc.
    """)
)


def along(path: Path) -> list[Point]:
    """Return every pixel on the lines that join the points."""
    pixels = [path[0]]
    for (x, y), (to_x, to_y) in pairwise(path):
        steps = max(abs(to_x - x), abs(to_y - y))
        pixels += [
            (x + round((to_x - x) * n / steps), y + round((to_y - y) * n / steps))
            for n in range(1, steps + 1)
        ]
    return pixels


def shaded(fur: Art) -> Art:
    """Darken the left and lower edges, as on the drawn legs."""
    edge = {
        (x, y): "g"
        for (x, y), ink in fur.inks.items()
        if ink == "G" and not {(x - 1, y), (x, y + 1)} <= fur.inks.keys()
    }
    return stack(fur, Art(edge))


def leg(*path: Point, paw: Art | None = None) -> Art:
    """Return a leg that runs from its root to its paw, without an outline."""
    pixels = along(path)
    fur = stack(*((THIGH if n < 2 else SHIN).at(*p) for n, p in enumerate(pixels)))
    # The root keeps the body's colour, so that no seam shows.
    root = THIGH.at(*path[0])
    usual_paw = PLANTED_PAW if path[-1][1] == GROUND else PAW
    return stack(shaded(fur), root, (paw or usual_paw).at(*path[-1]))


def leg_in_front(*path: Point, paw: Art | None = None) -> Art:
    """Return a leg outlined to lie over the body, but for its root."""
    root = THIGH.at(*path[0]).at(-1, -1).outlined().inks
    limb = leg(*path, paw=paw)
    line = Art({p: OUTLINE for p in limb.outlined().inks if p not in root})
    # A band on the forearm, as the drawn forelegs have.
    x, y = along(path)[-6]
    band = grid("T T T T T T T").at(x, y - 3).clipped_to(limb)
    return stack(line, limb, band)


def tail(*path: Point) -> Art:
    """Return a ringed tail that runs from its root to its tip, without an outline."""
    fur = shaded(stack(*(TAIL_FUR.at(*p) for p in along(path))))
    # Rings stay crisp if they follow whichever of rows and columns lies across it.
    root, tip = path[0], path[-1]
    axis = int(abs(tip[1] - root[1]) > abs(tip[0] - root[0]))
    rings = Art({p: "T" for p in fur.inks if abs(p[axis] - tip[axis]) % 3 == 1})
    return stack(fur, rings, TAIL_TIP.at(*path[-1]))


def torso(rump: int, waist: int, chest: int, gather: int = 0) -> Art:
    """Return the standing torso with each part lowered, and the rump drawn forwards."""
    # These columns are plain fur, so no stripe is lost with them.
    lost = (9, 14, 5, 13)[:gather]
    columns = [x for x in range(25) if x not in lost]
    inks = {}
    for (x, y), ink in body.STANDING.inks.items():
        if x in columns:
            place = columns.index(x)
            # A parabola through the three heights.
            t = 2 * place / (len(columns) - 1) - 1
            drop = waist + t * (chest - rump) / 2 + t * t * ((chest + rump) / 2 - waist)
            inks[place + gather, y + round(drop)] = ink
    return without_spikes(Art(inks)).at(10, 22)


def on_all_fours(
    trunk: Art, near_legs: Sequence[Path], far_legs: Sequence[Path]
) -> Art:
    """Return a headless body. The trunk includes the tail."""
    return stack(
        *(leg(*path).outlined().reinked(FAR_SIDE) for path in far_legs),
        silhouette(*(leg(*path) for path in near_legs), trunk),
    )
