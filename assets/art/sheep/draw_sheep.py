"""Draws the sheep's frames. Needs Python 3.11 and Pillow."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "shared"))

import sheep_day
import sheep_play
import sheep_poses
import sheep_tricks
import sheep_typing
from pixel_art import OUTLINE, Art, stack
from png_export import FRAME_SIZE, save_frames, save_png
from sheep_palette import PALETTE

PACK_FOLDER = Path(__file__).resolve().parents[3] / "packs" / "sheep"


def sealed(frame: Art) -> Art:
    """Fill the single pixels that outlines close in, where the desktop would glint."""
    holes = {
        (x, y): OUTLINE
        for x, y in frame.outlined().inks
        if {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} <= frame.inks.keys()
    }
    return stack(Art(holes), frame)


def save_clip(name: str, frames: list[Art]) -> None:
    """Write numbered frames, on a canvas that grows if they need the room."""
    width, height = FRAME_SIZE
    points = [point for frame in frames for point in frame.inks]
    # Both sides grow alike, since Perch stands a picture on its bottom centre.
    side = max(max(0, -x, x + 1 - width) for x, _ in points)
    top = max(max(0, -y) for _, y in points)
    size = (width + 2 * side, height + top)
    for number, frame in enumerate(frames):
        path = PACK_FOLDER / f"{name}{number}.png"
        save_png(sealed(frame).at(side, top), PALETTE, size, path)


if __name__ == "__main__":
    save_frames(sheep_poses.frames(), PALETTE, PACK_FOLDER)
    for poses in (sheep_play, sheep_day, sheep_tricks, sheep_typing):
        for name, frames in poses.clips().items():
            save_clip(name, frames)
