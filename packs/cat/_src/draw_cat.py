"""Draws the cat's frames and the tray icon. Needs Python 3.11 and Pillow."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "_src"))

from cat_icon import ICON_SIZE, icon
from cat_palette import PALETTE
from cat_poses import frames
from png_export import save_frames, save_png

PACK_FOLDER = Path(__file__).resolve().parents[1]
ICON_PATH = PACK_FOLDER.parents[1] / "assets" / "icon.png"

if __name__ == "__main__":
    save_frames(frames(), PALETTE, PACK_FOLDER)
    save_png(icon(), PALETTE, ICON_SIZE, ICON_PATH)
