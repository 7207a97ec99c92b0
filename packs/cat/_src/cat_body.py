"""The cat's torsos, legs and tails, without their outlines."""

from pixel_art import grid, strip

STANDING = grid("""
    ....LLTTLLTTLLLGGGGGGG..
    ..LLLLTTLLTTLLGGGGGGGGG.
    .GLLGGTTGGTTGGGGGGGGGGGG
    GGGGGGTGGGTTGGgggggccccc
    TTGGGGTGGGTGGGGggggccccc
    GTTTGGGGGGTGGGGGGGCCCCCC
    GGGGGGGGGGGGGGGGGGCCCCCC
    gGGGGGGGGGGGGGGGGGGCCCCC
    gGGGGGGGgGGGGGGGGGGCCCC.
    .gGGGGGggggggggGGGGGCCc.
    ..ggggggcccccccggggccc..
""")

# One stride. In the first four poses the paw is planted and moves back two pixels
# a frame, which is the ground speed in pal.json; in the rest it swings forward.
STRIDE = strip("""
    ....gGGGG...  ....gGGG....  ...gGGGG....  ...gGGGG....  ...gGGGG....  ...gGGGG....  ....gGGGG...  ....gGGGG...
    .....gGGG...  ....gGGG....  ...gGGGG....  ...gGGGG....  ..gGGGG.....  ...gGGGG....  ....gGGGG...  .....gGGGG..
    .....gGGGG..  ....gGGGG...  ...gGGGG....  ..gGGGG.....  .gGGGG......  ...gGGG.....  .....gGGG...  ......gGGGG.
    ......gGGG..  .....gGGG...  ...gGGG.....  ..gGGG......  cCGGG.......  ..cCCG......  .....cCCC...  .......gGCC.
    ......gGGG..  .....gGGG...  ...gGGG.....  .gGGG.......  cCCC........  ..cCCC......  .....cCCC...  ........cCCC
    .......cCCC.  .....cCCC...  ...cCCC.....  .cCCC.......  .cC.........  ............  ............  ........cCC.
    .......cCCC.  .....cCCC...  ...cCCC.....  .cCCC.......  ............  ............  ............  ............
""")

LEG = grid("""
    gGGG.
    gGGG.
    gGGG.
    gGGG.
    gGGG.
    cCCC.
    cCCCC
""")

# From leaning back to curling forward. The root is at the bottom right.
TAILS = strip("""
    ..........  ...CC.....  .....CC...
    .CC.......  ..CCCC....  ...GCCCC..
    CCCC......  ..CCCc....  ..GGGCCc..
    cCCC......  .GGGc.....  ..TTGg....
    .GGGG.....  .TTT......  .GGT......
    ..TTT.....  .GGg......  .GGg......
    ..GGg.....  .GGg......  .TTT......
    ..GGg.....  .TTT......  .GGg......
    ..TTT.....  .GGg......  .GGg......
    ..GGGg....  .GGGg.....  .gGTT.....
    ..gGGT....  ..gGTT....  ..gTGG....
    ...gTTGG..  ...TTGGG..  ...gGGGG..
    ....gGGGG.  ....gGGGG.  ....gGGGG.
    ......ggg.  ......ggg.  ......ggg.
""")

SITTING = grid("""
    .......GGGGGGGGGGGG.
    ......GGgggcccccccg.
    .....LGGGggcccccccgg
    ....TTTGGGGCCCCCCCGg
    ...LLGTTGGGCCCCCCCGg
    ..LLGGGGGGGGCCCCCGGg
    ..TTTGGGGGGGCCCCCGGg
    .LGGTTGGGGGGGCCCGGg.
    .GGGGggggGgGGGCcggg.
    GGGGGLLLGgtGGGGtggg.
    TTTGGGGGGGtgGGGtTTT.
    GGTTGGGGGGtTTTGtggg.
    gGGGGGGGGgtgGGGtggg.
    ggGGGGgtttgtGGGtggg.
    .gggggtCCCtcCCCtcccc
    ..ggggcCCCtcCCCtcccc
""")

