"""What an animal does while it sits. The viewer is on its right."""

from glb_export import Clip
from posing import (
    added,
    both_reaching,
    ears,
    mixed,
    paws,
    reaching,
    scaled,
    tail_wave,
    through,
)
from rest_poses import ASLEEP, HAPPY, WIDE_EYED, Animal, blink
from skeleton import Pose
from vectors import Vec, swell, wave


def watch(animal: Animal, sitting: Pose) -> Clip:
    def pose_at(time: float) -> Pose:
        cycle = time / 2
        gaze = {
            "Neck": Vec(-4),
            "Head": Vec(
                -25 + 3 * wave(cycle * 2), 6 * wave(cycle) - 4, 5 * wave(cycle)
            ),
            "face": Vec(z=0.8 if animal.pants else 0),
        }
        # It can hardly keep its paws still.
        for paw, start in (("Hand.R", 0.5), ("Hand.L", 0.83)):
            gaze[paw] = Vec(0, 0.011 * swell(time, start, start + 0.34, 0.17))
        wags = cycle * (animal.idle_wags + 1)
        twitch = tail_wave(animal.skeleton, wags, Vec(24, 22), 0.15)
        return added(sitting, gaze, twitch, WIDE_EYED)

    return Clip(2, pose_at, fps=12)


def pant(animal: Animal, sitting: Pose) -> Clip:
    def pose_at(time: float) -> Pose:
        breath, late = wave(time * 2), wave(time * 2 - 0.17)
        spent = {
            "breath": Vec(0.05 + 0.09 * breath),
            "Spine": Vec(4 - 2 * breath),
            "Neck": Vec(16 - 2 * breath, -6),
            "Head": Vec(1 - 3 * late, -16),
            "face": Vec(0.4, 0, 1.05 + 0.15 * late),
            "mouth": Vec(0.5 + 0.12 * breath),
        }
        return added(sitting, spent, ears(animal.ear_relaxed * (1.7 + 0.2 * late)))

    return Clip(0.5, pose_at, fps=12)


def yawn(animal: Animal, sitting: Pose) -> Clip:
    tipped = {"Neck": Vec(-8, -5), "Head": Vec(-27, -14, 5), "breath": Vec(0.1)}

    def pose_at(time: float) -> Pose:
        gape = swell(time, 0.08, 1.17, 0.35)
        return added(
            sitting,
            scaled(
                added(tipped, ears(animal.ear_blown * 0.6)), swell(time, 0, 1.3, 0.5)
            ),
            {"mouth": Vec(gape), "Head": Vec(7 * swell(time, 1, 1.5, 0.25))},
            scaled(ASLEEP, swell(time, 0.05, 1.45, 0.16)),
        )

    return Clip(1.5, pose_at, fps=12)


def nuzzle(animal: Animal, sitting: Pose) -> Clip:
    """Leans out, and licks upward twice as it rolls its cheek against the friend."""

    def pose_at(time: float) -> Pose:
        roll, lick = wave(time / 1.5), wave(time / 0.75)
        lean = {
            "Hips": Vec(5),
            "Spine": Vec(3),
            "Neck": Vec(22 + 7 * wave(time / 0.75 + 0.25), 0, 4 * roll),
            "Head": Vec(-4 + 12 * wave(time / 0.75 + 0.15), 8 * roll - 6, 13 * roll),
            "face": Vec(z=0.75 + 0.45 * lick),
        }
        wags = time / 1.5 * min(animal.happy_wags, 3)
        return added(
            sitting,
            lean,
            ears(animal.ear_relaxed),
            tail_wave(animal.skeleton, wags, Vec(8, 22), 0.4),
            HAPPY,
        )

    return Clip(1.5, pose_at, fps=12)


def sat_up(animal: Animal, sitting: Pose, amount: float) -> Pose:
    """Back on its haunches, with the weight off its front paws."""
    drop = animal.skeleton.drop()
    back = {
        "root": Vec(z=-drop * 0.35),
        "Hips": Vec(-8 - drop * 300),
        "Spine": Vec(-6),
        "Chest": Vec(-8),
        "Neck": Vec(12 + drop * 200),
    }
    return added(sitting, scaled(back, amount))


