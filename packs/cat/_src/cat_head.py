"""The cat's head: a skull with interchangeable ears, eyes and mouths."""

from pixel_art import Art, grid, silhouette, stack, strip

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

# Each is the left eye; the right eye is the same, ten pixels along.
OPEN, HALF_SHUT, SHUT, BLISSFUL = strip("""
    .EEE.  .....  .....  .....
    EWWEE  .....  .....  .....
    EWEEE  EEEEE  .....  .EEE.
    EEEIE  EWEEE  E...E  E...E
    .EII.  .EII.  .EEE.  .....
""")

SMILE, GRIN, TONGUE, GASP, YAWN = strip("""
    .....  .....  .....  .....  .....
    t.t.t  t.t.t  t.t.t  ..t..  .ttt.
    .t.t.  .tNt.  .tNt.  .tPt.  tEEEt
    .....  ..P..  ..NN.  ..t..  tNPNt
    .....  .....  ..NN.  .....  .ttt.
""")


def head(eyes: Art = OPEN, mouth: Art = SMILE, ears: Art = EARS_UP) -> Art:
    """Return the outlined head, with its chin on row 15."""
    return stack(
        silhouette(SKULL, ears), eyes.at(5, 6), eyes.at(15, 6), mouth.at(10, 11)
    )
