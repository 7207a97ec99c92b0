"""Puts the cat's parts together into its everyday frames."""

import cat_body as body
import cat_head as face
from cat_body import TAIL_BACK, TAIL_HOOKED, TAIL_UP
from cat_head import head
from cat_palette import FAR_SIDE
from emotes import HEART, SMALL_HEART, SMALL_SNORE, SNORE
from pixel_art import Art, silhouette, stack
from png_export import FRAME_SIZE

LEG_TOP = 31


def far(*legs: Art) -> Art:
    return silhouette(*legs).reinked(FAR_SIDE)


def near(limb: Art) -> Art:
    """Outline a limb to lie over the body. Its root, on the left, blends in."""
    return Art({(x, y): ink for (x, y), ink in limb.outlined().inks.items() if x > 1})


def about_face(frame: Art) -> Art:
    """Mirror a whole frame, as Perch does when the cat faces left."""
    edge = FRAME_SIZE[0] - 1
    return Art({(edge - x, y): ink for (x, y), ink in frame.inks.items()})


def walking(step: int) -> Art:
    # Diagonal legs move together, half a stride apart from the other pair.
    def leg(phase: int, x: int) -> Art:
        return body.STRIDE[(step + phase) % len(body.STRIDE)].at(x, LEG_TOP)

    # The head follows the body a frame late, which gives it weight.
    body_bob = (0, -1, -1, 0)[step % 4]
    head_bob = (0, 0, -1, -1)[step % 4]
    tail = (TAIL_BACK, TAIL_UP, TAIL_HOOKED, TAIL_UP)[step // 2]
    return stack(
        far(leg(0, 12), leg(4, 26)),
        silhouette(
            tail.at(4, 12 + body_bob),
            body.STANDING.at(10, 22 + body_bob),
            leg(4, 8),
            leg(0, 22),
        ),
        head().at(21, 8 + head_bob),
    )


def standing(face_art: Art, tail: Art) -> Art:
    return stack(
        far(body.LEG.at(16, LEG_TOP), body.LEG.at(30, LEG_TOP)),
        silhouette(
            tail.at(4, 12),
            body.STANDING.at(10, 22),
            body.LEG.at(11, LEG_TOP),
            body.LEG.at(25, LEG_TOP),
        ),
        face_art.at(21, 8),
    )


def sitting(face_art: Art, tail: Art) -> Art:
    torso = stack(body.SITTING, body.SITTING_FAR_LEG)
    return stack(silhouette(tail.at(6, 23), torso.at(13, 22)), face_art.at(15, 7))


def grooming(face_art: Art, paw: Art) -> Art:
    return stack(
        silhouette(TAIL_UP.at(6, 23), body.SITTING.at(13, 22)),
        face_art.at(15, 7),
        paw.outlined(),
    )


def sleeping(breath: int) -> Art:
    return stack(
        silhouette(body.CURLED.at(6, 21), body.CURLED.at(6, 21 - breath)),
        head(face.SHUT).at(20, 22),
        body.WRAPPED_TAIL.at(6, 33).outlined(),
    )


def stretching(face_art: Art, reach: int, tail: Art) -> Art:
    return stack(
        far(body.LEG.at(14, LEG_TOP), body.REACHING_LEG.at(27 + reach, 35)),
        silhouette(
            tail.at(3, 9),
            body.BOWING.at(8, 20),
            body.LEG.at(9, LEG_TOP),
            body.REACHING_LEG.at(22 + reach, 35),
        ),
        face_art,
    )


def airborne(tail: Art) -> Art:
    return stack(
        far(body.FLUNG_BACK.at(9, 30), body.FLUNG_FORWARD.at(31, 26)),
        silhouette(
            tail.at(4, 11),
            body.STANDING.at(10, 21),
            body.FLUNG_BACK.at(5, 28),
            body.FLUNG_FORWARD.at(26, 29),
        ),
        head(mouth=face.GASP).at(21, 6),
    )


def landing() -> Art:
    return stack(
        far(body.FLUNG_FORWARD.at(31, 32)),
        silhouette(
            TAIL_BACK.at(4, 17),
            body.STANDING.at(10, 27),
            body.FLUNG_BACK.at(6, 32),
            body.FLUNG_FORWARD.at(25, 32),
        ),
        head(face.SHUT, ears=face.EARS_FLAT).at(21, 18),
    )


def dangling(sway: int) -> Art:
    return stack(
        body.HANGING_TAILS[sway].at(10, 28).outlined(),
        silhouette(
            body.SCRUFF.at(15, 1),
            body.DANGLING.at(15, 16),
            body.LIMP_PAW.at(18, 31 + sway),
            body.LIMP_PAW.at(26, 32 - sway),
        ),
        body.LIMP_PAW.at(21, 23).outlined(),
        body.LIMP_PAW.at(29, 23).outlined(),
        head(face.HALF_SHUT).at(19, 7),
    )


def frames() -> dict[str, Art]:
    """Return each frame, by the file name that pet.ron gives it."""
    purring = head(face.BLISSFUL, face.GRIN)
    licking = head(face.SHUT, face.TONGUE)
    washing = head(face.SHUT, ears=face.EAR_FLICKED)
    yawning = head(face.SHUT, face.YAWN, face.EARS_FLAT)
    return {
        **{f"walk{step}": walking(step) for step in range(len(body.STRIDE))},
        "idle0": standing(head(), TAIL_UP),
        "idle1": standing(head(), TAIL_HOOKED),
        "idle2": standing(head(), TAIL_BACK),
        "idle-blink": standing(head(face.SHUT), TAIL_UP),
        "idle-ear": standing(head(ears=face.EAR_FLICKED), TAIL_UP),
        "sit0": sitting(head(), TAIL_UP),
        "sit1": sitting(head(), TAIL_BACK),
        "sit-squint": sitting(head(face.HALF_SHUT), TAIL_UP),
        "sit-blink": sitting(head(face.SHUT), TAIL_UP),
        "sleep0": sleeping(0),
        "sleep1": stack(sleeping(1), SMALL_SNORE.at(29, 14)),
        "sleep2": stack(sleeping(1), SNORE.at(34, 9)),
        "happy0": stack(sitting(purring, TAIL_BACK), SMALL_HEART.at(39, 8)),
        "happy1": stack(sitting(purring.at(1, 0), TAIL_UP), HEART.at(40, 5)),
        "happy2": stack(sitting(purring.at(1, 1), TAIL_HOOKED), HEART.at(40, 3)),
        "happy3": stack(sitting(purring.at(0, 1), TAIL_UP), SMALL_HEART.at(40, 1)),
        "air0": airborne(TAIL_BACK),
        "air1": airborne(TAIL_UP),
        "squash": landing(),
        "held0": dangling(0),
        "held1": dangling(1),
        "groom0": grooming(head(face.SHUT), body.PAW_AT_MOUTH.at(30, 19)),
        "groom1": grooming(licking.at(0, 1), body.PAW_AT_MOUTH.at(30, 18)),
        "groom2": grooming(washing.at(0, 2), body.PAW_AT_CHEEK.at(30, 15)),
        "groom3": grooming(washing.at(0, 1), body.PAW_AT_CHEEK.at(30, 18)),
        "stretch0": stretching(head(face.HALF_SHUT).at(21, 15), 0, TAIL_BACK),
        "stretch1": stretching(head(face.SHUT).at(20, 18), 3, TAIL_UP),
        "stretch2": stretching(yawning.at(20, 17), 3, TAIL_HOOKED),
    }
