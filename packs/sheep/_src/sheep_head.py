"""The sheep's head: a face and topknot with interchangeable ears, eyes and mouths."""

from pixel_art import Art, grid, silhouette, stack, strip

FACE = grid("""
    ..fffffffffffff..
    .fffffffffffffff.
    fffffffffffffffff
    ffFFFFFFFFFFFFFFF
    fFFFFFFFFFFFFFFFF
    fFFFFFFFFFFFFFFFF
    fFFFFFFFFFFFFFFFF
    fFFFFFFFLLLFFFFFF
    fFPPFFLLLLLLLLFPP
    ffFFFLLLLLLLLLLFF
    .ffFFLLLLLLLLLLF.
    ..ffFLLLLLLLLLL..
    ...fffLLLLLLLL...
    .....ffFFFFFF....
""").at(0, 4)

TOPKNOT = grid("""
    .......WWWW........
    ...WW.WWWWWC.WWW...
    ..WWWWWWWCCCWWWCC..
    .WWWCCCCCCCCCCCCC..
    .WCCCCCCCCCCCCCCCC.
    CCCCCcCCCCCcCCCCCCc
    cCCCccCCCCCccCCCcc.
    .ccc..ccCcc..ccc...
    ...................
""").at(-1, -1)

# Each is the left ear; the right ear is its mirror image, partly behind the face.
LEVEL, PERKED, DROOPING = strip("""
    .......  FFF....  .......
    .......  FPFFF..  .......
    .......  fPPPFF.  .......
    ...FFFF  .fPPPFF  .....FF
    .FFFFFF  ..fffff  ...FFFF
    FFPPPPf  .......  ..FFPPf
    fPPPff.  .......  .FFPPf.
    .fff...  .......  .FPPf..
    .......  .......  .fff...
""")

# Each is the left eye; the right eye is the same, eight pixels along.
OPEN, HALF_SHUT, SHUT, BLISSFUL, WIDE, SCREWED_UP = strip("""
    .....  .....  .....  .....  .WWW.  .....
    .EEE.  .....  .....  .....  WWWWW  .....
    .WEE.  EEEEE  .....  .EEE.  WWEEW  .EE..
    .EEE.  .EWE.  E...E  E...E  WWEEW  ...EE
    .EEE.  .EEE.  .EEE.  .....  .WWW.  .EE..
""")

SMILE, BLEAT, CHEW_LEFT, CHEW_RIGHT = strip("""
    .HHH.  .HHH.  .HHH.  .HHH.
    ..H..  ..H..  ..H..  ..H..
    HH.HH  .HNH.  HHH..  ..HHH
    .....  ..N..  .....  .....
""")


def head(
    eyes: Art = OPEN, mouth: Art = SMILE, ears: tuple[Art, Art] = (LEVEL, LEVEL)
) -> Art:
    """Return the outlined head. The face is 17 x 18 from the top of the topknot."""
    left_ear, right_ear = ears
    return stack(
        silhouette(left_ear.at(-7, 3), right_ear.mirrored().at(15, 3)),
        silhouette(FACE, TOPKNOT),
        eyes.at(3, 7),
        eyes.at(11, 7),
        mouth.at(7, 13),
    )