# The foreleg that washes: at the mouth, then over the cheek.
PAW_AT_MOUTH, PAW_AT_CHEEK = strip("""
    .........  ...CCC...
    .........  ..CCCCC..
    .........  ..cCCCC..
    .....CCC.  ..gGCC...
    ....CCCCC  .gGGG....
    ....cCCCC  .TTGG....
    ...gGGCc.  .gGGG....
    ..TTGGG..  gGGGG....
    gGGTGG...  gGGGG....
    gGGGg....  gGGG.....
    .ggg.....  .gg......
""")

CURLED = grid("""
    ........LLTTLLLTTLL.........
    .....LLLLLTTLLLTTLLLL.......
    ...LTTLLGGTTGGGTTGGGGGG.....
    ..LLGTTGGGGTGGGGTGGGGGGG....
    .LGGGGTGGGGTGGGGTGGGGGGGG...
    .GGGGGGGGGGGGGGGGGGGGGGGGG..
    GGGGGGGggggGGGGGGGGGGGGGGG..
    TTTGGGGLLLGgGGGGGGGGGGGGGGG.
    GGTTGGGGGGGGgGGGGGGGGGGGGGG.
    GGGGGGGGGGGGgGGGgggggggggggg
    gGGGGGGGGGGGgggggggggggggggg
    ggGGGGGGGGGggggggggggggggggg
    .ggggggggggggggggggggggggggg
    ..gggggggggggggggggggggggggg
    ....gggggggggggggggggggggggg
""")

WRAPPED_TAIL = grid("""
    GG..................
    GGG.............CCC.
    gGTTLLLTTLLLTTLCCCCC
    .gTTGGGTTGGGTTGGCCCc
    ...ggggTTgggTTggccc.
""")

BOWING = grid("""
    ...LLLTT..................
    .LLLLLTTLL................
    .GLGGTTGLLTT..............
    GGGGGTGGGGTTLL............
    TTGGGGGGGTTGLLLG..........
    GTTTGGGGGTGGGGGGGG........
    GGGGGGGGGGGGGGGGGGGG......
    gGGGGGGGGGGGGGGGGGGGGG....
    gGGGGGGgGGGGGGGGGGGGGGG...
    .gGGGGGggGGGGGGGGGGGGGGG..
    .gGGGGgcggGGGGGGGGGGGGGG..
    .gGGGg.ccggGGGGGGGGGGGGG..
    .gGGG....ccggGGGGGGGGGGG..
    .gGGG......ccggGGGGGGGGG..
    ............cccgggggggggg.
    ..............ccggggggggg.
""")

REACHING_LEG = grid("""
    GGGGGGTGGTGGCCC.
    gGGGGGTGGTGGCCCC
    .gggggTggTggcccc
""")

DANGLING = grid("""
    .GGGGGGGGGGGG.
    gGGgggccccccg.
    gGGGGGcccccGG.
    TTGGGGCCCCCGG.
    gGGGGGCCCCCGG.
    gGGGGCCCCCCGG.
    TTTGGCCCCCCGG.
    gGGGGCCCCCCCGG
    gGGGGCCCCCCCGG
    TTTGGCCCCCCCGG
    gGGGGGCCCCCCGG
    gGGGGGCCCCCGGG
    gGGGGGccccgGGg
    .gGGGGgccggGGg
""")

SCRUFF = grid("""
    ...LL...
    ..LLLG..
    ..LgLG..
    .LGgGGg.
    LGgGGgGg
    GGGGGGGG
""")

LIMP_PAW = grid("""
    gGGG
    gGGG
    gGGG
    cCCC
    cCCC
    .cC.
""")

HANGING_TAILS = strip("""
    ......gGG  ......gGG
    .....gGGG  .....gGGG
    ....TTGg.  .....TTg.
    ....GGg..  ....gGG..
    ...gGG...  ....gGG..
    CC.TTT...  ....TTT..
    CCGGGg...  ...gGGg..
    cCCGg....  ..CCGg...
    .cc......  .CCCC....
    .........  .cCc.....
""")
