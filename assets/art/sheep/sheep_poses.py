"""Puts the sheep's parts together into frames."""

import sheep_fleece as fleece
import sheep_head as face
import sheep_legs as legs
from emotes import HEART, SMALL_HEART, SMALL_SNORE, SNORE
from pixel_art import Art, silhouette, stack, strip
from sheep_head import DROOPING_EARS, PERKED_EARS, head
from sheep_palette import FAR_SIDE

LEG_TOP = 30

GRASS, MOUTHFUL = strip("""
    ..V....  .......
    V.V..V.  ....VV.
    V.Vv.V.  ..VVv..
    vVVvVv.  vvv....
    .vvvvv.  ...vVV.
""")


def four_legs(far_hind: Art, far_fore: Art, hind: Art, fore: Art) -> Art:
    far_pair = silhouette(far_hind.at(13, 0), far_fore.at(27, 0)).reinked(FAR_SIDE)
    return stack(far_pair, silhouette(hind.at(9, 0), fore.at(23, 0))).at(0, LEG_TOP)


STANDING_LEGS = four_legs(legs.STRAIGHT, legs.STRAIGHT, legs.STRAIGHT, legs.STRAIGHT)


def tail(x: int, y: int) -> Art:
    return fleece.TAIL.outlined().at(x, y)


def torso(tail_lift: int = 0) -> Art:
    return stack(tail(3, 16 - tail_lift), fleece.STANDING.outlined())


def pitched_torso(dip: int, tail_lift: int = 0) -> Art:
    return stack(tail(3, 16 - dip - tail_lift), fleece.pitched(dip).outlined())


def far(*limbs: Art) -> Art:
    return silhouette(*limbs).reinked(FAR_SIDE)


def rooted(foreleg: Art) -> Art:
    """Outline a foreleg but for its shoulder, so that it grows out of the fleece."""
    limb = {(x, y): ink for (x, y), ink in foreleg.outlined().inks.items() if x > 0}
    return stack(foreleg.reinked({"F": "c", "f": "d"}), Art(limb))


def striding(step: int) -> Art:
    # Diagonal legs move together, half a stride apart from the other pair.
    leading = legs.STRIDE[step]
    following = legs.STRIDE[(step + 6) % len(legs.STRIDE)]
    return four_legs(leading, following, following, leading)


def walking(step: int) -> Art:
    body_bob = (0, 0, -1, -1, -1, 0)[step % 6]
    head_bob = (0, 0, 0, -1, -1, -1)[step % 6]
    return stack(
        striding(step),
        torso(tail_lift=-head_bob).at(0, body_bob),
        head().at(26, 8 + head_bob),
    )


def standing(face_art: Art, tail_lift: int = 0) -> Art:
    return stack(STANDING_LEGS, torso(tail_lift), face_art.at(26, 8))


def sitting(face_art: Art) -> Art:
    return stack(
        tail(6, 30),
        fleece.SEATED.outlined(),
        legs.FOLDED.outlined().at(33, 35).reinked(FAR_SIDE),
        legs.FOLDED.outlined().at(20, 35),
        face_art.at(20, 10),
    )


def sitting_up(face_art: Art, tail_lift: int = 0) -> Art:
    """Return the sheep on its haunches, without the forelegs that this leaves free."""
    return stack(
        tail(6, 31 - tail_lift),
        fleece.UPRIGHT.outlined(),
        legs.FOLDED.outlined().at(23, 35),
        face_art.at(16, 6),
    )


def sleeping(breath: int) -> Art:
    return stack(
        tail(3, 25),
        silhouette(fleece.LYING, fleece.LYING.at(0, -breath)),
        head(face.SHUT, ears=DROOPING_EARS).at(26, 21),
    )


def grazing(face_art: Art, dip: int, tail_lift: int = 0) -> Art:
    return stack(standing(face_art.at(0, dip), tail_lift), GRASS.at(37, 34))


