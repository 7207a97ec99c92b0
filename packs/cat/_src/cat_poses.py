"""Puts the cat's parts together into frames."""

import cat_body as body
import cat_head as face
from cat_head import head
from cat_palette import FAR_SIDE
from emotes import HEART, SMALL_HEART, SMALL_SNORE, SNORE
from pixel_art import Art, silhouette, stack

LEG_TOP = 31


def far(*legs: Art) -> Art:
    return silhouette(*legs).reinked(FAR_SIDE)


def walking(step: int) -> Art:
    def leg(phase: int, x: int) -> Art:
        return body.STRIDE[(step + phase) % len(body.STRIDE)].at(x, LEG_TOP)

    # The head follows the body a frame late, which gives it weight.
    body_bob = (0, -1, -1, 0)[step % 4]
    head_bob = (0, 0, -1, -1)[step % 4]
    tail = body.TAILS[(0, 0, 1, 1, 2, 2, 1, 1)[step]]
    return stack(
        far(leg(0, 11), leg(4, 25)),
        silhouette(
            tail.at(4, 12 + body_bob),
            body.STANDING.at(10, 22 + body_bob),
            leg(4, 8),
            leg(0, 22),
        ),
        head().at(21, 8 + head_bob),
    )


def standing(face_art: Art, tail: int) -> Art:
    return stack(
        far(body.LEG.at(16, LEG_TOP), body.LEG.at(30, LEG_TOP)),
        silhouette(
            body.TAILS[tail].at(4, 12),
            body.STANDING.at(10, 22),
            body.LEG.at(11, LEG_TOP),
            body.LEG.at(25, LEG_TOP),
        ),
        face_art.at(21, 8),
    )


def sitting(face_art: Art, tail: int) -> Art:
    return stack(
        silhouette(body.TAILS[tail].at(6, 23), body.SITTING.at(13, 22)),
        face_art.at(15, 7),
    )


def grooming(face_art: Art, paw: Art) -> Art:
    return stack(sitting(face_art, 1), paw.outlined())


def sleeping(breath: int) -> Art:
    return stack(
        silhouette(body.CURLED.at(7, 23), body.CURLED.at(7, 23 - breath)),
        head(face.SHUT).at(20, 22),
        body.WRAPPED_TAIL.at(7, 33).outlined(),
    )


def stretching(face_art: Art, reach: int, tail: int) -> Art:
    return stack(
        far(body.LEG.at(14, LEG_TOP), body.REACHING_LEG.at(27 + reach, 35)),
        silhouette(
            body.TAILS[tail].at(3, 9),
            body.BOWING.at(8, 20),
            body.LEG.at(9, LEG_TOP),
            body.REACHING_LEG.at(22 + reach, 35),
        ),
        face_art,
    )


def airborne(tail: int) -> Art:
    trailing, reaching = body.STRIDE[4], body.STRIDE[7]
    return stack(
        far(trailing.at(11, 30), reaching.at(27, 28)),
        silhouette(
            body.TAILS[tail].at(4, 11),
            body.STANDING.at(10, 21),
            trailing.at(6, 29),
            reaching.at(23, 30),
        ),
        head(face.WIDE, face.GASP).at(21, 6),
    )


def landing() -> Art:
    return stack(
        far(body.STRIDE[0].at(27, LEG_TOP)),
        silhouette(
            body.TAILS[0].at(4, 15),
            body.STANDING.at(10, 25),
            body.STRIDE[3].at(7, LEG_TOP),
            body.STRIDE[0].at(22, LEG_TOP),
        ),
        head(face.SHUT, ears=face.EARS_FLAT).at(21, 15),
    )


def dangling(eyes: Art, sway: int) -> Art:
    return stack(
        body.HANGING_TAILS[sway].at(10, 28).outlined(),
        silhouette(
            body.SCRUFF.at(20, 1),
            body.DANGLING.at(17, 18),
            body.LIMP_PAW.at(19, 31 + sway),
            body.LIMP_PAW.at(27, 32 - sway),
        ),
        body.LIMP_PAW.at(20, 19).outlined(),
        body.LIMP_PAW.at(28, 19).outlined(),
        head(eyes, ears=face.EARS_FLAT).at(14, 3),
    )


def frames() -> dict[str, Art]:
    """Return every frame, by the file name that pal.json gives it."""
    purring = head(face.BLISSFUL, face.GRIN)
    licking = head(face.SHUT, face.TONGUE)
    washing = head(face.SHUT, ears=face.EAR_FLICKED)
    yawning = head(face.SHUT, face.YAWN, face.EARS_FLAT)
    return {
        **{f"walk{step}": walking(step) for step in range(len(body.STRIDE))},
        "idle0": standing(head(), 1),
        "idle1": standing(head(), 2),
        "idle2": standing(head(), 0),
        "idle-blink": standing(head(face.SHUT), 1),
        "idle-ear": standing(head(ears=face.EAR_FLICKED), 1),
        "sit0": sitting(head(), 1),
        "sit1": sitting(head(), 0),
        "sit-squint": sitting(head(face.HALF_SHUT), 1),
        "sit-blink": sitting(head(face.SHUT), 1),
        "sleep0": sleeping(0),
        "sleep1": stack(sleeping(1), SMALL_SNORE.at(29, 15)),
        "sleep2": stack(sleeping(1), SNORE.at(33, 11)),
        "happy0": stack(sitting(purring, 0), SMALL_HEART.at(39, 11)),
        "happy1": stack(sitting(purring.at(1, 0), 1), HEART.at(40, 7)),
        "happy2": stack(sitting(purring.at(1, 1), 2), HEART.at(40, 4)),
        "happy3": stack(sitting(purring.at(0, 1), 1), SMALL_HEART.at(40, 1)),
        "air0": airborne(0),
        "air1": airborne(1),
        "squash": landing(),
        "held0": dangling(face.HALF_SHUT, 0),
        "held1": dangling(face.HALF_SHUT, 1),
        "groom0": grooming(head(face.SHUT), body.PAW_AT_MOUTH.at(20, 20)),
        "groom1": grooming(licking.at(0, 1), body.PAW_AT_MOUTH.at(19, 20)),
        "groom2": grooming(washing.at(0, 2), body.PAW_AT_CHEEK.at(17, 15)),
        "groom3": grooming(washing.at(0, 1), body.PAW_AT_CHEEK.at(18, 18)),
        "stretch0": stretching(head(face.HALF_SHUT).at(21, 15), 0, 0),
        "stretch1": stretching(head(face.SHUT).at(20, 18), 3, 1),
        "stretch2": stretching(yawning.at(20, 17), 3, 2),
    }
