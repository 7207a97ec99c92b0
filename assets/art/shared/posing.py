"""Ways to write and combine poses. skeleton.py lists the controls."""

from collections.abc import Sequence
from itertools import pairwise

from glb_export import Clip
from skeleton import PAWS, Pose, Skeleton, Solver
from vectors import SIDES, UP, ZERO, Vec, clamp, ease, spread, wave


def added(*poses: Pose) -> Pose:
    total: dict[str, Vec] = {}
    for pose in poses:
        for control, value in pose.items():
            total[control] = total.get(control, ZERO) + value
    return total


def scaled(pose: Pose, factor: float) -> Pose:
    return {control: value * factor for control, value in pose.items()}


def mixed(start: Pose, end: Pose, amount: float) -> Pose:
    return added(scaled(start, 1 - amount), scaled(end, amount))


def paws(paw: str, offset: Vec, tilt: Vec = ZERO) -> Pose:
    """Both front paws ("Hand") or both hind ones ("Foot"), given the left."""
    return {
        f"{paw}.L": offset,
        f"{paw}.R": offset.sided(-1),
        f"{paw}.L/tilt": tilt,
        f"{paw}.R/tilt": tilt,
    }


def reaching(skeleton: Skeleton, pose: Pose, paw: str, reach: Vec, tilt: Vec) -> Pose:
    """`pose` with a paw held `reach` from its shoulder or hip, or less on short legs."""
    top = paw.replace("Hand", "Arm").replace("Foot", "Thigh")
    # Cut to the full share, a short leg would leave its paw inside the body.
    share = (1 + skeleton.leg_share()) / 2
    place = Solver(skeleton, pose).joint(top) + reach * share
    standing = skeleton.rest(paw) - UP * skeleton.drop()
    return {**pose, paw: place - standing, f"{paw}/tilt": tilt}


def both_reaching(
    skeleton: Skeleton, pose: Pose, paw: str, reach: Vec, tilt: Vec
) -> Pose:
    """The same for both front paws ("Hand") or both hind ones, given the left."""
    for name, side in SIDES.items():
        pose = reaching(skeleton, pose, f"{paw}.{name}", reach.sided(side), tilt)
    return pose


def ears(turn: Vec, joint: int = 1) -> Pose:
    return {f"Ear{joint}.L": turn, f"Ear{joint}.R": Vec(turn.x, -turn.y, -turn.z)}


def tail_bones(skeleton: Skeleton) -> list[tuple[str, float]]:
    """Each bone that bends the tail, and how far along it is, from 0 to 1."""
    bones = skeleton.tail()[:-1]
    return [(bone, index / (len(bones) - 1)) for index, bone in enumerate(bones)]


def tail_curve(
    skeleton: Skeleton, raised: Sequence[float], swung: Sequence[float] = (0,)
) -> Pose:
    return {
        bone: Vec(spread(raised, along), spread(swung, along))
        for bone, along in tail_bones(skeleton)
    }


def tail_wave(skeleton: Skeleton, cycles: float, size: Vec, root: float = 0.3) -> Pose:
    """A ripple that runs down the tail, growing from `root` times its size."""
    return {
        bone: size * ((root + (1 - root) * along) * wave(cycles - 0.25 * along))
        for bone, along in tail_bones(skeleton)
    }


def through(time: float, keys: Sequence[tuple[float, Pose]]) -> Pose:
    """The pose at `time`, easing from each (time, pose) key to the next."""
    for (start, before), (end, after) in pairwise(keys):
        if time < end:
            return mixed(before, after, ease(time, start, end))
    return keys[-1][1]


def stepped(start: Pose, end: Pose, amount: float) -> Pose:
    """Ease between poses. Paws that move take a step each, in turn, and do not slide."""
    pose = dict(mixed(start, end, ease(amount)))
    for paw, delay in zip(PAWS, (0.1, 0.4, 0.35, 0.05), strict=True):
        before, after = start.get(paw, ZERO), end.get(paw, ZERO)
        step = clamp((amount - delay) / 0.5)
        lift = min((after - before).length() * 0.2, 0.009) * wave(step / 2)
        pose[paw] = before.mix(after, ease(step)) + UP * lift
    return pose


def transition(start: Clip, end: Clip, seconds: float, midway: Pose) -> Clip:
    """From one loop's first frame to another's, with `midway` added on the way."""

    def pose_at(time: float) -> Pose:
        amount = time / seconds
        pose = stepped(start.pose_at(0), end.pose_at(0), amount)
        return added(pose, scaled(midway, wave(amount / 2) ** 2))

    return Clip(seconds, pose_at)
