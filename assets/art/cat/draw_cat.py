"""Draws the cat's frames and the icons. Needs Python 3.11 and Pillow."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "shared"))

import cat_bed
import cat_climbing
import cat_gaits
import cat_hunger
import cat_hunting
import cat_leisure
import cat_poses
import cat_tricks
import cat_typing
from cat_icon import ICON_SIZE, icon
from cat_palette import PALETTE
from PIL import Image
from pixel_art import OUTLINE, Art, stack
from png_export import FRAME_SIZE, save_frames, save_png

PACK_FOLDER = Path(__file__).resolve().parents[3] / "packs" / "cat"
ICON_PATH = PACK_FOLDER.parents[1] / "assets" / "icon.png"


def without_pinholes(art: Art) -> Art:
    """Fill the single clear pixels left where two outlines nearly meet."""
    line = {point for point, ink in art.inks.items() if ink == OUTLINE}
    ringed = {
        (x + 1, y): OUTLINE
        for x, y in line
        if {(x + 2, y), (x + 1, y - 1), (x + 1, y + 1)} <= line
    }
    return stack(Art(ringed), art)


def save_roomy_frames(frames: dict[str, Art]) -> None:
    """Write frames on a canvas that is grown, about the feet, to fit them all."""
    width, height = FRAME_SIZE
    points = [point for art in frames.values() for point in art.inks]
    side = max(0, *(max(-x, x + 1 - width) for x, _ in points))
    top = max(0, *(-y for _, y in points))
    size = (width + 2 * side, height + top)
    for name, art in frames.items():
        placed = without_pinholes(art).at(side, top)
        save_png(placed, PALETTE, size, PACK_FOLDER / f"{name}.png")


def save_large_icons() -> None:
    """Enlarge the icon for desktops, which would blur it if they did so."""
    folder = ICON_PATH.parent / "packaging"
    small = Image.open(ICON_PATH)
    large = small.resize((256, 256), Image.Resampling.NEAREST)
    large.save(folder / "org.perch.Perch.png", optimize=True)
    sides = (32, 64, 128, 256, 512, 1024)
    sizes = [small.resize((side, side), Image.Resampling.NEAREST) for side in sides]
    sizes[-1].save(folder / "Perch.icns", append_images=sizes)


if __name__ == "__main__":
    for poses in (cat_poses, cat_climbing, cat_hunger, cat_typing, cat_bed):
        save_frames(poses.frames(), PALETTE, PACK_FOLDER)
    for poses in (cat_gaits, cat_hunting, cat_leisure, cat_tricks):
        save_roomy_frames(poses.frames())
    save_png(icon(), PALETTE, ICON_SIZE, ICON_PATH)
    save_large_icons()
