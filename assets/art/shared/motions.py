"""Walking, flying through the air and the actions that every animal has."""

from dataclasses import dataclass

from glb_export import Clip
from posing import added, ears, paws, scaled, stepped, tail_curve, tail_wave, through
from rest_poses import ASLEEP, HAPPY, Animal, stand
from skeleton import PAWS, Pose
from vectors import Vec, clamp, ease, swell, wave

WALK_SPEED = 0.25


@dataclass(frozen=True)
class Gait:
    # The share of a stride that a paw spends on the floor.
    planted: float
    # When in the stride each of PAWS lands.
    lags: tuple[float, ...]
    # How high a paw is lifted, where a walk is 1.
    lift: float = 1


# Each hind paw lands shortly before the front paw on its side lifts.
WALK = Gait(0.56, (0.375, 0.875, 0, 0.5))


def striding(animal: Animal, cycle: float, travel: float, gait: Gait) -> Pose:
    """The four paws, each of which moves back by `travel` while it is planted."""
    drop, planted = animal.skeleton.drop(), gait.planted
    pose = {}
    for paw, lag in zip(PAWS, gait.lags, strict=True):
        phase = (cycle - lag) % 1
        swing = clamp((phase - planted) / (1 - planted))
        # Leaving and meeting the floor at its speed avoids a scuff.
        z = travel * (0.5 - phase / planted + ease(swing) / planted)
        raised = max(wave(swing / 2), 0)
        curl = raised * (1 - swing) * (95 if "Hand" in paw else 70)
        curl *= animal.skeleton.leg_share()
        pose[paw] = Vec(0, (0.02 - drop * 0.13) * gait.lift * raised**0.8, z)
        pose[f"{paw}/tilt"] = Vec(curl, z * 420 - curl * 0.3)
    return pose


def walk(animal: Animal, seconds: float) -> Clip:
    drop = animal.skeleton.drop()
    travel = WALK_SPEED / animal.scale * seconds * WALK.planted

    def pose_at(time: float) -> Pose:
        cycle = time / seconds
        pose = {
            "root": Vec(0, drop * 0.07 - 0.007 + 0.002 * wave(cycle * 2 - 0.2)),
            "Hips": Vec(0, 3 * wave(cycle + 0.1)),
            "Chest": Vec(0, -6 * wave(cycle + 0.1)),
            "Neck": Vec(7 + 2 * wave(cycle * 2 + 0.15)),
            "Head": Vec(1.5 * wave(cycle * 2), 0, 2 * wave(cycle)),
        }
        return added(
            stand(animal),
            pose,
            striding(animal, cycle, travel, WALK),
            ears(animal.ear_blown * (0.12 * wave(cycle * 2 - 0.4))),
            tail_wave(animal.skeleton, cycle, Vec(0, 0, 14), 0.4),
        )

    return Clip(seconds, pose_at)


def dangle(animal: Animal) -> Clip:
    """Held well clear of the floor, or the solver would lay the tail on it."""

    def pose_at(time: float) -> Pose:
        sway, kick = wave(time / 2), wave(time / 2 - 0.2)
        return added(
            {
                "root": Vec(0.008 * sway, 0.15, 0.05),
                "Hips": Vec(-88),
                "Spine": Vec(14),
                "Chest": Vec(20, -5 * sway),
                "Neck": Vec(20),
                "Head": Vec(6, 8 * kick, 3 * sway),
                "Foot.L": Vec(0.01 * kick, 0.004 * kick, 0.008 * kick),
                "Foot.R": Vec(0.01 * kick, -0.004 * kick, -0.008 * kick),
            },
            paws("Hand", Vec(-0.003, 0.285, 0.035), Vec(55)),
            paws("Foot", Vec(0.006, 0.172, 0.1), Vec(45, 12, 12)),
            ears(animal.ear_relaxed),
            tail_curve(animal.skeleton, (-60, -80, -90, -85, -60, -25)),
            tail_wave(animal.skeleton, time / 2, Vec(0, 0, 18)),
        )

    return Clip(2, pose_at)


def fall(animal: Animal) -> Clip:
    def pose_at(time: float) -> Pose:
        paddle = Vec(0, 0.004 * wave(time * 2 + 0.25), 0.012 * wave(time * 2))
        return added(
            {"Hips": Vec(-10), "Spine": Vec(7), "Chest": Vec(8), "Head": Vec(14)},
            paws("Hand", Vec(0.024, 0.026, 0.034), Vec(10)),
            paws("Foot", Vec(0.022, 0.012, -0.004), Vec(25, 0, 15)),
            {
                "Hand.L": paddle,
                "Hand.R": paddle * -1,
                "Foot.L": paddle * -1,
                "Foot.R": paddle,
            },
            ears(animal.ear_blown * (1 + 0.15 * wave(time * 4))),
            tail_curve(animal.skeleton, (55, 75, 88, 92)),
            tail_wave(animal.skeleton, time * 2, Vec(0, 0, 16)),
        )

    return Clip(0.5, pose_at)


def jump(animal: Animal) -> Clip:
    def pose_at(time: float) -> Pose:
        return added(
            {"Hips": Vec(-8), "Spine": Vec(-4), "Neck": Vec(12), "Head": Vec(-6)},
            paws("Hand", Vec(0, 0.1 + 0.003 * wave(time * 2), 0.102), Vec(-15)),
            paws("Foot", Vec(0.003, 0.04, -0.078), Vec(115, -78)),
            ears(animal.ear_blown * (0.7 + 0.15 * wave(time * 2))),
            tail_curve(animal.skeleton, (25, 18, 15, 25, 40)),
            tail_wave(animal.skeleton, time * 2, Vec(9)),
        )

    return Clip(0.5, pose_at)


