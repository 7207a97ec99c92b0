"""Puts the frog's parts together into the cells of its sheets."""

import frog_body as body
import frog_head as face
from frog_body import (
    FIST,
    FLAT,
    GRASPING,
    HANGING,
    POINTING,
    SPLAYED,
    SPREAD,
    TRAILING,
    arm,
    creased,
    far,
    flipped,
    leg,
    paired,
)
from frog_head import Heads
from pixel_art import Art, silhouette, stack

# The row of the outline under the feet.
BASELINE = 45
HEAD = (10, 11)

NOTHING = Art({})

FRONT_LEG = leg(SPLAYED, (18, 37), (18, 39), (19, 42))
FRONT_ARM = arm(FIST, (15, 31), (12, 34), (12, 36))
NEAR_ARM = arm(FIST, (17, 31), (15, 34), (16, 36))
FAR_ARM = arm(FIST, (31, 31), (34, 33), (35, 35))
ON_KEYS = arm(HANGING, (15, 35), (14, 37), (18, 39))
OVER_KEYS = arm(HANGING, (15, 35), (13, 37), (17, 36))

# Foot, knee and ankle, the last two from under the hip. The planted foot moves
# back four pixels a frame.
STRIDE = (
    (body.HEEL_DOWN, (3, 39), (6, 42)),
    (FLAT, (2, 39), (2, 42)),
    (FLAT, (-1, 39), (-2, 42)),
    (body.TOES_DOWN, (-4, 39), (-7, 41)),
    (TRAILING, (-4, 39), (-8, 40)),
    (FLAT, (3, 37), (3, 39)),
)

# Elbow and wrist from the shoulder, swinging against the leg of the same side.
SWING = (
    ((-4, 2), (-6, 4)),
    ((-3, 2), (-4, 5)),
    ((-1, 3), (1, 5)),
    ((1, 3), (5, 3)),
    ((0, 3), (3, 4)),
    ((-2, 3), (-2, 5)),
)


def facing(head: Art, legs: Art, arms: Art, drop: int = 0, back: bool = False) -> Art:
    """The figure from the front or behind. All but the legs sink by `drop`."""
    torso, scarf = (
        (body.BACK, body.SCARF_BACK) if back else (body.FRONT, body.SCARF_FRONT)
    )
    trunk = creased(silhouette(legs, torso.at(0, drop)), arms.at(0, drop))
    return stack(trunk, scarf.at(0, drop), head.at(*HEAD).at(0, drop))


def turned(
    head: Art, legs: tuple[Art, Art], arms: tuple[Art, Art], drop: int = 0
) -> Art:
    """The figure facing right. Each pair is the near limb, then the far one."""
    trunk = stack(
        far(legs[1], arms[1].at(0, drop)), silhouette(body.TURNED.at(0, drop), legs[0])
    )
    return stack(
        creased(trunk, arms[0].at(0, drop)),
        body.SCARF_TURNED.at(0, drop),
        head.at(*HEAD).at(0, drop),
    )


def front(head: Art, back: bool = False) -> Art:
    return facing(head, paired(FRONT_LEG), paired(FRONT_ARM), back=back)


def standing(head: Art, near_arm: Art = NEAR_ARM, far_arm: Art = FAR_ARM) -> Art:
    legs = (
        leg(FLAT, (18, 38), (18, 39), (18, 42)),
        leg(FLAT, (27, 38), (27, 39), (27, 42)),
    )
    return turned(head, legs, (near_arm, far_arm))


def gesturing(head: Art, far_arm: Art, near_arm: Art = NEAR_ARM) -> Art:
    """The far arm stays in the light here, since it carries the meaning."""
    return stack(far_arm.outlined(), standing(head, near_arm, NOTHING))


def hip_joint(near_leg: Art, drop: int) -> Art:
    """The part of a leg that opens the torso's outline, so that the two are joined."""
    torso = body.TURNED.at(0, drop)
    line = {p: ink for p, ink in torso.outlined().inks.items() if ink == "#"}
    return Art(line).clipped_to(near_leg).reinked({"#": "g"})


def walking(head: Art, step: int, arms: tuple[Art, Art] | None = None) -> Art:
    """The arms swing, unless they are given."""
    drop = (-1, 0, -2)[step % 3]

    def stride(phase: int, x: int) -> Art:
        foot, knee, ankle = STRIDE[phase % len(STRIDE)]
        return leg(foot, (0, 38 + drop), knee, ankle).at(x, 0)

    def swing(phase: int, x: int) -> Art:
        return arm(FIST, (0, 0), *SWING[phase % len(SWING)]).at(x, 31)

    # Both legs pass behind the belly, which keeps its round shape from frame to frame.
    arms = arms or (swing(step, 18), swing(step + 3, 32))
    return stack(
        far(stride(step + 3, 23)),
        stride(step, 22).outlined(),
        turned(head, (NOTHING, NOTHING), arms, drop),
        hip_joint(stride(step, 22), drop),
    )


