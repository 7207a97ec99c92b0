"""The cat asleep on its back, with its feet in the air."""

import cat_head as face
from cat_head import head, tilted
from cat_palette import SHADED
from emotes import SMALL_SNORE, SNORE
from pixel_art import Art, grid, silhouette, stack

BELLY = grid("""
    .........CCCCCC.........
    ......CCCCCCCCCCCC......
    ...GGGCCCCCCCCCCCCCC....
    .GGGGGGCCCCCCCCCCCCCCC..
    .GGGGGGGCCCCCCCCCCCCCCC.
    GGGGGGGGcCCCCCCCcGGGGGG.
    TTGGGGGGGcccccccGGGGGGG.
    gTTGGGGGGGGGGGGGGGGGGGG.
    gGGGGGGTGGGTGGGTGGGGGGG.
    ggGGGGTTGGGTTGGTTGGGGGG.
    .gggggTTgggTTggTTgggggg.
    ...gggTTgggTTggTTgggggg.
""")

HIND_LEG = grid("""
    .CCC.....
    CPCPC....
    CCCCC....
    CPPPC....
    cCPCcG...
    .ccGGGG..
    ..gGGTGG.
    ..gTTGGGG
    ...GGGGGG
""")

CURLED_PAW = grid("""
    .CCGG..
    CCCCGG.
    CCCgGTG
    cCc.gTG
    .....gg
""")

TAIL = grid("""
    GG..............
    GGG.......CCC...
    gGTTLLTTLLCCCC..
    .gTTGGTTGGcCCC..
    ...gggTTgggcc...
""")


def dozing(breath: int, mouth: Art) -> Art:
    return stack(
        HIND_LEG.reinked(SHADED).at(10, 19 - breath // 2).outlined(),
        silhouette(
            BELLY.at(6, 26),
            # Only the tummy rises.
            BELLY.at(6, 26 - breath).clipped_to(BELLY.at(6, 18)),
            HIND_LEG.at(4, 21),
        ),
        tilted(head(face.SHUT, mouth), 1).at(23, 21),
        CURLED_PAW.at(17, 24 - breath).outlined(),
        TAIL.at(5, 33).outlined(),
    )


def frames() -> dict[str, Art]:
    """Return each frame by name."""
    return {
        "bed0": dozing(0, face.SMILE),
        "bed1": stack(dozing(1, face.SMILE), SMALL_SNORE.at(31, 14)),
        "bed2": stack(dozing(2, face.GRIN), SNORE.at(35, 10)),
    }
