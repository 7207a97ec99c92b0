"""Running after a toy, creeping up on it, and what to do with it once it is caught."""

from glb_export import FPS, Clip
from motions import WALK, WALK_SPEED, Gait, striding
from posing import (
    added,
    both_reaching,
    ears,
    paws,
    reaching,
    scaled,
    tail_curve,
    tail_wave,
    through,
)
from rest_poses import WIDE_EYED, Animal, blink, stand
from skeleton import Pose
from vectors import Vec, wave

# The hind paws land as a pair and then the front ones. Perch rests every frame on the
# floor, so one paw is always down, and the bound is in the back.
GALLOP = Gait(0.36, (0.5, 0.64, 0, 0.14), lift=2.1)
TROT = Gait(0.5, (0.5, 0, 0, 0.5), lift=1.6)
CREEP = Gait(0.7, WALK.lags)


def paced(animal: Animal, pace: float, gait: Gait, wish: float) -> tuple[float, float]:
    """A stride's seconds and a paw's travel, near `wish`, at `pace` times a walk."""
    speed = pace * WALK_SPEED / animal.scale * gait.planted
    frames = 2 * round(wish * animal.skeleton.leg_share() / speed * FPS / 2)
    # Any quicker, and short legs would only flicker.
    frames = max(frames, 8)
    return frames / FPS, speed * frames / FPS


def run(animal: Animal) -> Clip:
    seconds, travel = paced(animal, 3, GALLOP, 0.112)
    legs = animal.skeleton.leg_share()

    def pose_at(time: float) -> Pose:
        cycle = time / seconds
        # Nose up as the hind paws push, and arched as they gather under it.
        rear, arch = wave(cycle + 0.03) * legs, wave(cycle + 0.3) * legs
        body = {
            "root": Vec(0, (-0.012 - 0.012 * rear - 0.006 * arch) * legs, 0.006 * arch),
            "Hips": Vec(-11 * rear - 13 * arch),
            "Spine": Vec(12 * arch),
            "Chest": Vec(11 * arch),
            "Neck": Vec(22 + 6 * rear - 8 * arch),
            "Head": Vec(2 + 4 * wave(cycle - 0.4)),
            "face": Vec(z=1 if animal.pants else 0),
        }
        return added(
            body,
            striding(animal, cycle, travel, GALLOP),
            ears(animal.ear_blown * (0.85 + 0.35 * wave(cycle - 0.5))),
            tail_curve(animal.skeleton, (25, 22, 20, 25, 35)),
            tail_wave(animal.skeleton, cycle - 0.5, Vec(22), 0.5),
        )

    return Clip(seconds, pose_at)


def carry(animal: Animal) -> Clip:
    """The mouth is held out to where Perch draws the toy."""
    seconds, travel = paced(animal, 2, TROT, 0.1)
    legs = animal.skeleton.leg_share()

    def pose_at(time: float) -> Pose:
        cycle = time / seconds
        body = {
            "root": Vec(0, (-0.008 - 0.004 * wave(cycle * 2 - 0.2)) * legs, 0.006),
            "Hips": Vec(0, 3 * wave(cycle), 2 * wave(cycle)),
            "Chest": Vec(2, -5 * wave(cycle)),
            "Neck": Vec(30 + 2 * wave(cycle * 2 + 0.2)),
            "Head": Vec(-4, 0, 3 * wave(cycle)),
            "mouth": Vec(0.6),
        }
        return added(
            body,
            striding(animal, cycle, travel, TROT),
            ears(animal.ear_blown * (0.2 * wave(cycle * 2 - 0.4))),
            tail_curve(animal.skeleton, (55, 78, 92, 100, 108)),
            tail_wave(animal.skeleton, cycle, Vec(6, 0, 16), 0.4),
        )

    return Clip(seconds, pose_at)


def low(animal: Animal) -> Pose:
    """Belly near the floor, and head level with the back."""
    drop = animal.skeleton.drop()
    return added(
        {
            "root": Vec(0, drop * 0.5 - 0.034),
            "Hips": Vec(4 - drop * 70),
            "Neck": Vec(44 - drop * 250),
            "Head": Vec(-2),
        },
        paws("Hand", Vec(0.003, 0, 0.012), Vec(0, 0, 14)),
        paws("Foot", Vec(0.005, 0, 0.004), Vec(0, 18, 14)),
    )


def stalk(animal: Animal) -> Clip:
    seconds, travel = paced(animal, 0.5, CREEP, 0.085)

    def pose_at(time: float) -> Pose:
        cycle = time / seconds
        # Only the shoulders and hips roll. The head is dead still.
        prowl = {
            "Hips": Vec(0, 3 * wave(cycle + 0.1), 3 * wave(cycle)),
            "Chest": Vec(0, -6 * wave(cycle + 0.1), -6 * wave(cycle)),
        }
        return added(
            low(animal),
            prowl,
            striding(animal, cycle, travel, CREEP),
            tail_curve(animal.skeleton, (-5, -18, -15, 0, 25)),
            tail_wave(animal.skeleton, cycle, Vec(10, 14), 0),
        )

    return Clip(seconds, pose_at)