def chewing(mouth: Art, wiggle: int) -> Art:
    munching = stack(head(mouth=mouth), MOUTHFUL.at(10, 11 + wiggle))
    return grazing(munching, 4)


def shaking(lean: int, ears: tuple[Art, Art]) -> Art:
    return stack(
        STANDING_LEGS,
        torso(lean).at(lean, 0),
        head(face.SHUT, ears=ears).at(25 - lean, 9),
    )


def puffed(eyes: Art) -> Art:
    return stack(
        STANDING_LEGS, fleece.PUFFED.outlined(), head(eyes, ears=PERKED_EARS).at(23, 10)
    )


def airborne(ears: tuple[Art, Art]) -> Art:
    far_pair = silhouette(legs.TRAILING.at(12, 30), legs.REACHING.at(33, 26))
    return stack(
        far_pair.reinked(FAR_SIDE),
        silhouette(legs.TRAILING.at(6, 28), legs.REACHING.at(28, 30)),
        torso(tail_lift=2).at(0, -2),
        head(face.OPEN, face.BLEAT, ears).at(26, 5),
    )


def landing() -> Art:
    return stack(
        legs.FOLDED.mirrored().outlined().at(3, 35),
        tail(3, 22),
        fleece.LYING.outlined(),
        legs.FOLDED.outlined().at(36, 35),
        head(face.SHUT, face.BLEAT, PERKED_EARS).at(26, 18),
    )


def dangling(kick: int) -> Art:
    return stack(
        silhouette(legs.STUBBY.at(18, 32 + kick), legs.STUBBY.at(27, 33 - kick)),
        fleece.DANGLING.outlined(),
        silhouette(legs.STUBBY.at(23, 25 - kick), legs.STUBBY.at(33, 24 + kick)),
        head(ears=DROOPING_EARS).at(23, 8),
    )


def frames() -> dict[str, Art]:
    """Return every frame, by the file name that pet.ron gives it."""
    one_ear_up = (face.PERKED, face.LEVEL)
    beaming = head(face.BLISSFUL, face.BLEAT)
    beaming_ears_up = head(face.BLISSFUL, face.BLEAT, PERKED_EARS)
    return {
        **{f"walk{step}": walking(step) for step in range(len(legs.STRIDE))},
        "idle0": standing(head()),
        "idle-blink": standing(head(face.SHUT)),
        "idle-ear": standing(head(ears=one_ear_up), tail_lift=2),
        "sit0": sitting(head()),
        "sit-ponder": sitting(head(face.HALF_SHUT, face.CHEW_LEFT)),
        "sit-blink": sitting(head(face.SHUT, face.CHEW_RIGHT)),
        "sleep0": sleeping(0),
        "sleep1": stack(sleeping(1), SMALL_SNORE.at(34, 12)),
        "sleep2": stack(sleeping(1), SNORE.at(38, 8)),
        "happy0": stack(sitting(beaming), SMALL_HEART.at(38, 6)),
        "happy1": stack(sitting(beaming_ears_up.at(1, -1)), HEART.at(39, 3)),
        "happy2": stack(sitting(beaming.at(1, 0)), HEART.at(39, 1)),
        "air0": airborne(PERKED_EARS),
        "air1": airborne(face.LEVEL_EARS),
        "squash": landing(),
        "held0": dangling(0),
        "held1": dangling(1),
        "graze0": grazing(head(face.SHUT, ears=DROOPING_EARS), 13),
        "graze1": grazing(head(face.SHUT, face.CHEW_RIGHT), 12, tail_lift=1),
        "graze2": chewing(face.CHEW_LEFT, 0),
        "graze3": chewing(face.CHEW_RIGHT, 1),
        "shake0": shaking(-1, (face.PERKED, face.DROOPING)),
        "shake1": shaking(2, (face.DROOPING, face.PERKED)),
        "puff0": puffed(face.WIDE),
        "puff1": puffed(face.SHUT),
    }
