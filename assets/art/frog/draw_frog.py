"""Draws the frog's sheets and mouth sets. Needs Python 3.11 and Pillow."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "shared"))

from frog_body import CELL
from frog_head import Heads
from frog_palette import PALETTE
from frog_poses import extra_sheet, main_sheet, mouth_sets
from pixel_art import Art, stack
from png_export import save_png

ART_FOLDER = Path(__file__).resolve().parents[3] / "packs" / "frog" / "art"
SHEET_SIZE = (6 * CELL, 4 * CELL)


def save_sheet(rows: list[list[Art]], path: Path) -> None:
    """Write a sheet, refusing cells that lack the clear margin that parts them."""
    cells = []
    for row, poses in enumerate(rows):
        for column, pose in enumerate(poses):
            if not all(0 < value < CELL - 1 for point in pose.inks for value in point):
                raise ValueError(
                    f"{path.name}: r{row + 1}c{column + 1} touches an edge"
                )
            cells.append(pose.at(column * CELL, row * CELL))
    save_png(stack(*cells), PALETTE, SHEET_SIZE, path)


def save_costume(name: str, heads: Heads) -> None:
    for pose, frames in mouth_sets(heads).items():
        folder = ART_FOLDER / f"talk_{name}" / pose
        folder.mkdir(parents=True, exist_ok=True)
        for number, frame in enumerate(frames, 1):
            save_png(frame, PALETTE, (CELL, CELL), folder / f"t{number}.png")
    save_sheet(main_sheet(heads), ART_FOLDER / f"{name}.png")
    save_sheet(extra_sheet(heads), ART_FOLDER / f"{name}_more.png")


if __name__ == "__main__":
    save_costume("frog", Heads(nightcap=False))
    save_costume("frog_night", Heads(nightcap=True))
