"""What only the dog does. Each action starts and ends on the pose it is given."""

from glb_export import Clip
from motions import bowing, head_down
from posing import added, mixed, scaled, stepped, tail_wave
from rest_poses import HAPPY, Animal
from skeleton import Pose
from vectors import Vec, clamp, swell, wave


def scratch(dog: Animal, sitting: Pose) -> Clip:
    """Leans over and scratches under its right ear with a hind paw."""
    drop = dog.skeleton.drop()
    lean = {
        "Spine": Vec(0, -8),
        "Chest": Vec(0, -10),
        "Neck": Vec(8, -18),
        "Head": Vec(2, -22, 26),
        "Foot.R": Vec(-0.03, 0.1 - drop * 1.35, 0.016 + drop * 0.2),
        "Foot.R/tilt": Vec(-65 + drop * 500, 55 - drop * 500, 10),
    }

    def pose_at(time: float) -> Pose:
        kick = wave(time * 4) * swell(time, 0.35, 1.9, 0.15)
        return added(
            sitting,
            scaled(added(lean, HAPPY), swell(time, 0, 2.25, 0.45)),
            scaled(
                {"Foot.R": Vec(0, 0.011, 0.005), "Head": Vec(z=2), "Ear1.R": Vec(z=-6)},
                kick,
            ),
        )

    return Clip(2.25, pose_at)


def sniff(dog: Animal, idle: Pose) -> Clip:
    def pose_at(time: float) -> Pose:
        sweep = wave((time - 0.5) / 2)
        search = {
            "Neck": Vec(0, 12 * sweep),
            "Head": Vec(2 * wave(time * 3), 20 * sweep),
        }
        return added(
            mixed(idle, head_down(dog), swell(time, 0, 3, 0.6)),
            scaled(search, swell(time, 0.4, 2.6, 0.3)),
        )

    return Clip(3, pose_at)


def bow(dog: Animal, idle: Pose) -> Clip:
    """An invitation to play: down on its elbows, head cocked, tail going."""
    inviting = added(bowing(dog), {"face": Vec(z=1)})

    def pose_at(time: float) -> Pose:
        down = min(clamp(time / 0.45), clamp((2.25 - time) / 0.55))
        wag = tail_wave(dog.skeleton, time * 3, Vec(0, 0, 32), 0.6)
        return added(
            stepped(idle, inviting, down),
            scaled(wag, swell(time, 0.1, 2.1, 0.3)),
            {"Head": Vec(z=16 * swell(time, 0.6, 1.7, 0.25))},
        )

    return Clip(2.25, pose_at)