def wave_paw(animal: Animal, sitting: Pose) -> Clip:
    """Like a lucky cat, and with the far paw, since the near one would hide its face."""
    skeleton = animal.skeleton
    turned = {
        "Chest": Vec(0, -10, 6),
        "Neck": Vec(-20, -12, 12),
        "Head": Vec(-6, -50, 16),
        "face": Vec(z=0.9 if animal.pants else 0),
    }
    up = added(sat_up(animal, sitting, 1), turned)
    up = reaching(skeleton, up, "Hand.R", Vec(0, -0.045, 0.055), Vec(65))
    high = reaching(skeleton, up, "Hand.L", Vec(0.02, 0.044, 0.07), Vec(-100))
    low = reaching(skeleton, up, "Hand.L", Vec(0.02, 0.018, 0.084), Vec(15))

    def pose_at(time: float) -> Pose:
        waving = mixed(high, low, 0.5 + 0.5 * wave(time * 3 - 0.25))
        return added(
            mixed(sitting, waving, swell(time, 0, 1.5, 0.3)),
            scaled(HAPPY, swell(time, 0.5, 1.15, 0.1)),
        )

    return Clip(1.5, pose_at)


def at_keys(animal: Animal, sitting: Pose) -> Pose:
    """Both paws hover over keys that lie on the floor."""
    legs = animal.skeleton.leg_share()
    return added(
        sitting,
        {"Neck": Vec(4, -4), "Head": Vec(10, -18)},
        paws("Hand", Vec(0.006, 0.06, 0.06) * legs, Vec(20, 0, 10)),
    )


def tapped(animal: Animal, ready: Pose, name: str) -> Pose:
    """One paw down on a key, and the other a little higher."""
    side, other = (1, "R") if name == "L" else (-1, "L")
    legs, paw = animal.skeleton.leg_share(), f"Hand.{name}"
    dip = {
        "Spine": Vec(7 * legs),
        "Chest": Vec(0, -6 * side, -5 * side),
        "Neck": Vec(-3, 5 * side),
        "Head": Vec(3, 0, -3 * side),
        paw: Vec(0, -ready[paw].y, -0.012 * legs),
        f"{paw}/tilt": Vec(-20),
        f"Hand.{other}": Vec(0, 0.012 * legs),
    }
    return added(ready, dip)


def typing(animal: Animal, ready: Pose) -> Clip:
    """Left, ready, right, ready. model.json cuts the single taps out of it."""
    poses = (tapped(animal, ready, "L"), ready, tapped(animal, ready, "R"), ready)
    keys = [(index / 8, poses[index % 4]) for index in range(5)]
    return Clip(0.5, lambda time: through(time, keys), fps=8)


def typing_fast(animal: Animal, ready: Pose) -> Clip:
    left, right = tapped(animal, ready, "L"), tapped(animal, ready, "R")

    def pose_at(time: float) -> Pose:
        cycle = time * 4
        beat = wave(cycle + 0.25)
        frenzy = {
            "Hand.L": Vec(0, 0.012 * max(-beat, 0)),
            "Hand.R": Vec(0, 0.012 * max(beat, 0)),
            "Head": Vec(-4, 5 * wave(cycle / 2) - 6),
            "face": Vec(-0.1, 0, 0.9),
        }
        return added(
            mixed(right, left, 0.5 + 0.5 * beat),
            frenzy,
            ears(animal.ear_blown * (0.7 + 0.2 * wave(cycle))),
            tail_wave(animal.skeleton, cycle / 2, Vec(26, 20), 0.2),
            WIDE_EYED,
        )

    return Clip(0.5, pose_at)


def typing_pause(animal: Animal, sitting: Pose) -> Clip:
    up = added(sat_up(animal, sitting, 0.5), {"Neck": Vec(-4, -16)})
    up = both_reaching(animal.skeleton, up, "Hand", Vec(-0.004, -0.05, 0.055), Vec(65))

    def pose_at(time: float) -> Pose:
        cycle = time / 3
        waiting = {
            "breath": Vec(0.035 * wave(cycle)),
            "Head": Vec(-11, -48, 7 + 4 * wave(cycle)),
        }
        flick = tail_wave(animal.skeleton, cycle * animal.idle_wags, Vec(6, 14), 0.1)
        return added(up, waiting, flick, blink(time, 2))

    return Clip(3, pose_at, fps=12)


def seated_clips(animal: Animal, sitting: Pose) -> dict[str, Clip]:
    ready = at_keys(animal, sitting)
    return {
        "Watch": watch(animal, sitting),
        "Pant": pant(animal, sitting),
        "Yawn": yawn(animal, sitting),
        "Nuzzle": nuzzle(animal, sitting),
        "Wave": wave_paw(animal, sitting),
        "Typing": typing(animal, ready),
        "TypingFast": typing_fast(animal, ready),
        "TypingPause": typing_pause(animal, sitting),
    }