def land(animal: Animal, idle: Pose) -> Clip:
    squash = added(
        {
            "root": Vec(0, animal.skeleton.drop() * 0.5 - 0.04),
            "Hips": Vec(2),
            "Neck": Vec(16),
            "Head": Vec(12),
            "breath": Vec(0.08),
        },
        ears(animal.ear_relaxed * 1.5),
        tail_curve(animal.skeleton, (20, 25, 45, 70)),
        ASLEEP,
    )
    rebound = added(idle, {"root": Vec(0, 0.002), "Head": Vec(-5)})
    keys = ((0, idle), (0.085, squash), (0.17, squash), (0.45, rebound), (0.625, idle))
    return Clip(0.625, lambda time: through(time, keys))


def startle(animal: Animal, idle: Pose) -> Clip:
    flinch = added(
        {
            "root": Vec(0, -0.004, -0.008),
            "Hips": Vec(-26),
            "Spine": Vec(24),
            "Chest": Vec(28),
            "Neck": Vec(-30),
            "Head": Vec(5),
            "breath": Vec(0.12),
            # Less than open: wide eyes.
            "face": Vec(-0.18),
        },
        ears(animal.ear_blown),
        tail_curve(animal.skeleton, (70, 88, 92, 90)),
    )
    keys = ((0, idle), (0.125, flinch), (0.5, flinch), (0.875, idle))
    return Clip(0.875, lambda time: through(time, keys))


def bowing(animal: Animal) -> Pose:
    """Chest on the floor, paws out in front and rump in the air."""
    drop = animal.skeleton.drop()
    return added(
        {
            "root": Vec(0, -0.002, -0.008),
            "Hips": Vec(29 - drop * 450),
            "Spine": Vec(8 - drop * 130),
            "Chest": Vec(-14 + drop * 100),
            "Neck": Vec(-26 + drop * 400),
            "Head": Vec(-8),
        },
        paws("Hand", Vec(0.003, 0, 0.055 - drop * 0.3), Vec(0, 0, 10)),
        tail_curve(animal.skeleton, (70, 85, 100, 115, 135)),
    )


def stretch(animal: Animal, idle: Pose) -> Clip:
    deep = added(bowing(animal), {"Head": Vec(-12)}, ears(animal.ear_relaxed), HAPPY)

    def pose_at(time: float) -> Pose:
        down = min(clamp(time / 0.85), clamp((2.75 - time) / 0.85))
        pull = swell(time, 0.7, 2, 0.6)
        return added(
            stepped(idle, deep, down),
            scaled(
                {"root": Vec(0, 0, -0.008), "Head": Vec(-8), "face": Vec(z=0.9)}, pull
            ),
        )

    return Clip(2.75, pose_at)


def shake(animal: Animal, idle: Pose) -> Clip:
    def pose_at(time: float) -> Pose:
        front, back = swell(time, 0, 0.95, 0.2), swell(time, 0.25, 1.25, 0.3)
        cycles = time * 4
        flap = animal.ear_blown * (0.6 * front)
        hips, chest = 11 * back * wave(cycles - 0.4), 14 * front * wave(cycles - 0.15)
        return added(
            idle,
            {
                "root": Vec(0, -0.008 * max(front, back)),
                "Hips": Vec(z=hips),
                "Chest": Vec(z=chest - hips),
                "Neck": Vec(10 * front),
                "Head": Vec(5, 12 * wave(cycles), 32 * wave(cycles)) * front,
            },
            ears(flap * (1 + 0.6 * wave(cycles * 2))),
            scaled(tail_wave(animal.skeleton, cycles - 0.5, Vec(0, 0, 28)), back),
            scaled(ASLEEP, swell(time, 0, 1.05, 0.125)),
        )

    return Clip(1.25, pose_at)


def head_down(animal: Animal) -> Pose:
    """The nose just above the floor."""
    drop = animal.skeleton.drop()
    return added(
        stand(animal),
        {
            "root": Vec(0, -0.004 + drop * 0.05, -0.012),
            "Hips": Vec(7 - drop * 130),
            "Spine": Vec(5 - drop * 80),
            "Chest": Vec(8 - drop * 100),
            "Neck": Vec(58 - drop * 170),
            "Head": Vec(42 - drop * 150),
        },
    )


def eat(animal: Animal) -> Clip:
    def pose_at(time: float) -> Pose:
        bite = wave(time * 2)
        return added(
            head_down(animal),
            {
                "Neck": Vec(3 * bite),
                "Head": Vec(4 * wave(time * 2 - 0.2)),
                "face": Vec(z=0.45 + 0.25 * bite),
            },
            tail_wave(
                animal.skeleton, time * (2 if animal.pants else 1), Vec(0, 0, 14)
            ),
            HAPPY,
        )

    return Clip(1, pose_at)


def motion_clips(animal: Animal, idle: Pose, stride_seconds: float) -> dict[str, Clip]:
    """`idle` is the standing loop's first frame, where the actions start and end."""
    return {
        "Walk": walk(animal, stride_seconds),
        "Dangle": dangle(animal),
        "Fall": fall(animal),
        "Jump": jump(animal),
        "Land": land(animal, idle),
        "Startle": startle(animal, idle),
        "Stretch": stretch(animal, idle),
        "Shake": shake(animal, idle),
        "Eat": eat(animal),
    }
