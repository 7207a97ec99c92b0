"""Draws the cat's frames and the tray icon. Needs Python 3.11 and Pillow."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "shared"))

import cat_bed
import cat_climbing
import cat_hunger
import cat_poses
import cat_typing
from cat_icon import ICON_SIZE, icon
from cat_palette import PALETTE
from png_export import save_frames, save_png

PACK_FOLDER = Path(__file__).resolve().parents[3] / "packs" / "cat"
ICON_PATH = PACK_FOLDER.parents[1] / "assets" / "icon.png"

if __name__ == "__main__":
    for poses in (cat_poses, cat_climbing, cat_hunger, cat_typing, cat_bed):
        save_frames(poses.frames(), PALETTE, PACK_FOLDER)
    save_png(icon(), PALETTE, ICON_SIZE, ICON_PATH)
