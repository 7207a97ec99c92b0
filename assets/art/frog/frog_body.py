"""The frog's torsos, scarf, hands and feet, and the limbs that join them."""

from itertools import pairwise

from frog_palette import FAR_SIDE
from pixel_art import OUTLINE, Art, Point, grid, stack, strip

CELL = 48

FRONT, TURNED, BACK = (
    torso.at(14, 28)
    for torso in strip("""
        ...gggggggggggggg...  ...gggggggggggggg...  ...gggggggggggggg...
        ..gggggggggggggggg..  ..gggggggggggggggg..  ..gggggggggggggggg..
        ..GGggccccccccggGG..  ..gGGgggccccccccgg..  ..GGggggggggggggGG..
        .GGGGccccccccccGGGG.  .gGGGGGGccccccccccG.  .GGGGGGGGGGGGGGGGGG.
        .GGGCCCCCCCCCCCCGGG.  .gGGGGGGCCCCCCCCCCC.  .GGGGGGGGGGGGGGGGGG.
        GGGCCCCCCCCCCCCCCGGG  gGGGGGGCCCCCCCCCCCCC  GGGGGggGGGGGGGGGGGGG
        GGGCCCCCCCCCCCCCCGGG  gGGGGGGCCCCCCCCCCCCC  GGGGGggGGGGGGggGGGGG
        gGGCCCCCCCCCCCCCCGGg  gGGGGGGCCCCCCCCCCCCC  gGGGGGGGGgGGGggGGGGg
        gGGcCCCCCCCCCCCCcGGg  ggGGGGGcCCCCCCCCCCCc  gGGGGGGGGGGGGGGGGGGg
        .gGGcCCCCCCCCCCcGGg.  .ggGGGGGcCCCCCCCCCc.  .ggGGGGGGGGGGGGGGgg.
        ..gGGccCCCCCCccGGg..  ..ggGGGGGccCCCCCcc..  ..gggGGGGGGGGGGggg..
        ....gggccccccggg....  ....ggggggcccccc....  ....gggggggggggg....
    """)
)

SCARF_FRONT, SCARF_TURNED, SCARF_BACK = (
    scarf.at(16, 28)
    for scarf in strip("""
        rRRHHHHHHRrHHrRr  rRRRHHHHHHRrHHrR  rRRHHHHHHHHHHRRr
        rrRRRRRRRRrRRrrr  rrRRRRRRRRRrRRrr  rrRRRRRRRRRRRRrr
        ...rrrrrrrRrrR..  ....rrrrrrrRrrR.  ...rrRRRRRRrr...
        .........RRrRRR.  ..........RRrRRR  .....rrRRrr.....
        .........Rr..Rr.  ..........Rr..Rr  .......rr.......
    """)
)

# Each is centred on the wrist.
FIST, SPREAD, POINTING, GRASPING, HANGING = (
    hand.at(-2, -2)
    for hand in strip("""
        .......  L.L.L..  .GG....  ..GLL..  .......
        .GGG...  G.G.G..  GGGGGLL  .GGG...  .GGG...
        .GGG...  GGGGG..  GGGG...  .GGG...  .GGG...
        .GLL...  .GGG...  .ggg...  .gGGLL.  GGGGG..
        .......  .gGG...  .......  .......  L.L.L..
    """)
)

# Each hangs from the ankle, which is two pixels above a flat foot's sole.
FLAT, HEEL_DOWN, TOES_DOWN, TRAILING = (
    foot.at(-1, -1)
    for foot in strip("""
        .......  .....LL  .......  .......
        gGG....  gGGGGGL  gGG....  gGG....
        gGGGGL.  gGGGGg.  gGGG...  gGGG...
        gGGLgLL  .ggg...  .gGGG..  .gGGG..
        .......  .......  ..gGLL.  ..LLL..
    """)
)

# A sole that faces the viewer, with its heel on the ground.
SOLE = grid("""
    L..L..L
    GG.G.GG
    GGGGGGG
    .GGLGG.
    .GLLLG.
    .gGLGg.
    ..ggg..
""").at(0, 38)

# The left foot from the front, on the ground and then lifted.
SPLAYED, LIFTED = (
    foot.at(-5, 0)
    for foot in strip("""
        ....GGG.  ...GGGG.
        .LGGGGGg  ..GGGGGG
        LGtLGtLG  ..LgLLgL
    """)
)

HAUNCH = grid("""
    ..LLLL...
    .LLGGGGG.
    LGGGGGGGG
    GGGGGGGGG
    gGGGGGGGG
    gGGGGGGGg
    .ggGGGGgg
    ..gggggg.
""")

KEYBOARD = grid("""
    ..kkkkkkkkkkkkkkkkkk..
    .kKKkKKkKKkKKkKKkKKkk.
    .kkkkkkkkkkkkkkkkkkkk.
    kKKkKKkKKKKKKKKkKKkRRk
    jjjjjjjjjjjjjjjjjjjjjj
""")

TEAR = grid("""
    .D.
    DWD
    DDD
    .D.
""")

_BRUSHES = {
    2: grid("GG GG"),
    3: grid(".G. GGG .G.").at(-1, -1),
    4: grid(".GG. GGGG GGGG .GG.").at(-1, -1),
}


def stroke(width: int, *joints: Point) -> Art:
    """Return a line of skin through the joints."""
    dabs = []
    for (x, y), (to_x, to_y) in pairwise(joints):
        steps = max(abs(to_x - x), abs(to_y - y))
        for step in range(steps + 1):
            right, down = (to_x - x) * step / steps, (to_y - y) * step / steps
            dabs.append(_BRUSHES[width].at(x + round(right), y + round(down)))
    return stack(*dabs)


def shaded(shape: Art) -> Art:
    """Darken the underside of a limb."""
    return Art(
        {(x, y): "G" if (x, y + 1) in shape.inks else "g" for x, y in shape.inks}
    )


def arm(hand: Art, *joints: Point) -> Art:
    return stack(shaded(stroke(3, *joints)), hand.at(*joints[-1]))


def leg(foot: Art, hip: Point, knee: Point, ankle: Point) -> Art:
    limb = stack(stroke(4, hip, knee), stroke(3, knee, ankle))
    return stack(shaded(limb), foot.at(*ankle))


def far(*limbs: Art) -> Art:
    return stack(*limbs).reinked(FAR_SIDE).outlined()


def flipped(art: Art) -> Art:
    """Mirror about the middle of the cell."""
    return Art({(CELL - 1 - x, y): ink for (x, y), ink in art.inks.items()})


def paired(art: Art) -> Art:
    return stack(art, flipped(art))


def creased(body: Art, limb: Art) -> Art:
    """Lay a limb over an outlined body.

    Where the two overlap the line is a crease, as a full outline would cut the
    small torso to pieces.
    """
    line = {
        point: OUTLINE if body.inks.get(point, OUTLINE) == OUTLINE else "t"
        for point in limb.outlined().inks
    }
    return stack(body, Art(line), limb)
