"""The cat's tricks: a wave, a spin, a roll and a back flip."""

import math
from collections import Counter

import cat_body as body
import cat_head as face
from cat_bed import BELLY
from cat_body import TAIL_BACK, TAIL_HOOKED, TAIL_UP
from cat_head import head, tilted, turned_head, without_spikes
from cat_leisure import sinking
from cat_limbs import GROUND, OPEN_PAW, leg, on_all_fours, tail, torso
from cat_palette import SHADED
from cat_poses import about_face, airborne, far, standing
from pixel_art import OUTLINE, Art, Point, grid, silhouette, stack, strip

FROM_THE_FRONT, FROM_BEHIND = strip("""
    ..GGggccccccggGG..  .....LLLTTLLL.....
    .GGGGgccccccgGGGG.  ...LLLLLTTLLLLL...
    .TTGGCCCCCCCCGGTT.  ..LLTTTGGGGTTTLL..
    gGGGGCCCCCCCCGGGGg  .GGTTGGGGGGGGTTGG.
    TTTGGCCCCCCCCGGTTT  .GGGGGGGGGGGGGGGG.
    gGGGGGCCCCCCGGGGGg  TTTGGGGGGGGGGGGTTT
    gGGGGGCCCCCCGGGGGg  gGTTGGGGGGGGGGTTGg
    gGGGGGGCCCCGGGGGGg  gGGGGGGGGGGGGGGGGg
    .ggGGGGGccGGGGGgg.  gGGGGGGgccgGGGGGGg
    ..ggGGGgccgGGGgg..  .gGGGGGgccgGGGGGg.
    ...gGGG....gGGG...  ..gGGGg....gGGGg..
    ...TTTG....GTTT...  ..gGGG......gGGG..
    ...gGGG....gGGG...  ..gGGG......gGGG..
    ...gGGG....gGGG...  ..gGGG......gGGG..
    ...cCCC....cCCC...  ..cCCC......cCCC..
    ...cCCC....cCCC...  ..cCCC......cCCC..
""")

# Lying on its side, with its tummy or its back to the user.
TUMMY = grid("""
    .....LLTTLLTTLLTTLL.....
    ..LLLLLTTLLTTLLTTLLLLL..
    .LLGGGGGGGGTGGGGGGGGGGG.
    .GGGGGGGCCCCCCCCGGGGGGG.
    GTTGGGCCCCCCCCCCCCCCCCGG
    GGGGGCCCCCCCCCCCCCCCCCCC
    GGGGGCCCCCCCCCCCCCCCCCCC
    gTTGGcCCCCCCCCCCCCCCCccG
    gGGGGGccCCCCCCCCcccccGGG
    ggGGGGGGccccccccGGGGGGG.
    .ggggggggggTggggggggggg.
    ...ggggTTggTTggTTgggg...
""")
SOLES = ((10, 26), (10, 35), (22, 26), (22, 35))

BACK = grid("""
    .....LLTTLLTTLLTTLL.....
    ..LLLLLTTLLTTLLTTLLLLL..
    .LLGGGGTTGGTTGGTTGGGGGG.
    .GTTGGGGTGGGTGGGTGGGGGG.
    GGGTTGGGTGGGTGGGTGGGGGGG
    GGGGGGGGGGGGGGGGGGGGGGGG
    GGGTTGGGTGGGTGGGTGGGGGGG
    gGTTGGGGTGGGTGGGTGGGGGGG
    gGGGGGGTTGGTTGGTTGGGGGGG
    ggGGGGGTTGGTTGGTTGGGGGG.
    .ggggggTTggTTggTTgggggg.
    ...ggggTTggTTggTTgggg...
""")


def rotated(art: Art, degrees: int, centre: Point) -> Art:
    """Turn outlined art anticlockwise about `centre`, and renew its outline."""
    edge = {
        (x, y)
        for x, y in art.inks
        if not {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} <= art.inks.keys()
    }
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))

    def ink_at(x: float, y: float) -> str | None:
        point = (
            centre[0] + round(x * cos - y * sin),
            centre[1] + round(x * sin + y * cos),
        )
        return None if point in edge else art.inks.get(point)

    # Each pixel takes the commonest of several samples, which keeps edges smooth.
    samples = (0.0, -0.3, 0.3)
    inks = {}
    for x in range(-30, 30):
        for y in range(-30, 30):
            votes = Counter(ink_at(x + i, y + j) for i in samples for j in samples)
            if ink := votes.most_common(1)[0][0]:
                inks[x, y] = ink
    return without_spikes(Art(inks)).at(*centre).outlined()


def waving(face_art: Art, foreleg: Art, flag: Art) -> Art:
    return stack(
        foreleg.outlined(),
        silhouette(flag.at(6, 23), body.SITTING.at(13, 22)),
        face_art.at(13, 7),
    )


