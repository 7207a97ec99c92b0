"""The cat at its laptop."""

import cat_body as body
import cat_head as face
from cat_body import TAIL_BACK, TAIL_UP
from cat_head import head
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


def typing(step: int) -> Art:
    paws = (PAW_DOWN, PAW_UP)
    tail = (TAIL_UP, TAIL_BACK)[step // 2]
    text = [LINES[(step + row) % len(LINES)].at(37, 27 + 2 * row) for row in range(3)]
    return stack(
        silhouette(LAPTOP.at(27, 25), *text),
        paws[1 - step % 2].reinked(SHADED).at(19, 25).outlined(),
        silhouette(tail.at(1, 23), body.ON_HAUNCHES.at(7, 21)),
        head(face.LOOKING_AHEAD).at(11, 6 + step // 2),
        near(paws[step % 2]).at(15, 26),
    )


def frames() -> dict[str, Art]:
    """Return each frame by name."""
    return {f"typing{step}": typing(step) for step in range(len(LINES))}
