"""Builds the 3D cat and its painted coats. Needs Python 3.11 and Pillow."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "shared"))

from cat3d_coats import calico, marmalade, texture_place
from cat3d_mesh import SKELETON, cat
from glb_export import Clip, Glb
from motions import motion_clips
from pastimes import pastime_clips
from posing import added, scaled, through
from rest_poses import HAPPY, Animal, rest_clips
from skeleton import Pose
from vectors import Vec, swell, wave

PACK_FOLDER = Path(__file__).resolve().parents[3] / "packs" / "cat3d"
CAT = Animal(
    SKELETON,
    scale=1,
    carriage=(35, 62, 86, 92, 70, 25),
    ear_relaxed=Vec(-4, 12, -14),
    ear_blown=Vec(-28, 25, -22),
    ear_pressed=28,
    idle_wags=1,
    happy_wags=1,
    pants=False,
)


def groom(sitting: Pose) -> Clip:
    """Licks a front paw, then wipes its cheek with it twice."""

    def raised(paw: Vec, head: Vec) -> Pose:
        arm = {"Hand.R": paw, "Hand.R/tilt": Vec(-45, 0, 15)}
        return added(sitting, arm, {"Neck": Vec(10), "Head": head}, HAPPY)

    lick = raised(Vec(0.01, 0.124, 0.068), Vec(17, -10, 4))
    brow = raised(Vec(-0.036, 0.165, 0.066), Vec(22, -4, 22))
    cheek = raised(Vec(-0.014, 0.125, 0.066), Vec(12, 0, 8))
    times = (0, 0.5, 1.9, 2.25, 2.55, 2.85, 3.15, 3.75)
    poses = (sitting, lick, lick, brow, cheek, brow, cheek, sitting)

    def pose_at(time: float) -> Pose:
        lap = wave(time * 2.4)
        licking = {"Head": Vec(6 * lap), "face": Vec(z=0.7 + 0.3 * lap)}
        return added(
            through(time, list(zip(times, poses, strict=True))),
            scaled(licking, swell(time, 0.4, 2, 0.15)),
        )

    return Clip(times[-1], pose_at)


if __name__ == "__main__":
    texture = PACK_FOLDER / "cat.png"
    marmalade().save(texture, optimize=True)
    calico().save(PACK_FOLDER.parent / "cat3d-calico" / "coat.png", optimize=True)
    clips = rest_clips(CAT)
    clips |= motion_clips(CAT, clips["Idle"].pose_at(0), stride_seconds=16 / 24)
    clips["Groom"] = groom(clips["Sit"].pose_at(0))
    clips |= pastime_clips(CAT, clips)
    model = Glb(SKELETON, CAT.scale)
    model.add_textured("Coat", cat(), texture.read_bytes(), texture_place)
    model.add_clips(clips, SKELETON)
    model.save(PACK_FOLDER / "cat.glb")
