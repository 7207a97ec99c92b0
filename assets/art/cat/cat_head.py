"""The cat's head: a skull with interchangeable ears, eyes and mouths."""

from pixel_art import OUTLINE, Art, grid, silhouette, stack, strip

# The column of the nose, in each view of the head.
NOSE, TURNED_NOSE = 12, 15

SKULL = grid("""
    .......LLLTLLTLLT.......
    ....GGGLLLTLLTLLTLGG....
    ..gGGGGGGLLLLTLLGGGGGG..
    .ggGGGGGGGGGGGGGGGGGGGG.
    .gGGGGGGGGGGGGGGGGGGGGG.
    .TTTGGGGGGGGGGGGGGGGGGT.
    ggGGGGGGGGGGGCGGGGGGGGGG
    .TTTGGGGGGGGCNCGGGGGGGT.
    ggGGPPGGGCCCCCCCCCGGGPPG
    .ggGGGGCCCCCCCCCCCCCCCC.
    ..gggcCCCCCCCCCCCCCCCc..
    ....gcccCCCCCCCCCCcc....
    .......cccccccccc.......
""").at(-1, 3)

# Three quarters on, for when the cat minds what is ahead more than the user.
TURNED_SKULL = grid("""
    ........LLLLTLLTLLT......
    ....GGGLLLLLTLLTLLTLG....
    ..gGGGGGGGLLLLLTLLGGGGG..
    .ggGGGGGGGGGGGGGGGGGGGGG.
    .gGGGGGGGGGGGGGGGGGGGGGG.
    .TTTTTGGGGGGGGGGGGGGGGGG.
    ggGGGGGGGGGGGGGGCGGGGGGG.
    .TTTTGGGGGGGGGGCNCGGGGGGG
    ggGGGGGPPGGGCCCCCCCCCCCCC
    .ggGGGGGGGCCCCCCCCCCCCCC.
    ..gggGGgcCCCCCCCCCCCCCc..
    ....gggggccCCCCCCCCccc...
    .......ggcccccccccc......
""").at(-1, 3)

BACK_OF_HEAD = grid("""
    ...LL.............LL....
    ..GLLL...........LLLG...
    ..GGLLL.........LLLGG...
    ..GGGLLL.......LLLGGG...
    ..gGGGLLLTLLTLLTLGGGg...
    ..gGGGLLLTLLTLLTLLGGg...
    ..gGGGGLLTLLTLLTLGGGGG..
    .ggGGGGGGTGGTGGTGGGGGGG.
    .gGGGGGGGGGGTGGGGGGGGGG.
    .TTTTGGGGGGGTGGGGGGTTTT.
    ggGGGGGGGGGGGGGGGGGGGGGG
    .TTTGGGGGTTTTTTTGGGGTTT.
    ggGGGGGGGGGGGGGGGGGGGGGg
    .ggGGGGGGGTTTTTGGGGGGgg.
    ..gggGGGGGGGGGGGGGGggg..
    ....ggggGGGGGGGGgggg....
    .......gggggggggg.......
""").at(-1, -1)

EARS_UP = grid("""
    ..LL.............LL.
    .GLLL...........LLLG
    .GPPLL.........LLPPG
    .GPPPLL.......LLPPPG
    .GPPCG..........GCPG
    .gGCG............GGG
""").at(0, -1)

EAR_FLICKED = grid("""
    ..................LL.
    .GLL.............LLLG
    .GPLLL..........LLPPG
    .GPPPLLL.......LLPPPG
    ..GPPCG..........GCPG
    ..gGCG............GGG
""").at(-1, -1)

EARS_FLAT = grid("""
    GLL....................LLG
    GPLLL................LLLPG
    .GPPLLL............LLLPPG.
    .GPPPCGL...........LCPPPG.
    ..gPCG..............GCPG..
    ...gG................GG...
""").at(-2, 0)

