"""The poses that an animal holds, and the loops that keep them alive."""

from dataclasses import dataclass

from glb_export import Clip
from posing import added, ears, paws, scaled, tail_curve, tail_wave, transition
from skeleton import Pose, Skeleton
from vectors import Vec, swell, wave

ASLEEP: Pose = {"face": Vec(1, 0, 0)}
HAPPY: Pose = {"face": Vec(1, 1, 0)}
WIDE_EYED: Pose = {"face": Vec(-0.18, 0, 0)}


@dataclass(frozen=True)
class Animal:
    """What sets one animal's way of moving apart from another's."""

    skeleton: Skeleton
    # Metres to a design unit.
    scale: float
    # Degrees that the standing tail is raised, from its root to its tip.
    carriage: tuple[float, ...]
    # The left ear's turn when it is content, and when air rushes past it.
    ear_relaxed: Vec
    ear_blown: Vec
    # Degrees that it rolls to lie against the head, when the head lies on it.
    ear_pressed: float
    # Swings of the tail in a three-second rest, and in two seconds of petting.
    idle_wags: int
    happy_wags: int
    pants: bool


def stand(animal: Animal) -> Pose:
    return tail_curve(animal.skeleton, animal.carriage)


def sit(animal: Animal) -> Pose:
    drop = animal.skeleton.drop()
    # Short front legs cannot hold the chest as high.
    lean = drop * 520
    return added(
        {
            "root": Vec(0, drop * 1.02 - 0.078, 0.036 - drop * 0.5),
            "Hips": Vec(-68 + lean),
            "Spine": Vec(20 - lean * 0.3),
            "Chest": Vec(19 - lean * 0.3),
            "Neck": Vec(12 - lean * 0.5),
        },
        paws("Hand", Vec(-0.005, 0, 0.007)),
        paws("Foot", Vec(0.018, 0, 0.1 - drop * 0.95), Vec(0, 72, 14)),
        tail_curve(
            animal.skeleton,
            (-35, -25, -10, -5, 5, 30),
            (5, 35, 75, 115, 145, 165),
        ),
    )


def lie(animal: Animal) -> Pose:
    drop = animal.skeleton.drop()
    return added(
        {
            "root": Vec(0, drop * 1.08 - 0.0735),
            "Hips": Vec(-3),
            "Spine": Vec(2),
            "Neck": Vec(-4),
        },
        paws("Hand", Vec(0, 0, 0.066 - drop * 0.3), Vec(0, 0, 8)),
        paws("Foot", Vec(0.026, 0, 0.052 - drop * 0.4), Vec(0, 72, 22)),
        tail_curve(
            animal.skeleton, (-35, -45, -30, -5, 10, 35), (0, 10, 30, 55, 80, 100)
        ),
    )


def sleep(animal: Animal) -> Pose:
    """Curled to its right, the side that a sprite shows, cheek on its paws."""
    lying = {k: v for k, v in lie(animal).items() if not k.startswith("Tail")}
    return added(
        lying,
        {
            "root": Vec(0.008, 0, 0.006),
            "Hips": Vec(0, 22),
            "Spine": Vec(0, -20),
            "Chest": Vec(2, -22),
            "Neck": Vec(52, -10),
            "Head": Vec(9, -28, 12),
            "Hand.R": Vec(-0.024, 0, -0.016),
            "Hand.L": Vec(-0.016, 0, -0.002),
            "Foot.R": Vec(0.008, 0, 0.012),
            "Foot.L": Vec(0.008, 0, -0.008),
        },
        ears(animal.ear_relaxed),
        tail_curve(
            animal.skeleton,
            (-40, -45, -30, -10, -5, 0),
            (45, 85, 125, 155, 175, 190),
        ),
        ASLEEP,
    )


def blink(time: float, start: float) -> Pose:
    """Fully shut on two frames even at eight frames a second."""
    return scaled(ASLEEP, swell(time, start - 0.1, start + 0.225, 0.1))


def resting(animal: Animal, pose: Pose, wag: Vec, root: float) -> Clip:
    def pose_at(time: float) -> Pose:
        cycle = time / 3
        return added(
            pose,
            {
                "breath": Vec(0.035 * wave(cycle)),
                "Head": Vec(
                    1.5 * wave(cycle * 2),
                    5 * wave(cycle) - 6 * wave(cycle / 2) ** 2,
                    3 * wave(cycle),
                ),
            },
            tail_wave(animal.skeleton, cycle * animal.idle_wags, wag, root),
            ears(animal.ear_blown * (0.3 * swell(time, 0.75, 1.1, 0.17))),
            blink(time, 2),
        )

    return Clip(3, pose_at)


def petted(animal: Animal, pose: Pose, wag: Vec, root: float) -> Clip:
    """Eyes shut, rolling its head up into the hand."""

    def pose_at(time: float) -> Pose:
        roll = wave(time / 2)
        tongue = 0.9 + 0.1 * wave(time * 2) if animal.pants else 0
        return added(
            pose,
            {
                "Neck": Vec(-5, 0, 4 * roll),
                "Head": Vec(-13, 7 * roll, 11 * roll),
                "face": Vec(z=tongue),
            },
            ears(animal.ear_relaxed),
            tail_wave(animal.skeleton, time / 2 * animal.happy_wags, wag, root),
            HAPPY,
        )

    return Clip(2, pose_at)


def rest_clips(animal: Animal) -> dict[str, Clip]:
    standing = resting(animal, stand(animal), Vec(5, 0, 20), 0.35)
    sitting = resting(animal, sit(animal), Vec(6, 14), 0.1)
    lying = resting(animal, lie(animal), Vec(6, 18), 0.1)
    sleeping = Clip(0.5, lambda _: sleep(animal))
    clips = {
        "Idle": standing,
        "Sit": sitting,
        "Lie": lying,
        "Sleep": sleeping,
        "SitDown": transition(standing, sitting, 0.75, {"Head": Vec(8)}),
        "LieDown": transition(standing, lying, 1, {"Hips": Vec(5), "Head": Vec(10)}),
        "Curl": transition(lying, sleeping, 1.25, {"Head": Vec(6)}),
        "Purr": petted(animal, stand(animal), Vec(0, 0, 30), 0.6),
        "SitPurr": petted(animal, sit(animal), Vec(0, 26), 0.5),
        "LiePurr": petted(animal, lie(animal), Vec(0, 26), 0.5),
    }
    # A `blend` would hide the eyes some frames before the closed lids come out.
    for rest, purr in (("Idle", "Purr"), ("Sit", "SitPurr"), ("Lie", "LiePurr")):
        clips[f"{purr}In"] = transition(clips[rest], clips[purr], 1 / 3, {})
    return clips
