"""The sheep's head: a face and topknot with interchangeable ears, eyes and mouths."""

from pixel_art import Art, grid, silhouette, stack, strip

FACE = grid("""
    ..fffffffffff..
    .fffffffffffff.
    fffFFFFFFFFFFFf
    fFFFFFFFFFFFFFF
    fFFFFFFFFFFFFFF
    fFFFFFFFFFFFFFF
    fFFFFFFFFFFFFFF
    fPPFFFLLLLLFFPP
    .fFFFLLLLLLLFF.
    .ffFFLLLLLLLFF.
    ..ffFLLLLLLLF..
    ....ffLLLLL....
""").at(0, 5)

TOPKNOT = grid("""
    ......WWWWW......
    ..WW.WWWWWCC.WW..
    .WWWWcWWCCCCcWCC.
    .WWWCCCCCCCCCCCC.
    .cWCCCCCCCCCCCCc.
    WCCCCcCCCCCcCCCCc
    cCCCccCCCCccCCCcc
    .ccc...ccc...ccc.
""").at(-1, -1)

# Each is the left ear; the right ear is its mirror image, partly behind the face.
LEVEL, PERKED, DROOPING = strip("""
    .......  .FF....  .......
    .......  FPFFF..  .......
    .......  fPPPFF.  .......
    ...FFFF  .fPPPFF  .....FF
    .FFFFFF  ..fffff  ...FFFF
    FFPPPPf  .......  ..FFPPf
    fPPPff.  .......  .FFPPf.
    .fff...  .......  .FPPf..
    .......  .......  ..ff...
""")

# Each is the left eye; the right eye is the same, seven pixels along.
OPEN, HALF_SHUT, SHUT, BLISSFUL, WIDE = strip("""
    .....  .....  .....  .....  .WWW.
    .EE..  .....  .....  .....  WWWWW
    EWEE.  .....  .....  .EE..  WWEEW
    EEEE.  EEEE.  E..E.  E..E.  WWEEW
    .EE..  .EE..  .EE..  .....  .WWW.
""")

CALM, BLEAT, CHEW_LEFT, CHEW_RIGHT = strip("""
    .H.H.  .H.H.  .H.H.  .H.H.
    ..H..  ..H..  ..H..  ..H..
    ..H..  .HNH.  ..H..  ..H..
    .....  ..N..  .H...  ...H.
""")


def head(
    eyes: Art = OPEN, mouth: Art = CALM, ears: tuple[Art, Art] = (LEVEL, LEVEL)
) -> Art:
    """Return the outlined head, with its chin on row 16."""
    left_ear, right_ear = ears
    return stack(
        silhouette(left_ear.at(-7, 3), right_ear.mirrored().at(13, 3)),
        silhouette(FACE, TOPKNOT),
        eyes.at(3, 7),
        eyes.at(10, 7),
        mouth.at(6, 12),
    )
