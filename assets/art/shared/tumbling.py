"""Motions that turn the whole animal round or over.

Perch rests each frame's lowest point on the floor, so none of them works out its height.
"""

import math

from glb_export import Clip
from posing import (
    added,
    both_reaching,
    ears,
    mixed,
    reaching,
    scaled,
    tail_curve,
    tail_wave,
    through,
)
from rest_poses import HAPPY, Animal
from skeleton import PAWS, Pose
from vectors import UP, Vec, about, clamp, ease, swell, wave

SPIN_STEPS = 5


def spin(animal: Animal, idle: Pose) -> Clip:
    """Chases its tail, first toward the viewer."""
    skeleton, legs = animal.skeleton, animal.skeleton.leg_share()
    curled = added(
        {
            "root": Vec(-0.004, -0.012 * legs, 0.004),
            "Hips": Vec(0, 20),
            "Spine": Vec(0, -20),
            "Chest": Vec(0, -22),
            "Neck": Vec(16, -24),
            "Head": Vec(4, -72, 10),
            "face": Vec(z=0.9 if animal.pants else 0),
        },
        ears(animal.ear_blown * 0.5),
        tail_curve(skeleton, (30, 30, 25, 25), (35, 75, 115, 145)),
    )

    def heading(steps: float) -> float:
        amount = clamp(steps / SPIN_STEPS)
        return -360 * (amount + ease(amount)) / 2

    def pose_at(time: float) -> Pose:
        steps = time / 1.25 * SPIN_STEPS
        pose = dict(mixed(idle, curled, swell(time, 0, 1.25, 0.3)))
        # Diagonal pairs step in turn. Between steps a paw keeps its place in the room.
        for paw, lag in zip(PAWS, (0.5, 0, 0, 0.5), strict=True):
            done = math.floor(steps - lag)
            swing = clamp((steps - lag - done) * 2) if done >= 0 else 1
            home = skeleton.rest(paw)
            wide = Vec(math.copysign(0.011, home.x) - 0.006)
            spots = [
                about(UP, heading(n + lag - 0.25))(home + wide)
                if 0 < n < SPIN_STEPS
                else home
                for n in (done, done + 1)
            ]
            spot = about(UP, -heading(steps))(spots[0].mix(spots[1], ease(swing)))
            pose[paw] = spot - home + UP * (0.016 * legs * wave(swing / 2))
        return pose | {"whole": Vec(0, heading(steps))}

    return Clip(1.25, pose_at)


def paws_up(animal: Animal, body: Pose) -> Pose:
    """Legs loosely folded, as they are when it lies on its back."""
    skeleton = animal.skeleton
    # At standing height, clear of the floor that the solver keeps elbows above.
    body = {**body, "root": Vec()}
    body = both_reaching(skeleton, body, "Hand", Vec(0.004, -0.082, 0.008), Vec(85))
    return both_reaching(
        skeleton, body, "Foot", Vec(0.014, -0.088, -0.012), Vec(45, 10, 15)
    )


def roll(animal: Animal, idle: Pose) -> Clip:
    skeleton, drop = animal.skeleton, animal.skeleton.drop()
    # The head is held in line with the back, or it would prop the body up.
    down = added(
        {"root": Vec(0, drop * 0.8 - 0.055), "Neck": Vec(45), "Head": Vec(8)},
        {f"{paw}/tilt": Vec(0, 45, 20) for paw in PAWS},
        tail_curve(skeleton, (0, -5, 0, 10)),
    )
    tucked = {"Chest": Vec(20), "Neck": Vec(15), "Head": Vec(52), "face": Vec(z=0.9)}
    over = paws_up(animal, added(down, tucked))
    keys = (
        (0, idle),
        (0.27, down),
        (0.6, over),
        (0.9, over),
        (1.23, down),
        (1.5, idle),
    )

    def pose_at(time: float) -> Pose:
        return added(
            through(time, keys),
            {"whole": Vec(z=-360 * ease(time, 0.2, 1.3))},
            scaled(HAPPY, swell(time, 0.3, 1.25, 0.1)),
        )

    return Clip(1.5, pose_at)


def flip(animal: Animal, idle: Pose) -> Clip:
    """The `lift` in model.json makes the jump. Only the end frames touch the floor."""
    skeleton, legs = animal.skeleton, animal.skeleton.leg_share()
    squat = added(idle, {"root": Vec(0, -0.02 * legs), "Neck": Vec(10)})
    # With its head and tail thrown back, it is highest when it is upside down.
    arched = added(
        {"Neck": Vec(-14), "Head": Vec(-16)},
        ears(animal.ear_blown * 0.4),
        tail_curve(skeleton, (65, 85, 100, 110, 120)),
    )
    sprung = both_reaching(skeleton, arched, "Hand", Vec(0, -0.06, 0.06), Vec(50))
    sprung = both_reaching(skeleton, sprung, "Foot", Vec(0, -0.1, -0.03), Vec(60, -25))
    tucked = paws_up(animal, arched)
    times = (0, 0.125, 0.3, 0.55, 0.8, 22 / 24)
    keys = list(zip(times, (squat, sprung, tucked, tucked, idle, squat), strict=True))

    def pose_at(time: float) -> Pose:
        return added(through(time, keys), {"whole": Vec(-360 * ease(time, 0, 0.9))})

    return Clip(times[-1], pose_at)


def bask(animal: Animal, lying: Pose) -> Clip:
    """Flops over with its belly to the viewer, soaks up the sun, and rolls back."""
    skeleton, seconds = animal.skeleton, 10
    sprawl = added(
        {
            "Hips": Vec(-8),
            "Spine": Vec(12),
            "Chest": Vec(26),
            "Neck": Vec(44, 0, 10),
            "Head": Vec(38, 48, 60),
            "face": Vec(z=0.8 if animal.pants else 0),
        },
        # The ear underneath is pressed in, or it would prop the head up.
        {"Ear1.L": Vec(z=animal.ear_pressed)},
        tail_curve(skeleton, (12, 8, 0, -10, -30), (0, 10, 15, 10, 0)),
    )
    sprawl = paws_up(animal, sprawl)
    sprawl = reaching(
        skeleton, sprawl, "Foot.L", Vec(0.015, -0.07, -0.07), Vec(75, -35, 15)
    )

    def pose_at(time: float) -> Pose:
        over, knead = swell(time, 0, seconds, 1), wave(time / 2.5)
        lazing = {
            "whole": Vec(z=-152 + 4 * wave(time / 5)),
            "breath": Vec(0.05 + 0.05 * knead),
            "Hand.L/tilt": Vec(14 * knead),
            "Hand.R/tilt": Vec(-14 * knead),
        }
        flick = tail_wave(skeleton, time / 2.5, Vec(-8, 14), 0)
        return added(
            mixed(lying, added(sprawl, lazing, flick), over),
            scaled(HAPPY, swell(time, 0.2, seconds - 0.2, 0.2)),
        )

    return Clip(seconds, pose_at, fps=12)


def tumbling_clips(animal: Animal, idle: Pose, lying: Pose) -> dict[str, Clip]:
    return {
        "Spin": spin(animal, idle),
        "Roll": roll(animal, idle),
        "Flip": flip(animal, idle),
        "Bask": bask(animal, lying),
    }
