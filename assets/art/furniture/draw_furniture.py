"""Draws the food bowl and the bed. Needs Python 3.11 and Pillow."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "shared"))

from pixel_art import Art, grid, silhouette, stack
from png_export import save_png

ART_FOLDER = Path(__file__).resolve().parents[3] / "packs" / "furniture" / "art"

# Blues and violets, which stand apart from a ginger, white or green pet.
PALETTE = {
    "#": "#3a2f52",  # outline
    "A": "#b5e2fa",  # glaze in the light
    "B": "#62aee8",  # glaze
    "b": "#4482c9",  # glaze in shadow
    "d": "#35599c",  # inside of the bowl
    "K": "#e8ac62",  # kibble in the light
    "k": "#bd763c",  # kibble
    "j": "#85482c",  # between the kibble
    "L": "#cdb2f2",  # bolster in the light
    "V": "#a585dc",  # bolster
    "v": "#7f62ba",  # bolster in shadow
    "u": "#5d478f",  # seams
    "C": "#fff5e0",  # cushion
    "c": "#f0d3ab",  # cushion in shadow
    "e": "#cfa27f",  # dent
    "P": "#ffb3ab",  # blanket in the light
    "R": "#f07c82",  # blanket
    "r": "#c2546a",  # blanket in shadow
}

BOWL = grid("""
    ...AAAAAAAAAA...
    .AAddddddddddAA.
    .AddbbbbbbbbddA.
    .BAAAAAAAAAAAAb.
    BBBBBBCBBCBBBBbb
    BABBBBCCCCBBBBbb
    .bbbbbbbbbbbbbb.
""")

FEW_BITES = grid("""
    ....Kk.Kk...
    .KkKkjKkjKk.
""").at(2, 1)

HEAP = grid("""
    ....KKk.....
    ..KkjkjKKk..
    .KkjKKkjkjK.
    KjKkjkjKkjKk
    kKkjKkKkjKkj
    .jkKkjkjKkj.
""").at(2, -3)

BACK = grid("""
    .......LLLLLLLLLLLLLLLLLLLLLLLLLLLL.......
    ....LLLLVVVVVvLVVVVVvLVVVVVvLVVVVVLLLL....
    ...LVVVVVVVVVvVVVVVVvVVVVVVvVVVVVVVVVVV...
    ...VVVvvvvvvvuvvvvvvuvvvvvvuvvvvvvvvVVV...
    ...vvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv...
    ...vvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv...
""")

PLUMP_CUSHION = grid("""
    ......CCCCCCCCCCCCCCCCCC......
    ..CCCCCCCCCCCCCCCCCCCCCCCCCC..
    cCCCCCCcCCCCCCccCCCCCCcCCCCCCc
    ccccCCCCCCCCCCCCCCCCCCCCCCcccc
""").at(6, 3)

DENTED_CUSHION = grid("""
    ..CCC.........................
    .CCCCCc..............cCCCCCC..
    cCCCCCcceeeeeeeeeeeccCCCCCCCCc
    ccccCCCCccceeeeecccCCCCCCCcccc
""").at(6, 3)

FRONT = grid("""
    ..LLL................................LLL..
    .LLLLV..............................LLLLV.
    LLVVVVv............................LLVVVVv
    LVVVVVv............................LVVVVVv
    VVVVVVVL..........................LVVVVVVv
    VVVVVVVVLLLLLLLLLLLLLLLLLLLLLLLLLLVVVVVVvv
    vvVVVVvVVVVVVvVVVVVVvVVVVVVvVVVVVVvVVVVvvv
    ..vvvvuvvvvvvuvvvvvvuvvvvvvuvvvvvvuvvvvv..
""").at(0, 2)

BLANKET = grid("""
    .......PPP.....
    ....PPPRRRPP...
    ..PPRRRrRRRRP..
    .PRRCRrRRCRRRR.
    PRRRRrRRRRRrRR.
    .rrRRrRCRRRrRCR
    ...rrRRRRRrRRRR
    ....RRCRRrrRRRr
    ....rrrrr..rrr.
""").at(25, 1)


def props() -> dict[str, Art]:
    """Return every prop, by its path in the art folder."""
    rumpled = silhouette(BACK, DENTED_CUSHION, FRONT)
    return {
        "bowl/empty": BOWL.outlined(),
        "bowl/half": silhouette(BOWL, FEW_BITES),
        "bowl/full": silhouette(BOWL, HEAP),
        "bed/plump": silhouette(BACK, PLUMP_CUSHION, FRONT),
        "bed/rumpled": stack(rumpled, BLANKET.outlined()),
    }


def save_cropped(art: Art, path: Path) -> None:
    columns, rows = zip(*art.inks, strict=True)
    left, top = min(columns), min(rows)
    size = (max(columns) - left + 1, max(rows) - top + 1)
    path.parent.mkdir(parents=True, exist_ok=True)
    save_png(art.at(-left, -top), PALETTE, size, path)


if __name__ == "__main__":
    for name, prop in props().items():
        save_cropped(prop, ART_FOLDER / f"{name}.png")