def marching(head: Art, step: int, back: bool = False) -> Art:
    """One of three frames: left foot up, both down, right foot up."""
    if step == 1:
        return facing(head, paired(FRONT_LEG), paired(FRONT_ARM), 1, back)
    legs = stack(
        leg(body.LIFTED, (18, 36), (17, 37), (18, 40)), flipped(FRONT_LEG).at(-1, 0)
    )
    arms = stack(
        arm(FIST, (15, 31), (12, 34), (11, 36)),
        flipped(arm(FIST, (15, 31), (13, 33), (15, 34))),
    )
    if step == 2:
        legs, arms = flipped(legs), flipped(arms)
    return facing(head, legs, arms, 0, back)


def portrait(head: Art) -> Art:
    shoulders = paired(arm(FIST, (15, 31), (12, 34), (12, 38)))
    figure = facing(head, NOTHING, shoulders)
    bust = Art({(x, y): ink for (x, y), ink in figure.inks.items() if y < 36})
    cut = Art(
        {(x, 36): "#" for (x, y), ink in bust.inks.items() if y == 35 and ink != "#"}
    )
    return stack(bust, cut).at(0, BASELINE - 36)


def seated(head: Art) -> Art:
    resting = arm(FIST, (17, 31), (13, 34), (12, 38))
    trunk = turned(head, (NOTHING, NOTHING), (resting, NOTHING), 5)
    near_leg = stack(
        body.shaded(body.stroke(4, (18, 42), (21, 42))), body.SOLE.at(20, 0)
    )
    return stack(creased(trunk, near_leg), body.SOLE.at(31, 0).outlined())


def landing(head: Art) -> Art:
    hind = paired(stack(body.HAUNCH.at(7, 36), SPLAYED.at(11, 42)))
    trunk = creased(body.FRONT.at(0, 5).outlined(), hind)
    arms = paired(arm(SPREAD, (12, 35), (7, 35), (5, 33)))
    return stack(
        arms.outlined(), trunk, body.SCARF_FRONT.at(0, 9), head.at(*HEAD).at(0, 9)
    )


def sleeping(head: Art, breath: int) -> Art:
    haunches = paired(stack(body.HAUNCH.at(8, 35 - breath), body.HAUNCH.at(8, 37)))
    chest = stack(body.FRONT.at(0, 5), body.SCARF_FRONT.at(0, 15 - breath))
    return stack(
        silhouette(haunches, chest.clipped_to(body.FRONT.at(0, 5))),
        head.at(10, 26 - breath),
        paired(SPLAYED.at(15, 42)).outlined(),
    )


def leaping(head: Art) -> Art:
    legs = (
        leg(flipped(TRAILING).at(-47, 0), (19, 38), (15, 40), (11, 43)),
        leg(flipped(TRAILING).at(-47, 0), (25, 38), (23, 41), (20, 43)),
    )
    arms = (
        arm(FIST, (18, 31), (14, 32), (11, 34)),
        arm(GRASPING, (31, 31), (36, 31), (39, 29)),
    )
    return turned(head.at(1, 0), legs, arms).at(0, -2)


def falling(head: Art) -> Art:
    legs = paired(leg(body.LIFTED, (19, 37), (15, 38), (14, 42)))
    arms = paired(arm(SPREAD, (15, 31), (10, 30), (6, 27), (6, 25)))
    return facing(head, legs, arms)


def dangling(head: Art, sway: int) -> Art:
    legs = stack(
        leg(HANGING, (18, 38), (17, 40), (15, 42)),
        leg(HANGING, (27, 38), (27, 40), (27, 44)),
    )
    arms = paired(arm(HANGING, (15, 31), (12, 33), (11, 36)))
    return facing(head, flipped(legs) if sway else legs, arms).at(0, -2)


def stroked(head: Art, beat: int) -> Art:
    cheeks = stack(face.BLUSH.at(0, 8), face.BLUSH.at(23, 8))
    arms = paired(arm(FIST, (15, 31), (14, 34), (18, 35)))
    if beat:
        arms = paired(arm(SPREAD, (16, 31), (12, 33), (9, 31)))
    return facing(stack(head, cheeks), paired(FRONT_LEG), arms, 1 - beat)


def eating(head: Art, drop: int) -> Art:
    trunk = stack(
        far(arm(FLAT, (32, 37), (32, 42))),
        silhouette(body.TURNED.at(-3, 3), body.TURNED.at(0, 2)),
    )
    trunk = creased(trunk, stack(body.HAUNCH.at(10, 35), FLAT.at(13, 42)))
    trunk = creased(trunk, arm(FLAT, (23, 37), (23, 42)))
    scarf = body.SCARF_TURNED.at(2, drop).clipped_to(trunk)
    return stack(trunk, scarf, head.at(14, 11 + drop))


