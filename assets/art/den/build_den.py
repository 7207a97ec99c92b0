"""Builds the den's models. Needs Python 3.11."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "shared"))

from den_cabinets import bookcase, table, windowsill
from den_ornaments import lamp, plant
from den_palette import PALETTE
from den_pet_things import bed, bowl, cat_tree
from den_seating import armchair, sofa
from den_walls import shell
from glb_export import save_still

PACK_FOLDER = Path(__file__).resolve().parents[3] / "packs" / "den"

if __name__ == "__main__":
    pieces = {
        "walls": shell(),
        "sofa": sofa(),
        "armchair": armchair(),
        "table": table(),
        "windowsill": windowsill(),
        "bookcase": bookcase(),
        "cat_tree": cat_tree(),
        "bed": bed(),
        "bowl_empty": bowl(),
        "bowl_half": bowl(heap=0.032, pieces=12),
        "bowl_full": bowl(heap=0.068, pieces=28),
        "plant": plant(),
        "lamp": lamp(),
    }
    for name, mesh in pieces.items():
        save_still(mesh, PALETTE, PACK_FOLDER / f"{name}.glb")