def crouch(animal: Animal) -> Clip:
    legs = animal.skeleton.leg_share()
    coiled = added(
        low(animal),
        {
            "root": Vec(0, 0.024 * legs, -0.008),
            "Hips": Vec(20 * legs),
            "Chest": Vec(-14 * legs),
            "Neck": Vec(-14),
        },
        paws("Hand", Vec(0, 0, 0.026 * legs)),
        tail_curve(animal.skeleton, (35, 30, 25, 35, 60)),
        WIDE_EYED,
    )

    def pose_at(time: float) -> Pose:
        cycle = time * 3
        sway, tread = wave(cycle), 0.006 * legs
        # The hips swing, and the back turns as far the other way to keep the head still.
        wiggle = {
            "root": Vec(0.015 * sway, 0.003 * wave(cycle * 2)),
            "Hips": Vec(1.5 * wave(cycle * 2), -11 * sway, -9 * sway),
            "Spine": Vec(0, 2 * sway, 5 * sway),
            "Chest": Vec(0, 8 * sway, 4 * sway),
            "Foot.L": Vec(0, tread * max(-sway, 0)),
            "Foot.R": Vec(0, tread * max(sway, 0)),
        }
        lash = tail_wave(animal.skeleton, cycle / 2, Vec(16, 30), 0.2)
        return added(coiled, wiggle, lash)

    return Clip(2 / 3, pose_at)


def pounce(animal: Animal) -> Clip:
    skeleton = animal.skeleton
    pose = added(
        {
            "root": Vec(0, 0.05),
            "Hips": Vec(-30),
            "Spine": Vec(-3),
            "Neck": Vec(2),
            "Head": Vec(-16),
            "mouth": Vec(0.6),
        },
        ears(animal.ear_blown * 0.6),
        tail_curve(skeleton, (0, -5, 5, 25, 50)),
        WIDE_EYED,
    )
    pose = reaching(skeleton, pose, "Hand.L", Vec(0.02, 0.03, 0.112), Vec(-50))
    pose = reaching(skeleton, pose, "Hand.R", Vec(-0.03, 0.012, 0.112), Vec(-35))
    pose = both_reaching(
        skeleton, pose, "Foot", Vec(0.004, -0.084, -0.03), Vec(85, -48)
    )
    return Clip(1 / FPS, lambda _: pose)


def bat(animal: Animal, idle: Pose) -> Clip:
    """The near paw comes down on the toy at half time."""
    skeleton, legs = animal.skeleton, animal.skeleton.leg_share()
    rearing = {
        "root": Vec(0.003, -0.012 * legs, -0.006),
        "Hips": Vec(-5 * legs),
        "Neck": Vec(-6),
        "Head": Vec(10, 0, -8),
    }
    cocked = added(idle, rearing, WIDE_EYED)
    cocked = reaching(
        skeleton, cocked, "Hand.R", Vec(-0.025, 0.008, 0.105), Vec(-45, 0, 20)
    )
    lunge = {
        "root": Vec(0, -0.016 * legs, 0.024 * legs),
        "Hips": Vec(9 * legs),
        "Chest": Vec(0, 12),
        "Neck": Vec(6, -10),
        "Head": Vec(20, 0, 7),
    }
    struck = added(idle, lunge, {"Hand.R": Vec(0, 0.004, 0.125 * legs)}, WIDE_EYED)
    hooked = added(
        idle,
        scaled(lunge, 0.7),
        {"Hand.R": Vec(0.008, 0.024, 0.06) * legs, "Hand.R/tilt": Vec(45)},
    )
    keys = ((0, idle), (0.15, cocked), (0.25, struck), (0.375, hooked), (0.5, idle))
    return Clip(0.5, lambda time: through(time, keys))


def push(animal: Animal) -> Clip:
    seconds, travel = paced(animal, 0.5, CREEP, 0.07)
    drop, legs = animal.skeleton.drop(), animal.skeleton.leg_share()

    def pose_at(time: float) -> Pose:
        cycle = time / seconds
        heave = wave(cycle * 2)
        body = {
            "root": Vec(0, -0.012 * legs, (0.018 + 0.004 * heave) * legs),
            "Hips": Vec(8 * legs, 3 * wave(cycle)),
            "Chest": Vec(4 * legs, -5 * wave(cycle)),
            "Neck": Vec(52 - drop * 350 - 2 * heave),
            "Head": Vec(30 - drop * 200 - 5 * heave),
            "face": Vec(0.35),
        }
        return added(
            stand(animal),
            body,
            striding(animal, cycle, travel, CREEP),
            paws("Foot", Vec(0.003, 0, -0.008 * legs), Vec(0, -8)),
            ears(animal.ear_blown * 0.5),
            tail_wave(animal.skeleton, cycle, Vec(6, 0, 14), 0.4),
        )

    return Clip(seconds, pose_at)


def puzzled(animal: Animal, idle: Pose) -> Clip:
    """Asks the viewer where it went, with its head on one side and then the other."""

    def cocked(side: int) -> Pose:
        look = {"Neck": Vec(-3, -16, 6 * side), "Head": Vec(-3, -44, 23 * side)}
        drooping = "Ear1.R" if side > 0 else "Ear1.L"
        return added(
            idle,
            look,
            {drooping: ears(animal.ear_blown * 0.6)[drooping]},
            tail_curve(animal.skeleton, (0, 0, 10, 5, -40, -75)),
        )

    first, second = cocked(1), cocked(-1)
    times = (0, 0.35, 0.85, 1.15, 1.65, 2)
    keys = list(zip(times, (idle, first, first, second, second, idle), strict=True))
    return Clip(2, lambda time: added(through(time, keys), blink(time, 0.92)), fps=12)


def hunting_clips(animal: Animal, idle: Pose) -> dict[str, Clip]:
    return {
        "Run": run(animal),
        "Carry": carry(animal),
        "Stalk": stalk(animal),
        "Crouch": crouch(animal),
        "Pounce": pounce(animal),
        "Bat": bat(animal, idle),
        "Push": push(animal),
        "Puzzled": puzzled(animal, idle),
    }
