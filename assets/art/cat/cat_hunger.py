"""The cat asking for food, going without it, and eating."""

import cat_body as body
import cat_head as face
from cat_body import TAIL_BACK, TAIL_HOOKED, TAIL_UP
from cat_head import head, tilted
from cat_palette import SHADED
from cat_poses import LEG_TOP, far, near
from pixel_art import Art, grid, silhouette, stack, strip

# Limp at the wrist.
RAISED_PAW = grid("""
    .........GCC..
    GGGG..GGGCCCC.
    GGGGTGGTGGCCCC
    gGGGTGGTggcCCC
    .gGGTGgg...cCc
    ..ggTg........
""")

LIMP_TAILS = strip("""
    ...........  .CC........
    ...........  CCCC.......
    .CCGTTGGTTG  cCCGTTGGTTG
    CCCGTTGGTTG  .cGGTTGGTTG
    .ccgTTggTTg  ...gTTggTTg
""")

SMALL_SIGH, SIGH = strip("""
    .......  ...WW..
    .......  .WWWWW.
    .WW....  WWWWWWW
    WWW5...  5WWWW55
    .55....  .55.55.
""")

CROUCHED_LEG = grid("""
    GGGGGGG......
    gGGGGTGGGCCC.
    .gGGGTGGGCCCC
    ..gggTgggcccc
""")


def begging(face_art: Art, lift: int, tail: Art) -> Art:
    return stack(
        RAISED_PAW.reinked(SHADED).at(26, 22 - lift // 2).outlined(),
        silhouette(tail.at(6, 23), body.ON_HAUNCHES.at(13, 21)),
        face_art.at(15, 5),
        near(RAISED_PAW).at(21, 26 - lift),
    )


def moping(eyes: Art, mouth: Art, slump: int, tail: Art) -> Art:
    torso = stack(body.SITTING, body.SITTING_FAR_LEG)
    # The right eye is mirrored, so that both lids slope outwards.
    face_art = stack(
        head(stack(), mouth, face.EARS_DROOPING),
        eyes.at(5, 6),
        eyes.mirrored().at(15, 6),
    )
    return stack(
        silhouette(tail.at(4, 33), torso.at(13, 22)), face_art.at(16, 10 + slump)
    )


def eating(face_art: Art, tail: Art) -> Art:
    return stack(
        far(body.LEG.at(15, LEG_TOP)),
        silhouette(
            tail.at(4, 9),
            body.BOWING.at(9, 20),
            body.LEG.at(10, LEG_TOP),
            CROUCHED_LEG.at(22, 34),
        ),
        face_art.at(24, 20),
    )


def frames() -> dict[str, Art]:
    """Return each frame by name."""
    pleading = head(face.PLEADING)
    return {
        "beg0": begging(pleading, 0, TAIL_UP),
        "beg1": begging(head(face.PLEADING, face.MEOW).at(0, -1), 2, TAIL_HOOKED),
        "beg2": begging(tilted(pleading, -1), 1, TAIL_BACK),
        "mope0": moping(face.DOWNCAST, face.FROWN, 0, LIMP_TAILS[1]),
        "mope1": stack(
            moping(face.SHUT, face.GASP, 1, LIMP_TAILS[0]),
            SMALL_SIGH.outlined("4").at(35, 27),
        ),
        "mope2": stack(
            moping(face.SHUT, face.FROWN, 2, LIMP_TAILS[0]),
            SIGH.outlined("4").at(39, 29),
        ),
        "eat0": eating(tilted(head(face.SHUT, face.MEOW), 1), TAIL_UP),
        "eat1": eating(tilted(head(face.SHUT, face.TONGUE), 1).at(0, 1), TAIL_HOOKED),
        "eat2": eating(tilted(head(face.BLISSFUL, face.CHEWING), 1).at(0, -1), TAIL_UP),
        "eat3": eating(tilted(head(face.BLISSFUL), 1).at(0, -2), TAIL_BACK),
    }
