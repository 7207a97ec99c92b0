"""Builds the toys' 3D models. Needs Python 3.11."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "shared"))

from glb_export import save_still
from toy_models import ball, box, feather, yarn
from toy_palette import PALETTE

PACKS = Path(__file__).resolve().parents[3] / "packs"

if __name__ == "__main__":
    toys = {"ball": ball(), "yarn": yarn(), "box": box(), "feather": feather()}
    for name, mesh in toys.items():
        save_still(mesh, PALETTE, PACKS / name / f"{name}.glb")