def licking(head: Art) -> Art:
    tongue = stack(
        body.stroke(2, (31, 32), (35, 33), (39, 35), (41, 38)),
        body.stroke(4, (41, 38), (41, 39)),
    ).reinked({"G": "N"})
    return stack(
        eating(head, 9), tongue.outlined("M"), tongue.at(-1, 0).clipped_to(tongue)
    )


def moping(head: Art, sigh: int) -> Art:
    legs = (
        leg(FLAT, (18, 38), (18, 39), (18, 42)),
        leg(FLAT, (27, 38), (27, 39), (27, 42)),
    )
    arms = (arm(FIST, (17, 31), (14, 34), (14, 37)), arm(FIST, (33, 32), (34, 37)))
    tearful = stack(head, body.TEAR.at(6, 8 + 2 * sigh))
    return turned(tearful.at(1, 1 + sigh), legs, arms, 1)


def begging(head: Art, rub: int) -> Art:
    return gesturing(
        head,
        arm(SPREAD, (31, 32), (37, 35), (40, 33 - rub)),
        arm(FIST, (17, 31), (18, 34), (24 + 2 * rub, 36 - 2 * rub)),
    )


def at_keyboard(head: Art, left: Art, right: Art) -> Art:
    """Both arms are given as on the left of the picture."""
    feet = paired(body.SOLE.at(7, 0))
    trunk = stack(
        feet.outlined(),
        facing(head, NOTHING, NOTHING, 4),
        body.KEYBOARD.at(13, 40).outlined(),
    )
    return creased(trunk, stack(left, flipped(right)))


def main_sheet(heads: Heads) -> list[list[Art]]:
    """Return the portraits, the walks and the standing poses, row by row."""
    return [
        [
            portrait(heads.front()),
            portrait(heads.front(face.BLISSFUL, face.AGAPE)),
            portrait(heads.front(face.WIDE, face.ROUND)),
            portrait(stack(heads.front(face.SAD, face.FROWN), body.TEAR.at(3, 8))),
            portrait(heads.front(face.DROWSY, face.ROUND)),
            portrait(heads.front(face.WINKING, face.SMILE)),
        ],
        [walking(heads.turned(), step) for step in range(len(STRIDE))],
        [
            front(heads.front()),
            front(heads.back(), back=True),
            standing(heads.turned()),
            gesturing(heads.turned(), arm(SPREAD, (31, 32), (37, 33), (41, 28))),
            gesturing(heads.turned(), arm(POINTING, (31, 32), (39, 31))),
            gesturing(
                heads.turned(face.DOWNCAST).at(1, 1),
                arm(GRASPING, (31, 33), (39, 35)),
                arm(GRASPING, (18, 32), (21, 35), (25, 35)),
            ),
        ],
        [marching(heads.front(), step) for step in range(3)]
        + [marching(heads.back(), step, back=True) for step in range(3)],
    ]


def extra_sheet(heads: Heads) -> list[list[Art]]:
    """Return the poses of a pet's daily life, row by row."""
    asleep = heads.front(face.SHUT, face.CONTENT)
    return [
        [
            sleeping(asleep, 0),
            sleeping(asleep, 1),
            seated(heads.turned()),
            leaping(heads.turned(mouth=face.AJAR)),
            falling(heads.front(face.WIDE, face.ROUND)),
            landing(heads.front(face.SQUEEZED)),
        ],
        [
            dangling(heads.front(mouth=face.CONTENT), 0),
            dangling(heads.front(mouth=face.CONTENT), 1),
            stroked(heads.front(face.BLISSFUL, face.SMILE), 0),
            stroked(heads.front(face.BLISSFUL, face.AGAPE), 1),
            licking(heads.turned(mouth=face.AJAR)),
            eating(heads.turned(face.BLISSFUL, face.CHEWING), 8),
        ],
        [
            moping(heads.turned(face.SAD, face.FROWN), 0),
            moping(heads.turned(face.SHUT, face.FROWN), 1),
            begging(heads.turned(face.PLEADING, face.FROWN), 0),
            begging(heads.turned(face.PLEADING, face.ROUND), 1),
            at_keyboard(heads.front(face.DOWNCAST), ON_KEYS, OVER_KEYS),
            at_keyboard(heads.front(face.DOWNCAST), OVER_KEYS, ON_KEYS),
        ],
    ]


def mouth_sets(heads: Heads) -> dict[str, list[Art]]:
    """Return each talking pose: closed, three open mouths, a blink and a smile."""
    faces = (
        (face.OPEN, face.CLOSED),
        (face.OPEN, face.AJAR),
        (face.OPEN, face.AGAPE),
        (face.OPEN, face.ROUND),
        (face.SHUT, face.CLOSED),
        (face.OPEN, face.SMILE),
    )
    return {
        "profile": [standing(heads.turned(*parts)) for parts in faces],
        "face": [front(heads.front(*parts)) for parts in faces],
        "seated": [seated(heads.turned(*parts)) for parts in faces],
    }