EARS_DROOPING = grid("""
    .....LLL..............LLL.....
    ...LLLLLLL..........LLLLLLL...
    .LLLGGGGGGL.........LGGGGGLLL.
    LLGGgPPPG.............GPPgGGLL
    GGgPPPPCG..............CPPPgGG
    Gg..gPCG...............GPg..gG
""").at(-4, 2)

# Each is the left eye; the right eye is the same, ten pixels along.
OPEN, HALF_SHUT, SHUT, BLISSFUL = strip("""
    .EEE.  .....  .....  .....
    EWWEE  .....  .....  .....
    EWEEE  EEEEE  .....  .EEE.
    EEEIE  EWEEE  E...E  E...E
    .EII.  .EII.  .EEE.  .....
""")

PLEADING, DOWNCAST, LOOKING_AHEAD = strip("""
    .EEE.  .....  .EEE.
    EWWEE  ..EEE  EEWWE
    EWWEE  EEWWE  EEEWE
    EEEWE  EEWEE  EIEEE
    EIIIE  EEIIE  .IIE.
    .EEE.  .555.  .....
""")

INTENT, WIDE = strip("""
    .....  .EEE.
    EEEEE  EWWWE
    EEWWE  EWEWE
    EIEEE  EWWWE
    .IIE.  .EEE.
""")

SMILE, GRIN, TONGUE, GASP, YAWN = strip("""
    .....  .....  .....  .....  .....
    t.t.t  t.t.t  t.t.t  ..t..  .ttt.
    .t.t.  .tNt.  .tNt.  .tPt.  tEEEt
    .....  ..P..  ..NN.  ..t..  tNPNt
    .....  .....  ..NN.  .....  .ttt.
""")

FROWN, MEOW, CHEWING = strip("""
    .....  .....  .....
    ..t..  t.t.t  ..t..
    .t.t.  .ttt.  .ttt.
    .....  .tNt.  .....
    .....  ..t..  .....
""")

AJAR, PANTING, LOLLING = strip("""
    .....  .....  .....
    t.t.t  t.t.t  t.t.t
    .tEt.  .tEt.  .tEt.
    .tNt.  .NNN.  .NNN.
    .....  .NPN.  .NPN.
    .....  .###.  #NPN#
    .....  .....  .###.
""")

# The jaw drops below the chin, so it brings its own outline.
GAPING = grid("""
    ...ttttt...
    ..tWEEEWt..
    ..tEEEEEt..
    ..tEENEEt..
    ..tENPNEt..
    #cCtNNNtCc#
    .#cCCCCCc#.
    ..#######..
""").at(-3, 0)


def head(eyes: Art = OPEN, mouth: Art = SMILE, ears: Art = EARS_UP) -> Art:
    """Return the outlined head, with its chin on row 15."""
    return stack(
        silhouette(SKULL, ears), eyes.at(5, 6), eyes.at(15, 6), mouth.at(10, 11)
    )


def turned_head(
    eyes: Art = LOOKING_AHEAD, mouth: Art = SMILE, ears: Art = EARS_UP
) -> Art:
    """Return the head three quarters on. The far eye loses a column."""
    far_eye = Art({(x - (x > 1), y): i for (x, y), i in eyes.inks.items() if x != 1})
    return stack(
        silhouette(TURNED_SKULL, ears.at(1, 0)),
        eyes.at(8, 6),
        far_eye.at(18, 6),
        mouth.at(13, 11),
    )


def without_spikes(fur: Art) -> Art:
    """Drop the pixels that a step has stranded at the end of a row."""
    return Art(
        {
            (x, y): ink
            for (x, y), ink in fur.inks.items()
            if (x - 1, y) in fur.inks or (x + 1, y) in fur.inks
        }
    )


def tilted(upright: Art, dip: int, nose: int = NOSE) -> Art:
    """Tip a head forwards (1) or back (-1), without breaking up its eyes or mouth."""
    fur = {
        (x, y + dip * ((x > nose + 2) - (x < nose - 2))): ink
        for (x, y), ink in upright.inks.items()
        if ink != OUTLINE
    }
    return without_spikes(Art(fur)).outlined()
