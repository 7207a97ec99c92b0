"""Draws the toys' pictures. Needs Python 3.11 and Pillow."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "shared"))

from pixel_art import Art
from png_export import save_png
from toy_balls import STEPS, ball, yarn
from toy_palette import PALETTE
from toy_things import box, feather

PACKS = Path(__file__).resolve().parents[3] / "packs"


def save_trimmed(art: Art, pack: str, name: str) -> None:
    """Write `art` with no margin, since a toy's picture is also its body."""
    xs, ys = zip(*art.inks, strict=True)
    size = (max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
    (PACKS / pack).mkdir(exist_ok=True)
    save_png(art.at(-min(xs), -min(ys)), PALETTE, size, PACKS / pack / f"{name}.png")


if __name__ == "__main__":
    for step in range(STEPS):
        save_trimmed(ball(step), "ball", f"roll{step}")
        save_trimmed(yarn(step), "yarn", f"roll{step}")
    save_trimmed(box(), "box", "box")
    save_trimmed(feather(), "feather", "feather")
