"""The cat going up a wall on its right, and along a ceiling."""

import cat_head as face
from cat_head import head, tilted
from cat_poses import far, near
from pixel_art import Art, grid, silhouette, stack, strip

UPRIGHT = grid("""
    ...GGGGGGGGGG.
    ..LGGGggggcccc
    ..TTTGGGGGcccc
    .LLGTTGGGGCCCC
    .LGGGGGGGGCCCC
    .TTTGGGGGGCCCC
    LLGTTGGGGCCCCc
    LGGGGGGGGCCCCc
    TTTGGGGGGCCCc.
    LGTTGGGGGGCCc.
    LGGGGGGGGGGcc.
    GGGGGGGGGGGG..
    TTTGGGGGGGGG..
    gGTTGGGGGGGg..
    .gGGGGGGGGgg..
    ..ggGGGGggg...
    ....ggggg.....
""")

# Each leg's cycle: the paw grips for three poses, in which it moves back three pixels
# a frame, and in the fourth it lets go and reaches ahead.
WALL_FORELEG = strip("""
    .........CC.  ............  ............  ............
    ........CCCC  ............  ............  ............
    ........CCCC  ............  ............  .......CC...
    ........GCCc  .........CC.  ............  ......CCCC..
    .......GGGg.  ........CCCC  ............  ......CCCC..
    ......TTGGg.  .......GCCCC  ............  ......GCCc..
    .....GGTTg..  .....TGGGCCc  .........CC.  .....GGGg...
    ..GGTGGGg...  ..GGGTTGGgg.  ..GGG..GCCCC  ..GGTTGGg...
    GGGGTTGg....  GGGGGGTGg...  GGGGGTGGCCCC  GGGGGTTg....
    GGGGGgg.....  GGGGGGgg....  GGGGGTGGGCCc  GGGGGGg.....
    .gggg.......  .ggggg......  .gGGGTGgggg.  .ggggg......
    ............  ............  ..gggTg.....  ............
""")

WALL_HIND_LEG = strip("""
    ..........CC.  .............  .............  .............
    ..LLLG...CCCC  .............  .............  ..LLLG.......
    GGGGGGTGGCCCC  ..LLLG.......  .............  GGGGGGT.CC...
    GGGGGGTGGCCCc  GGGGGGG...CC.  ..LLL........  GGGGGGTCCCC..
    GGGGGTGGggcc.  GGGGGGTG.CCCC  GGGGGG.......  GGGGGTGCCCC..
    GGGGGggg.....  GGGGGTGGGCCCC  GGGGGTG......  GGGGGgggCCc..
    ggggg........  ggggGTGGGCCCc  GGGGTGGG..CC.  ggggg...cc...
    .............  ....ggggggcc.  gggGTGGGGCCCC  .............
    .............  .............  ...ggGGGGCCCC  .............
    .............  .............  .....ggggcCCc  .............
""")

# The root of each is at the top right.
TRAILING_TAILS = strip("""
    ...........GGG  ...........GGG
    .CC.......GGGg  ..........GGGg
    CCCC.....TTGg.  .CC......TTGg.
    cCCC....GGTT..  CCCC....GGTT..
    .GGG...GGGg...  cCCCG..GGGg...
    .gGTTGGTTg....  .cGGTTGTTg....
    ..gTGGGTg.....  ..ggTGGTg.....
    ...gggg.......  ....gggg......
""")

BELLY_UP = grid("""
    ...GGGGG.........GGGGGG..
    ..GGGGGGGCCCCCCCGGGGGGGG.
    .LGGGGGGGCCCCCCCCGGGGGGGG
    LLGGGGGGGcCCCCCCcGGGGGGGG
    LGGGGGGGGGccccccGGGGGGGGG
    TTTGGGGGGGGGGGGGGGGGGGGGG
    GGTTGGGGGGGGGGGGGGGGGGGGG
    gGGGGGGGTGGGTGGGTGGGGGGGG
    .gGGGGGTTGGGTTGGTTGGGGGg.
    ..ggGGGTTGGGTTGGTTGGggg..
    ....gggTTgggTTggTTggg....
    .......TTgggTTggTT.......
""")

CEILING_LEG = strip("""
    ......CCCCC  ...CCCCC...  CCCCC......  ...........
    ......cCCCC  ...cCCCC...  cCCCC......  ...........
    ......cCCc.  ...cCCc....  cCCc.......  ...........
    ......GGGg.  ...GGGg....  GGGg.......  .....CCC...
    .....GGGGg.  ...GGGg....  GGGGg......  ....CCCCC..
    .....TTGg..  ...TTGg....  .TTGg......  ....cCCCC..
    .....GGGg..  ...GGGg....  .GGGg......  ....GGcc...
    ....GGGGg..  ...GGGg....  .GGGGg.....  ...GGGg....
    ....TTGg...  ...TTGg....  ..TTGg.....  ...TTGg....
    ...GGGGg...  ...GGGGg...  ..GGGGg....  ...GGGg....
    ..GGGGGg...  ..GGGGGg...  ..GGGGGg...  ..GGGGGg...
    ..GGGGGg...  ..GGGGGg...  ..GGGGGg...  ..GGGGGg...
""")

# The root of each is at the top right.
DANGLING_TAILS = strip("""
    ......GGG  ......GGG  ......GGG
    ....GGGGg  ....GGGGg  ....GGGGg
    ...TTGgg.  ...TTGgg.  ...TTGgg.
    ...GTT...  ...GTT...  ...GTT...
    ..GGg....  ...GGg...  ...GGg...
    ..TTT....  ...TTT...  ...TTT...
    ..GGg....  ...GGg...  ...GGg...
    ..GGg....  ...GGg...  ...GGGg..
    .TTT.....  ...TTT...  ....TTT..
    .GGg.....  ...GGg...  ....GGGC.
    CCCc.....  ..CCCC...  ....gCCCC
    CCCc.....  ..CCCc...  .....cCCc
    .cc......  ...cc....  ......cc.
""")

CYCLE = len(CEILING_LEG)


def climbing(step: int) -> Art:
    # Diagonal legs move together, so two paws or more are always on the wall.
    other = (step + 2) % CYCLE
    bob = step % 2
    return stack(
        far(WALL_FORELEG[other].at(27, 11), WALL_HIND_LEG[step].at(26, 26)),
        silhouette(
            TRAILING_TAILS[step // 2].at(10, 30 - bob), UPRIGHT.at(20, 18 - bob)
        ),
        tilted(head(face.LOOKING_AHEAD), -1).at(12, 4 - bob),
        near(WALL_HIND_LEG[other]).at(26, 28),
        near(WALL_FORELEG[step]).at(27, 14),
    )


def hanging(step: int) -> Art:
    other = (step + 2) % CYCLE
    sag = step % 2
    return stack(
        far(CEILING_LEG[step].at(8, 1), CEILING_LEG[other].at(22, 1)),
        silhouette(
            DANGLING_TAILS[(0, 1, 2, 1)[step]].at(1, 17 + sag),
            BELLY_UP.at(6, 11 + sag),
            CEILING_LEG[other].at(6, 1),
            CEILING_LEG[step].at(19, 1),
        ),
        tilted(head(face.LOOKING_AHEAD), -1).at(23, 10 + sag),
    )


def frames() -> dict[str, Art]:
    """Return each frame by name. Paws touch column 39 on a wall and row 0 overhead."""
    return {
        **{f"climb{step}": climbing(step) for step in range(CYCLE)},
        **{f"ceiling{step}": hanging(step) for step in range(CYCLE)},
    }
