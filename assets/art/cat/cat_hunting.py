"""The cat after a toy: watching, crouching, pouncing, batting and giving up."""

import cat_head as face
from cat_body import TAIL_BACK, TAIL_HOOKED, TAIL_UP
from cat_head import TURNED_NOSE, head, tilted, turned_head
from cat_limbs import (
    GROUND,
    OPEN_PAW,
    Path,
    leg,
    leg_in_front,
    on_all_fours,
    tail,
    torso,
)
from cat_palette import SHADED
from cat_poses import about_face, sitting, standing
from pixel_art import Art, grid, stack

QUESTION_MARK = grid("""
    .WWWW.
    WW..WW
    ....WW
    ...WW.
    ..WW..
    ..55..
    ......
    ......
    ..WW..
    ..55..
""")

# The air that a paw has just cut.
SWISH = grid("""
    W....
    .WW..
    ..WW.
    ..WW.
    ...WW
    ...WW
    ...WW
    ..WWW
    ..WW.
    .WWW.
    .WW..
""")


def crouching(sway: int, lift: int, flag: Art) -> Art:
    """The hind paws tread in turn as the rump sways, and the head keeps still."""
    trunk = stack(flag.at(4 + sway, 8 + lift), torso(lift - 4, 0, 5).at(sway, 0))
    hind = ((13 + sway, 28), (11 + sway, 33), (13, GROUND - (sway > 0)))
    far_hind = ((17 + sway, 29), (16, 33), (18, GROUND - (sway < 0)))
    return stack(
        on_all_fours(
            trunk,
            (hind, ((26, 33), (28, GROUND), (35, GROUND))),
            (far_hind, ((32, 34), (36, GROUND), (41, GROUND))),
        ),
        turned_head().at(24, 18),
    )


def pouncing(reach: int) -> Art:
    trunk = stack(
        tail((13, 27), (8, 25), (5, 22 + reach), (3, 17 + 2 * reach)),
        torso(2, 0, -4, 1).at(1, 0),
    )
    hind = ((16, 31), (13, 35), (8 - reach, 35))
    far_hind = ((21, 31), (21, 34), (17 - reach, 35))
    far_paw = leg((37, 21), (42, 18), (45 + reach, 13 - reach), paw=OPEN_PAW)
    near_paw = leg((33, 26), (39, 25), (44 + reach, 21 - reach), paw=OPEN_PAW)
    eager = turned_head(mouth=face.AJAR)
    return stack(
        far_paw.reinked(SHADED).outlined(),
        on_all_fours(stack(near_paw, trunk), (hind,), (far_hind,)),
        tilted(eager, -1, TURNED_NOSE).at(18, 4),
    )


def batting(
    face_art: Art, lean: int, flag: Art, foreleg: Path, paw: Art | None = None
) -> Art:
    """The chest dips as the cat leans in, and three paws stay planted."""
    chest = lean // 2
    trunk = stack(flag.at(4 + lean, 12), torso(0, chest // 2, chest).at(lean, 0))
    hind = ((13 + lean, 30), (13, GROUND))
    far_legs = (((18 + lean, 30), (18, GROUND)), ((29 + lean, 30), (31, GROUND)))
    return stack(
        on_all_fours(trunk, (hind,), far_legs),
        face_art,
        leg_in_front(*foreleg, paw=paw),
    )


def watching(flag: Art, mouth: Art, crane: int) -> Art:
    eager = turned_head(mouth=mouth)
    return sitting(tilted(eager, -1, TURNED_NOSE).at(1 + crane, 1 - crane), flag)


def wondering(dip: int, flag: Art, mark: Art) -> Art:
    face_art = tilted(head(face.OPEN, face.GASP, face.EAR_FLICKED), dip)
    return stack(
        standing(face_art.at(dip, 1), flag), mark.outlined("4").at(13, 2 + dip)
    )


def frames() -> dict[str, Art]:
    """Return each frame by name."""
    keen = turned_head()
    lunging = tilted(turned_head(mouth=face.AJAR), 1, TURNED_NOSE)
    # Perch shows these as they are when the cat faces left, so the mark stays readable.
    puzzled = {}
    for name, dip, flag in (("puzzled0", -1, TAIL_HOOKED), ("puzzled1", 1, TAIL_UP)):
        puzzled[name] = wondering(dip, flag, QUESTION_MARK)
        backwards = wondering(dip, flag, QUESTION_MARK.mirrored())
        puzzled[f"{name}-left"] = about_face(backwards)
    return {
        "crouch0": crouching(-1, 0, TAIL_HOOKED),
        "crouch1": crouching(0, 1, TAIL_UP),
        "crouch2": crouching(1, 0, TAIL_BACK),
        "pounce0": pouncing(0),
        "pounce1": pouncing(1),
        "bat0": batting(keen.at(21, 8), 0, TAIL_UP, ((27, 30), (32, 31), (36, 29))),
        "bat1": batting(
            keen.at(17, 6), -1, TAIL_HOOKED, ((29, 28), (36, 27), (41, 22)), OPEN_PAW
        ),
        "bat2": stack(
            batting(lunging.at(24, 11), 4, TAIL_BACK, ((34, 32), (40, 34), (46, 35))),
            SWISH.at(49, 22),
        ),
        "bat3": batting(
            keen.at(25, 12), 4, TAIL_BACK, ((32, 32), (37, 35), (42, GROUND))
        ),
        "bat4": batting(keen.at(23, 9), 2, TAIL_UP, ((29, 31), (32, 33), (35, 34))),
        "watch0": watching(TAIL_UP, face.SMILE, 0),
        "watch1": watching(TAIL_BACK, face.SMILE, 0),
        "watch2": watching(TAIL_UP, face.AJAR, 1),
        "watch3": watching(TAIL_BACK, face.SMILE, 1),
        **puzzled,
    }
