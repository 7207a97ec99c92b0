"""The cat's head: a skull with interchangeable ears, eyes and mouths."""

from pixel_art import OUTLINE, Art, grid, silhouette, stack, strip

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


def head(eyes: Art = OPEN, mouth: Art = SMILE, ears: Art = EARS_UP) -> Art:
    """Return the outlined head, with its chin on row 15."""
    return stack(
        silhouette(SKULL, ears), eyes.at(5, 6), eyes.at(15, 6), mouth.at(10, 11)
    )


def tilted(upright: Art, dip: int) -> Art:
    """Tip a head forwards (1) or back (-1), without breaking up its eyes or mouth."""
    fur = {
        (x, y + dip * ((x >= 15) - (x < 10))): ink
        for (x, y), ink in upright.inks.items()
        if ink != OUTLINE
    }
    # A step can strand the end of a row, which would show as a spike on the chin.
    joined = {
        (x, y): ink
        for (x, y), ink in fur.items()
        if (x - 1, y) in fur or (x + 1, y) in fur
    }
    return Art(joined).outlined()
