"""Draws the frog's sheets and mouth sets. Needs Python 3.11 and Pillow."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "shared"))

from frog_body import CELL
from frog_day import day_sheet
from frog_head import Heads
from frog_palette import PALETTE
from frog_play import gait_sheet, play_sheet
from frog_poses import BASELINE, extra_sheet, main_sheet, mouth_sets
from frog_tricks import trick_sheet
from pixel_art import Art, stack
from png_export import save_png

ART_FOLDER = Path(__file__).resolve().parents[3] / "packs" / "frog" / "art"
# Room to jump or lie down in. Perch stands a cell of another size than the usual on
# its bottom edge, so these have no margin under the feet.
LARGE_CELL = 64


def save_sheet(rows: list[list[Art]], path: Path, side: int = CELL) -> None:
    """Write a sheet, refusing cells that lack the clear margin that parts them."""
    lowest = CELL - 2 if side == CELL else side - 1
    cells = []
    for row, poses in enumerate(rows):
        for column, pose in enumerate(poses):
            if not all(0 < x < side - 1 and 0 < y <= lowest for x, y in pose.inks):
                raise ValueError(
                    f"{path.name}: r{row + 1}c{column + 1} touches an edge"
                )
            cells.append(pose.at(column * side, row * side))
    save_png(stack(*cells), PALETTE, (6 * side, 4 * side), path)


def save_large_sheet(rows: list[list[Art]], path: Path) -> None:
    """Write poses that are placed as in a usual cell, but reach out of it."""
    right, down = (LARGE_CELL - CELL) // 2, LARGE_CELL - 1 - BASELINE
    moved = [[pose.at(right, down) for pose in poses] for poses in rows]
    save_sheet(moved, path, LARGE_CELL)


def save_costume(name: str, heads: Heads) -> None:
    for pose, frames in mouth_sets(heads).items():
        folder = ART_FOLDER / f"talk_{name}" / pose
        folder.mkdir(parents=True, exist_ok=True)
        for number, frame in enumerate(frames, 1):
            save_png(frame, PALETTE, (CELL, CELL), folder / f"t{number}.png")
    save_sheet(main_sheet(heads), ART_FOLDER / f"{name}.png")
    save_sheet(extra_sheet(heads), ART_FOLDER / f"{name}_more.png")
    save_sheet(gait_sheet(heads), ART_FOLDER / f"{name}_gaits.png")
    save_sheet(play_sheet(heads), ART_FOLDER / f"{name}_play.png")
    save_sheet(day_sheet(heads), ART_FOLDER / f"{name}_day.png")
    save_large_sheet(trick_sheet(heads), ART_FOLDER / f"{name}_tricks.png")


if __name__ == "__main__":
    save_costume("frog", Heads(nightcap=False))
    save_costume("frog_night", Heads(nightcap=True))
