"""The cat at its laptop."""

import cat_body as body
import cat_head as face
from cat_body import TAIL_BACK, TAIL_HOOKED, TAIL_UP
from cat_head import head, tilted
from cat_palette import SHADED
from cat_poses import near
from pixel_art import Art, grid, silhouette, stack, strip

LAPTOP = grid("""
    .........MMMMMMMMMMm
    .........MSSSSSSSSMm
    .........MSSSSSSSSMm
    .........MSSSSSSSSMm
    ........MSSSSSSSSMm.
    ........MSSSSSSSSMm.
    ........MSSSSSSSSMm.
    ........MSSSSSSSSMm.
    ........MMMMMMMMMMm.
    ..MMMMMMmmmmmmmmmm..
    .MkkMkkMkkMkkMkkM...
    MMMMMMMMMMMMMMMMm...
    mmmmmmmmmmmmmmmm....
""")

# The screen shows three of these at a time, and scrolls by one each frame.
LINES = strip("VV.PPP  .LLL.V  .V.WW.  PPPP..")

PAW_UP, PAW_DOWN = strip("""
    .............CCC.  .................
    GGGGGG......CCCCC  GGGGGG...........
    GGGGGGGG.GGGCCCCC  GGGGGGGG.........
    gGGGGTGGTGGGGcCc.  gGGGGTGGGT.......
    .ggGGTGGTGGggg...  .ggGGTGGTGGG.....
    ...ggTggTgg......  ...ggTGGTGGGGCC..
    .................  ......ggTgGGCCCC.
    .................  ..........ggCCCCC
    .................  ............cCCCc
    .................  .............ccc.
""")

PAW_FLUNG = grid("""
    .............CCC.
    ............CCCCC
    ...........GCCCCC
    GGGGGG...GGGGcCc.
    GGGGGGGGTGGGGg...
    gGGGGTGGTGGgg....
    .ggGGTGGTgg......
    ...ggTgg.........
""").at(0, -2)

PAW_TUCKED = grid("""
    GGGGG......
    GGGGGGGGC..
    gGGGGTGCCC.
    .ggGGTGCCCC
    ...ggTgcCCC
    ........cc.
""").at(0, 1)

LOOSE_KEY = grid("MM Mm").outlined("k")
FLYING_KEYS = (
    ((38, 20), (44, 12)),
    ((40, 15), (45, 17)),
    ((42, 11), (39, 21)),
    ((43, 9), (42, 18)),
)


def at_laptop(
    face_art: Art, near_paw: Art, far_paw: Art, tail: Art, scroll: int
) -> Art:
    text = [LINES[(scroll + row) % len(LINES)].at(37, 27 + 2 * row) for row in range(3)]
    return stack(
        silhouette(LAPTOP.at(27, 25), *text),
        far_paw.reinked(SHADED).at(19, 25).outlined(),
        silhouette(tail.at(1, 23), body.ON_HAUNCHES.at(7, 21)),
        face_art.at(11, 6),
        near(near_paw).at(15, 26),
    )


def typing(step: int) -> Art:
    paws = (PAW_DOWN, PAW_UP)
    tail = (TAIL_UP, TAIL_BACK)[step // 2]
    face_art = head(face.LOOKING_AHEAD).at(0, step // 2)
    return at_laptop(face_art, paws[step % 2], paws[1 - step % 2], tail, step)


def frenzy(step: int) -> Art:
    paws = (PAW_DOWN, PAW_FLUNG)
    tail = (TAIL_UP, TAIL_HOOKED, TAIL_UP, TAIL_BACK)[step]
    face_art = head(face.WIDE, face.AJAR, face.EARS_FLAT).at(1, 1 + step % 2)
    keys = [LOOSE_KEY.at(*place) for place in FLYING_KEYS[step]]
    return stack(
        at_laptop(face_art, paws[step % 2], paws[1 - step % 2], tail, step), *keys
    )


def waiting(eyes: Art, tail: Art) -> Art:
    face_art = tilted(head(eyes), -1).at(-1, -1)
    return at_laptop(face_art, PAW_TUCKED, PAW_TUCKED.at(1, 0), tail, 0)


def frames() -> dict[str, Art]:
    """Return each frame by name."""
    intent = head(face.LOOKING_AHEAD)
    return {
        **{f"typing{step}": typing(step) for step in range(len(LINES))},
        **{f"typing-fast{step}": frenzy(step) for step in range(len(LINES))},
        # Facing right, the cat has its right side to the user.
        "typing-left": at_laptop(intent.at(0, 1), PAW_UP, PAW_DOWN, TAIL_UP, 1),
        "typing-right": at_laptop(intent.at(0, 1), PAW_DOWN, PAW_UP, TAIL_UP, 3),
        "typing-ready": at_laptop(intent, PAW_UP, PAW_UP.at(0, -1), TAIL_UP, 0),
        "typing-pause0": waiting(face.PLEADING, TAIL_UP),
        "typing-pause1": waiting(face.PLEADING, TAIL_BACK),
        "typing-pause2": waiting(face.SHUT, TAIL_UP),
    }
