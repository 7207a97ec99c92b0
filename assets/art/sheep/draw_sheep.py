"""Draws the sheep's frames. Needs Python 3.11 and Pillow."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "shared"))

from png_export import save_frames
from sheep_palette import PALETTE
from sheep_poses import frames

PACK_FOLDER = Path(__file__).resolve().parents[3] / "packs" / "sheep"

if __name__ == "__main__":
    save_frames(frames(), PALETTE, PACK_FOLDER)
