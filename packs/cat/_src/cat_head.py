"""The cat's head: a skull with interchangeable ears, eyes and mouths."""

from pixel_art import Art, grid, silhouette, stack, strip

SKULL = grid("""
    .......LLTLLTLLT......
    ...GGGLLLTLLTLLTLGGG..
    .gGGGGGLLLLLTLLLGGGGG.
    .gGGGGGGGGGGGGGGGGGGG.
    ggGGGGGGGGGGGGGGGGGGGG
    TTTGGGGGGGGGCGGGGGGGGT
    ggGGGGGGGGGCCCGGGGGGGG
    TTTGGGGGGGCCNCCGGGGGGT
    ggGGPPGCCCCCCCCCCCGPPG
    .ggGGCCCCCCCCCCCCCCCC.
    ..ggccCCCCCCCCCCCCCc..
    ....ccccCCCCCCCCcc....
""").at(0, 4)

EARS_UP = grid("""
    ..LL..............LL..
    .GLLL............LLLG.
    .GPPLL..........LLPPG.
    .GPPPLL........LLPPPG.
    .GPPCGL.........LCPPG.
    .gGCGG...........GGGG.
""")

EAR_FLICKED = grid("""
    ...................LL..
    ..................LLLG.
    GLLL.............LLPPG.
    GPPLLL..........LLPPPG.
    .GPPPLLL.........LCPPG.
    .gGPCGG...........GGGG.
""").at(-1, 0)

EARS_FLAT = grid("""
    GLLL..................LLLG
    GPPLLLL............LLLLPPG
    .GPPPLLLL.........LLLPPPG.
    ..gPPCGG...........GGCPG..
    ...ggG...............GG...
""").at(-2, 2)

# Each is the left eye; the right eye is the same, ten pixels along.
OPEN, HALF_SHUT, SHUT, BLISSFUL, WIDE = strip("""
    .....  .....  .....  .....  .EEE.
    .EEE.  .....  .....  .....  EWWEE
    .WEE.  EEEEE  .....  .EEE.  EWEEE
    .EEE.  .EWE.  E...E  E...E  EEEIE
    .EIE.  .EIE.  .EEE.  .....  .EEE.
""")

SMILE, GRIN, TONGUE, GASP, YAWN = strip("""
    t.t.t  t.t.t  t.t.t  ..t..  .ttt.
    .t.t.  .tNt.  .tNt.  .tNt.  tEEEt
    .....  ..N..  .NNN.  ..t..  tNNNt
    .....  .....  .NN..  .....  .ttt.
""")


def head(eyes: Art = OPEN, mouth: Art = SMILE, ears: Art = EARS_UP) -> Art:
    """Return the outlined head, 22 x 16 inside its outline."""
    return stack(
        silhouette(SKULL, ears), eyes.at(5, 7), eyes.at(15, 7), mouth.at(10, 12)
    )
