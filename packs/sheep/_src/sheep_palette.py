"""The sheep's colours. Capitals are the lit tones and small letters their shadows."""

from emotes import EMOTE_PALETTE

PALETTE = {
    "#": "#523440",  # outline
    "W": "#ffffff",  # fleece in the light, glint
    "C": "#fff3dc",  # fleece
    "c": "#ecd5b9",  # fleece in shadow
    "d": "#cdae9e",  # creases between tufts
    "L": "#e6bb94",  # muzzle
    # Tan rather than black, which would vanish on a dark desktop.
    "F": "#cf9a76",  # face and legs
    "f": "#ad775f",  # face and legs in shadow
    "H": "#7d5350",  # hooves, mouth
    "h": "#644148",  # far hooves
    "P": "#f7918f",  # inner ear, blush
    "N": "#d9566f",  # tongue
    "E": "#35202b",  # eye
    "V": "#8fd45a",  # grass
    "v": "#4c9a48",  # grass in shadow
    **EMOTE_PALETTE,
}

# Darker far legs are what makes four legs readable at this size.
FAR_SIDE = {"F": "f", "f": "H", "H": "h"}
