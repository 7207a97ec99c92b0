"""The cat's torsos, legs and tails, without their outlines."""

from pixel_art import grid, strip

STANDING = grid("""
    ....LLTTLLTTLLLGGGGGGG...
    ..LLLLTTLLTTLLGGGGGGGGG..
    .GLLGGTTGGTTGGGGGGGGGGGG.
    GGGGGGTGGGTTGGggggcccccc.
    TTGGGGTGGGTGGGGgggcCCCccc
    GTTTGGGGGGTGGGGGGCCCCCCCC
    GGGGGGGGGGGGGGGGGGCCCCCCC
    gGGGGGGGGGGGGGGGGGCCCCCC.
    gGGGGGGGgGGGGGGGGGGCCCCc.
    .gGGGGGggggggggGGGGGCcc..
    ..ggggggcccccccggggccc...
""")

# One stride. In the first four poses the paw is planted and moves back two pixels
# a frame, which is the ground speed in pet.ron; in the rest it swings forward.
STRIDE = strip("""
    ....gGGGG...  ....gGGG....  ...gGGGG....  ...gGGGG....  ...gGGGG....  ...gGGGG....  ....gGGGG...  ....gGGGG...
    .....gGGG...  ....gGGG....  ...gGGGG....  ...gGGGG....  ..gGGGG.....  ...gGGGG....  ....gGGGG...  .....gGGGG..
    .....gGGGG..  ....gGGGG...  ...gGGGG....  ..gGGGG.....  .gGGGG......  ...gGGG.....  .....gGGG...  ......gGGG..
    ......gGGG..  .....gGGG...  ...gGGG.....  ..gGGG......  cCGGG.......  ..cCCG......  .....cCCC...  .......gCCC.
    ......gGGG..  .....gGGG...  ...gGGG.....  .gGGG.......  cCCC........  ..cCCC......  .....cCCC...  .......cCCC.
    .......cCCC.  .....cCCC...  ...cCCC.....  .cCCC.......  .cC.........  ............  ............  ........cC..
    .......cCCC.  .....cCCC...  ...cCCC.....  .cCCC.......  ............  ............  ............  ............
""")

LEG = grid("""
    gGGG
    gGGG
    gGGG
    gGGG
    gGGG
    cCCC
    cCCC
""")

FLUNG_BACK, FLUNG_FORWARD = strip("""
    .....GGGGG  GGGGG.....
    ....GGGGGG  GGGGGGG...
    ..GGGGGGGg  gGGGGGGCC.
    CCGGGGGgg.  .ggGGGCCCC
    CCCGggg...  ...gggcCCC
    cCc.......  .......cc.
""")

# The root of each is at the bottom right.
TAIL_BACK, TAIL_UP, TAIL_HOOKED = strip("""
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
    .LGGTTGGGGGGGCCCCGg.
    .GGGGggggGgGGGCCcc..
    GGGGGLLLGgtGGGGccc..
    TTTGGGGGGGtgGGGtcc..
    GGTTGGGGGGtTTTGtcc..
    gGGGGGGGGgtgGGGtgg..
    ggGGGGgtttgtGGGtg...
    .gggggtCCCtcCCCtd...
    ..ggggcCCCtcCCCtd...
""")

# Kept apart from SITTING because this leg is raised for washing.
SITTING_FAR_LEG = grid("""
    .gg..
    tggg.
    tTTT.
    tggg.
    tggg.
    tggg.
    tcccc
    tcccc
""").at(15, 8)

# Sitting up, which leaves both forelegs free.
ON_HAUNCHES = grid("""
    ......GGGGGGGGGGGG..
    ......GGgggccccccg..
    .....LGGGggccccccgg.
    .....TTGGGGCCCCCCGg.
    ....LGTTGGGCCCCCCGg.
    ....LGGGGGGCCCCCCGg.
    ...TTTGGGGGCCCCCCGg.
    ...LGTTGGGCCCCCCCGg.
    ..LLGGGGGGCCCCCCCCg.
    .LGGGggggGCCCCCCCCg.
    .GGGGLLLGgtCCCCCCCgg
    TTTGGGGGGGGtCCCCCcgg
    GGTTGGGGGGGtCCCCCcgg
    gGGGGGGGGGgtCCCCctgg
    ggGGGGGGttttcccctttg
    .ggggggtCCCCtcctcccc
    ..gggggcCCCCtcctcccc
""")

# The foreleg that washes: at the mouth, then over the cheek.
PAW_AT_MOUTH, PAW_AT_CHEEK = strip("""
    ........  ...CCC..
    ........  ..CCCCC.
    ........  ..cCCCC.
    ........  ...cCCG.
    .CCC....  ....gGGG
    CCCCC...  ....TTGG
    cCCCCG..  ....gGGG
    .ccGGGG.  ....TTGG
    ...TTGG.  ...gGGGg
    ..gGGGg.  ..gGGGg.
    ..gggg..  ..gggg..
""")

CURLED = grid("""
    .........LTTLLL.............
    ......LLLLTTLLLTTL..........
    ....LLLLLGTTGGGTTLLL........
    ...TTLLGGGGTGGGTTGGGGG......
    ..LGTTGGGGGTGGGGTGGGGGG.....
    .LLGGTTGGGGGGGGGGGGGGGGG....
    .LGGGGGGGGGGGGGGGGGGGGGGG...
    GGGGGGGggggGGGGGGGGGGGGGGG..
    TTTGGGGLLLGgGGGGGGGGGGGGGGG.
    GGTTGGGGGGGGgGGGGGGGGGGGGGG.
    GGGGGGGGGGGGgGGGgggggggggggg
    gGGGGGGGGGGGgggggggggggggggg
    ggGGGGGGGGGggggggggggggggggg
    .ggggggggggggggggggggggggggg
    .ggggggggggggggggggggggggggg
    ..gggggggggggggggggggggggggg
    ....gggggggggggggggggggggggg
""")

WRAPPED_TAIL = grid("""
    GG.................
    GGG................
    gGTTLLLTTLLLTTLCCC.
    .gTTGGGTTGGGTTGCCCC
    ...ggggTTgggTTgccc.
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
    gGGGGGGGGGGGGGG.
    TTTGGGGGGGGGGGG.
    gGGGGGGGGGGGGGG.
    gGGGGGGGGGGGGGG.
    TTTGGGGGGGGGGGG.
    .gGGGGGGGGGGGGG.
    .gGGGGGGGGGGGGG.
    .TTTGGGGGccccGG.
    .gGGGGGGGCCCCGG.
    .gGGGGGGGCCCCG..
    gGGGGGGGCCCCCG..
    TTTGGGGCCCCCCCG.
    gGGGGGGCCCCCCCG.
    gGGGGGGCCCCCCGG.
    .gGGGGGccccccGg.
    ..gGGGGgcccgGGg.
""")

SCRUFF = grid("""
    .......LLL.....
    ......LLLLG....
    .....LLTLGGg...
    ....LLTGGTGg...
    ...LLGTGGGTGg..
    ..LLGTGGGGGGGg.
    .LTTGGGGGGGGGGg
    .GGTTGGGGGGGGGg
    GGGGGGGGGGGGGGg
    TTTGGGGGGGGGGGg
    GGTTGGGGGGGGGGg
    GGGGGGGGGGGGGGg
    TTTGGGGGGGGGGGg
    gGGGGGGGGGGGGGg
    gGGGGGGGGGGGGGg
""")

LIMP_PAW = grid("""
    gGGG
    gGGG
    gGGG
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
