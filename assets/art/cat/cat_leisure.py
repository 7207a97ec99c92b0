"""The cat at its ease: panting, yawning, nuzzling, settling down and basking."""

import cat_body as body
import cat_head as face
from cat_bed import BELLY
from cat_body import TAIL_BACK, TAIL_HOOKED, TAIL_UP
from cat_head import TURNED_NOSE, head, tilted, turned_head
from cat_hunger import LIMP_TAILS
from cat_limbs import GROUND, OPEN_PAW, leg, on_all_fours, tail, torso
from cat_palette import SHADED
from cat_poses import standing
from emotes import SMALL_HEART
from pixel_art import Art, grid, silhouette, stack

DROP = grid("""
    .5.
    .5.
    W55
    555
""").outlined("4")


def panting(breath: int) -> Art:
    mouth = (face.PANTING, face.LOLLING)[breath]
    seated = stack(body.SITTING, body.SITTING_FAR_LEG)
    return stack(
        # The back heaves, and the paws stay where they are.
        silhouette(
            LIMP_TAILS[0].at(4, 33), seated.at(13, 22), body.SITTING.at(12 + breath, 22)
        ),
        head(face.HALF_SHUT, mouth, face.EARS_FLAT).at(16, 8 + breath),
        DROP.at(42, 15 + 2 * breath),
    )


def nuzzling(lean: int, dip: int, eyes: Art, mouth: Art, flag: Art) -> Art:
    trunk = stack(flag.at(4 + lean, 12), torso(0, 0, 0).at(lean, 0))
    near_legs = [((x + lean, 30), (x, GROUND)) for x in (13, 27)]
    far_legs = [((x - 2, 30), (x, 34), (x, GROUND)) for x in (18, 32)]
    face_art = tilted(turned_head(eyes, mouth), dip, TURNED_NOSE)
    return stack(
        on_all_fours(trunk, near_legs, far_legs), face_art.at(23 + 2 * lean, 10 + dip)
    )


def sinking(rump: int, chest: int, flag: Art, face_art: Art) -> Art:
    """The legs fold as the body comes down."""
    trunk = stack(flag, torso(rump, (rump + chest) // 2, chest).at(-1, 0))
    near_legs = (
        ((12, 30 + rump), (14, GROUND)),
        ((27, 30 + chest), (27 + chest, GROUND)),
    )
    far_legs = (
        ((17, 30 + rump), (19, GROUND)),
        ((31, 30 + chest), (32 + chest, GROUND)),
    )
    return stack(on_all_fours(trunk, near_legs, far_legs), face_art)


def tucking_in(face_art: Art, wrap: Art) -> Art:
    return stack(body.CURLED.at(6, 21).outlined(), face_art, wrap.outlined())


def basking(breath: int, mouth: Art) -> Art:
    return stack(
        leg((14, 30), (9, 25), (6, 21), paw=OPEN_PAW).reinked(SHADED).outlined(),
        leg((24, 29), (21, 25), (18, 21), paw=OPEN_PAW).reinked(SHADED).outlined(),
        tail((9, 36), (3, 36), (-1, 35 - 2 * breath)).outlined(),
        silhouette(
            BELLY.at(8, 26),
            BELLY.at(8, 26 - breath).clipped_to(BELLY.at(8, 18)),
            leg((11, 31), (6, 30), (1, 27), paw=OPEN_PAW),
            leg((27, 31), (26, 25), (24, 19 - breath), paw=OPEN_PAW),
        ),
        tilted(head(face.BLISSFUL, mouth), 1).at(28, 21),
    )


def frames() -> dict[str, Art]:
    """Return each frame by name."""
    wide_open = head(face.SHUT, face.GAPING, face.EARS_FLAT)
    return {
        "pant0": panting(0),
        "pant1": panting(1),
        "yawn0": standing(head(face.HALF_SHUT, face.GASP), TAIL_UP),
        "yawn1": standing(head(face.SHUT, face.YAWN).at(0, -1), TAIL_BACK),
        "yawn2": standing(wide_open.at(-1, -2), TAIL_HOOKED),
        "yawn3": standing(head(face.HALF_SHUT, face.TONGUE).at(0, 1), TAIL_UP),
        "nuzzle0": nuzzling(0, 1, face.SHUT, face.SMILE, TAIL_UP),
        "nuzzle1": nuzzling(1, 1, face.SHUT, face.TONGUE, TAIL_HOOKED),
        "nuzzle2": stack(
            nuzzling(1, 0, face.BLISSFUL, face.TONGUE, TAIL_HOOKED),
            SMALL_HEART.at(34, 1),
        ),
        "nuzzle3": stack(
            nuzzling(1, -1, face.BLISSFUL, face.GRIN, TAIL_UP), SMALL_HEART.at(34, -1)
        ),
        "curl0": sinking(0, 1, TAIL_BACK.at(3, 12), head(face.HALF_SHUT).at(21, 10)),
        "curl1": sinking(1, 4, TAIL_BACK.at(3, 13), head(face.HALF_SHUT).at(21, 14)),
        "curl2": sinking(
            4, 4, tail((10, 31), (5, 32), (2, 29)), head(face.HALF_SHUT).at(21, 16)
        ),
        "curl3": tucking_in(
            head(face.HALF_SHUT).at(20, 18), tail((7, 34), (7, 36), (12, 36))
        ),
        "curl4": tucking_in(head(face.SHUT).at(20, 20), body.WRAPPED_TAIL.at(6, 33)),
        "bask0": basking(0, face.SMILE),
        "bask1": basking(1, face.GRIN),
    }
