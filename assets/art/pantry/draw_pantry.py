"""Makes the pantry's icons and sounds. Needs Python 3.11 and Pillow."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "shared"))

from pantry_food import apple, biscuit, cake, kibble, sardine, stew
from pantry_palette import PALETTE
from pantry_sounds import PEAK, RATE, chime, crunch
from pantry_things import blanket, brush, feather, seashell, star, yarn
from pixel_art import Art
from png_export import save_png
from sound_export import save_wav

ASSETS = Path(__file__).resolve().parents[3] / "packs" / "pantry" / "assets"
SIDE = 24

# Each function's name is the name of its file.
FOOD = (kibble, biscuit, apple, sardine, stew, cake)
THINGS = (yarn, feather, brush, blanket, seashell, star)
SOUNDS = (crunch, chime)


def centred(art: Art) -> Art:
    """Return `art` moved to the middle of an icon."""
    xs = [x for x, _ in art.inks]
    ys = [y for _, y in art.inks]
    return art.at((SIDE - min(xs) - max(xs)) // 2, (SIDE - min(ys) - max(ys)) // 2)


if __name__ == "__main__":
    ASSETS.mkdir(exist_ok=True)
    for draw in FOOD + THINGS:
        path = ASSETS / f"{draw.__name__}.png"
        save_png(centred(draw()), PALETTE, (SIDE, SIDE), path)
    for sound in SOUNDS:
        save_wav(sound(), RATE, PEAK, ASSETS / f"{sound.__name__}.wav")
