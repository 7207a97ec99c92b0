"""Builds the 3D dog. Needs Python 3.11."""

import json
import sys
from dataclasses import replace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "shared"))

from dog3d_actions import bow, scratch, sniff
from dog3d_mesh import SKELETON, dog
from glb_export import Clip, Glb
from motions import motion_clips
from pastimes import pastime_clips
from rest_poses import Animal, rest_clips
from vectors import Vec

PACK_FOLDER = Path(__file__).resolve().parents[3] / "packs" / "dog3d"
CORGI_SPEC = PACK_FOLDER.parent / "dog3d-corgi" / "model.json"
DOG = Animal(
    SKELETON,
    scale=1.42,
    carriage=(35, 58, 80, 102),
    ear_relaxed=Vec(10, 0, 3),
    ear_blown=Vec(22, 0, 32),
    ear_pressed=-25,
    idle_wags=3,
    happy_wags=6,
    pants=True,
)
# Each material's colour, and the paints that it covers.
MATERIALS = {
    "Coat": ("#dba463", ("head", "torso", "arm", "thigh", "tail")),
    "Saddle": ("#80502f", ("saddle",)),
    "Cream": ("#fdf3e1", ("muzzle", "chest", "hand", "foot", "tail tip")),
    "Ears": ("#8a5430", ("ear",)),
    "InnerEars": ("#a9704c", ("inner ear",)),
    "Nose": ("#2f2427", ("nose", "line")),
    "Eyes": ("#1c1518", ("pupil",)),
    "Irises": ("#7a4524", ("iris",)),
    "Glints": ("#ffffff", ("glint",)),
    "Tongue": ("#ee7c8c", ("tongue",)),
    "Collar": ("#d6453f", ("collar",)),
    "Tag": ("#f4c84e", ("tag",)),
}
# These depend on how far off the floor is, so short legs need their own.
SHORT_CLIPS = (
    "Walk",
    "Land",
    "Sit",
    "SitDown",
    "Lie",
    "LieDown",
    "Sleep",
    "Groom",
    "Stretch",
    "Eat",
    "Sniff",
    "Bow",
    "Curl",
    "SitPurr",
    "SitPurrIn",
    "LiePurr",
    "LiePurrIn",
    "Run",
    "Carry",
    "Stalk",
    "Crouch",
    "Bat",
    "Push",
    "Watch",
    "Pant",
    "Yawn",
    "Nuzzle",
    "Wave",
    "Typing",
    "TypingFast",
    "TypingPause",
    "Spin",
    "Roll",
    "Flip",
    "Bask",
)


def all_clips(animal: Animal, stride_seconds: float) -> dict[str, Clip]:
    clips = rest_clips(animal)
    idle = clips["Idle"].pose_at(0)
    return {
        **clips,
        **motion_clips(animal, idle, stride_seconds),
        "Groom": scratch(animal, clips["Sit"].pose_at(0)),
        "Sniff": sniff(animal, idle),
        "Bow": bow(animal, idle),
        **pastime_clips(animal, clips),
    }


def corgi() -> Animal:
    proportions = json.loads(CORGI_SPEC.read_text(encoding="utf-8"))["proportions"]
    lengths = {
        bone.removesuffix(".L"): change["scale"][1]
        for bone, change in proportions.items()
        if "scale" in change
    }
    # Its `height` makes it a smaller dog, so its stride is longer in design units.
    return replace(
        DOG, scale=1.31, ear_pressed=-42, skeleton=replace(SKELETON, lengths=lengths)
    )


if __name__ == "__main__":
    model = Glb(SKELETON, DOG.scale)
    surfaces = {
        paint: name for name, (_, paints) in MATERIALS.items() for paint in paints
    }
    mesh = dog()
    for name, (colour, _) in MATERIALS.items():
        model.add_flat(name, [f for f in mesh if surfaces[f.paint] == name], colour)
    model.add_clips(all_clips(DOG, 20 / 24), SKELETON)
    short = corgi()
    clips = all_clips(short, 12 / 24)
    model.add_clips(
        {f"Short{name}": clips[name] for name in SHORT_CLIPS}, short.skeleton
    )
    model.save(PACK_FOLDER / "dog.glb")
