"""Writes pixel art to PNG files."""

from collections.abc import Mapping
from pathlib import Path

from PIL import Image, ImageColor
from pixel_art import Art

# Must match the sprite size in a pal.json. With one blank row beneath the feet,
# a standing pet's lowest outline is row 38 and the soles of its feet are row 37.
FRAME_SIZE = (48, 40)


def save_png(
    art: Art, palette: Mapping[str, str], size: tuple[int, int], path: Path
) -> None:
    """Write `art` as an RGBA image, refusing to crop any of it."""
    width, height = size
    image = Image.new("RGBA", size)
    for (x, y), ink in art.inks.items():
        if not (0 <= x < width and 0 <= y < height):
            raise ValueError(f"{path.name}: pixel ({x}, {y}) is off the canvas")
        image.putpixel((x, y), ImageColor.getcolor(palette[ink], "RGBA"))
    image.save(path, optimize=True)


def save_frames(
    frames: Mapping[str, Art], palette: Mapping[str, str], pack_folder: Path
) -> None:
    """Write each frame to `<name>.png` in the pack's folder."""
    for name, art in frames.items():
        save_png(art, palette, FRAME_SIZE, pack_folder / f"{name}.png")