def chasing_tail() -> Art:
    """Bunched up in mid turn."""
    trunk = stack(tail((16, 25), (11, 23), (8, 19), (9, 15)), torso(0, -1, 0, 4))
    near_legs = (((17, 30), (14, GROUND)), ((28, 30), (31, 34)))
    far_legs = (((21, 30), (22, 34)), ((28, 30), (26, GROUND)))
    return stack(
        on_all_fours(trunk, near_legs, far_legs),
        turned_head(mouth=face.AJAR).at(22, 8),
    )


def facing_user() -> Art:
    return stack(
        tail((30, 28), (36, 27), (40, 23), (41, 18)).outlined(),
        FROM_THE_FRONT.outlined().at(15, 22),
        about_face(turned_head(mouth=face.GRIN).at(13, 9)).at(-2, 0),
    )


def facing_away() -> Art:
    flag = tail((23, 26), (17, 25), (11, 23), (8, 18))
    # The root of the tail blends into the rump.
    line = Art({(x, y): OUTLINE for x, y in flag.outlined().inks if x < 22})
    return stack(
        face.BACK_OF_HEAD.outlined().at(15, 8),
        FROM_BEHIND.outlined().at(15, 22),
        line,
        flag,
    )


def rolling(quarter: int) -> Art:
    """Over onto its side, onto its back, and onto its other side."""
    upright = face.BACK_OF_HEAD.outlined() if quarter == 2 else head(mouth=face.GRIN)
    face_art = rotated(upright, (-90, 180, -90)[quarter], (11, 9))
    lowest = max(y for _, y in face_art.inks)
    face_art = face_art.at((25, 23, 25)[quarter], 38 - lowest)
    flag = tail((9, 34), (4, 34), (1, (30, 35, 31)[quarter])).outlined()
    if quarter == 0:
        soles = [OPEN_PAW.at(*place).outlined() for place in SOLES]
        return stack(flag, TUMMY.at(7, 26).outlined(), face_art, *soles)
    legs = [((x + 2, 29), (x, (21, 23)[quarter - 1])) for x in (10, 22)]
    paws = [leg(*path, paw=OPEN_PAW) for path in legs]
    if quarter == 1:
        others = [paw.at(5, -1).reinked(SHADED).outlined() for paw in paws]
        return stack(flag, *others, silhouette(BELLY.at(7, 26), *paws), face_art)
    return stack(flag, far(*paws), BACK.at(7, 26).outlined(), face_art)


def springing() -> Art:
    trunk = stack(tail((14, 29), (9, 31), (5, 30), (2, 27)), torso(3, -2, -7, 2))
    near_legs = (((15, 31), (14, GROUND)), ((31, 23), (38, 23), (42, 19)))
    far_legs = (((19, 31), (19, GROUND)),)
    return stack(
        on_all_fours(trunk, near_legs, far_legs),
        tilted(head(face.LOOKING_AHEAD), -1).at(16, 4),
    )


def tumbling(degrees: int, height: int) -> Art:
    trunk = stack(TAIL_HOOKED.at(8, 12), torso(0, -1, 0, 4))
    near_legs = (((17, 29), (18, 33), (21, 34)), ((28, 29), (31, 32), (28, 34)))
    tucked = stack(on_all_fours(trunk, near_legs, ()), head(mouth=face.GRIN).at(17, 10))
    return rotated(tucked, degrees, (24, 23)).at(0, -height)


def frames() -> dict[str, Art]:
    """Return each frame by name."""
    merry = head(face.BLISSFUL, face.GRIN)
    paw_up = leg((31, 27), (37, 25), (39, 18), paw=OPEN_PAW)
    paw_out = leg((31, 27), (37, 26), (43, 21), paw=OPEN_PAW)
    turns = ((50, 9), (90, 14), (135, 17), (180, 18), (225, 17), (270, 14), (315, 10))
    return {
        "wave0": waving(head().at(1, 0), leg((31, 28), (35, 29), (37, 26)), TAIL_UP),
        "wave1": waving(tilted(head(mouth=face.GRIN), -1), paw_up, TAIL_HOOKED),
        "wave2": waving(tilted(merry, -1), paw_out, TAIL_BACK),
        "spin0": chasing_tail(),
        "spin1": facing_user(),
        "spin2": about_face(chasing_tail()),
        "spin3": facing_away(),
        "roll0": sinking(3, 4, TAIL_BACK.at(3, 15), head(mouth=face.GRIN).at(22, 17)),
        **{f"roll{quarter + 1}": rolling(quarter) for quarter in range(3)},
        "flip0": springing(),
        **{f"flip{n + 1}": tumbling(*turn) for n, turn in enumerate(turns)},
        "flip8": airborne(TAIL_UP).at(0, -3),
        "ta-da": standing(merry.at(0, -1), TAIL_HOOKED),
    }
