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

# Turned the way that the sheep is going.
FACE_AHEAD = grid("""
    ..fffffffffff....
    .fffffffffffff...
    ffffFFFFFFFFFFF..
    ffFFFFFFFFFFFFF..
    ffFFFFFFFFFFFFF..
    ffFFFFFFFFFFFFF..
    ffFFFFFFFFFFFFFF.
    ffFPPFFFFLLLLLLLL
    .ffFFFFFLLLLLLLLL
    .fffFFFFLLLLLLLLL
    ..fffFFFLLLLLLLL.
    ....fffffLLLLLL..
""").at(0, 5)

NAPE = grid("""
    .CCCCCCCCCCCCC.
    CCCCCCCCCCCCCCC
    CCCWWCCCCCCCCCC
    CCWCCCCCCCCCcCC
    CCCCCCCCCcccCCc
    cCCCCCCCCCCCCCc
    cCCcCCCCCCCCCcc
    .cccCCCcCCCccc.
    ..ccccccccccc..
    ....ccc.ccc....
""").at(0, 4)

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

LOOKING_UP, INTENT, SCREWED_UP = strip("""
    .EE..  .....  .....
    EEWE.  .....  EE...
    EEEE.  EEEE.  ..EE.
    .EE..  EEWE.  EE...
    .....  .EE..  .....
""")

AJAR, YAWN, TONGUE_OUT, LOLLING = strip("""
    .H.H.  .H.H.  .H.H.  .H.H.
    ..H..  .EEE.  ..H..  ..H..
    .EEE.  EEEEE  .EEE.  .EEE.
    .ENE.  EEEEE  .NNN.  .NNN.
    .....  ENNNE  .NPN.  .NPN.
    .....  .NNN.  .....  .NPN.
    .....  .....  .....  ..N..
""")

PERKED_EARS = (PERKED, PERKED)
LEVEL_EARS = (LEVEL, LEVEL)
DROOPING_EARS = (DROOPING, DROOPING)


def tipped(art: Art, dip: int, cheek: int) -> Art:
    """Tip a face forwards (1) or back (-1), with a step at column 4 and at `cheek`."""
    inks = {
        (x, y + dip * ((x >= cheek) - (x < 4))): ink for (x, y), ink in art.inks.items()
    }
    # A step can strand the end of a row, which would show as a spike.
    joined = [(x, y) for x, y in inks if (x - 1, y) in inks or (x + 1, y) in inks]
    return Art({point: inks[point] for point in joined})


def jaw(mouth: Art) -> Art:
    """Return the chin that a mouth needs, if it opens further than the face goes."""
    return mouth.outlined("L") if mouth is YAWN else stack()


def other_eye(eye: Art) -> Art:
    """Return the right eye. Only a screwed-up one is mirrored, as it has no glint."""
    return eye.mirrored() if eye is SCREWED_UP else eye


def head(
    eyes: Art = OPEN,
    mouth: Art = CALM,
    ears: tuple[Art, Art] = LEVEL_EARS,
    dip: int = 0,
) -> Art:
    """Return the outlined head, with its chin on row 16."""
    left_ear, right_ear = ears
    return stack(
        silhouette(
            left_ear.at(-7, 3 - 2 * dip), right_ear.mirrored().at(13, 3 + 2 * dip)
        ),
        silhouette(tipped(stack(FACE, TOPKNOT), dip, 10), jaw(mouth).at(6, 12)),
        eyes.at(3, 7 - dip),
        other_eye(eyes).at(10, 7 + dip),
        mouth.at(6, 12),
    )


def head_ahead(
    eyes: Art = OPEN,
    mouth: Art = CALM,
    ears: tuple[Art, Art] = LEVEL_EARS,
    dip: int = 0,
) -> Art:
    """Return the outlined head, with its muzzle pointing to the right."""
    near_ear, far_ear = ears
    return stack(
        far_ear.mirrored().at(12, 2 + dip).outlined(),
        near_ear.at(-6, 3 - dip).outlined(),
        tipped(stack(FACE_AHEAD, TOPKNOT), dip, 9).outlined(),
        eyes.at(4, 7),
        other_eye(eyes).at(10, 7 + dip),
        mouth.at(10, 13 + dip),
    )


def head_from_behind() -> Art:
    ears = silhouette(LEVEL.at(-7, 3), LEVEL.mirrored().at(15, 3))
    return stack(ears.reinked({"P": "F"}), silhouette(TOPKNOT, NAPE))
