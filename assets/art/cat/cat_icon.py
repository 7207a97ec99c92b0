"""The tray icon: the cat's face from the front, redrawn to fill 32 x 32 pixels."""

from pixel_art import Art, grid, silhouette, stack

ICON_SIZE = (32, 32)

LEFT_HALF = grid("""
    ...LL..........
    ..LLLL.........
    ..GLLLL........
    ..GPPLLL.......
    ..GPPPLLL......
    ..GPPPPLLL.....
    ..GPPPPGLLLLLLT
    ..GPPCGLLLTTLLT
    ..GGCGGLLLTTLLT
    ..GGGGGGLLTTLLT
    ..GGGGGGGGGGLLT
    .GGGGGGGGGGGGGG
    .GGGGGGGGGGGGGG
    .GGGGGGGGGGGGGG
    TTTGGGGGGGGGGGG
    GGGGGGGGGGGGGGG
    GGGGGGGGGGGGGGC
    TTTGGGGGGGGGGCC
    gGGGGGGGGGGGCNN
    gGGPPPGGGCCCCCN
    .gGGGGGCCCCtCCt
    .ggGGCCCCCCCttC
    ..ggcCCCCCCCCCC
    ...gccCCCCCCCCC
    .....cccCCCCCCC
    ........ccccccc
""")

EYE = grid("""
    .EEEE.
    EWWEEE
    EWWEEE
    EEEEEE
    EEEIIE
    .EIII.
""")


def icon() -> Art:
    """Return the face. Its outline shows on light panels and its fur on dark ones."""
    fur = silhouette(LEFT_HALF, LEFT_HALF.mirrored().at(15, 0))
    return stack(fur, EYE.at(5, 12), EYE.at(19, 12)).at(1, 3)
