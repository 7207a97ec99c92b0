"""The sheep's colours. Capitals are the lit tones and small letters their shadows."""

from emotes import EMOTE_PALETTE

PALETTE = {
    "#": "#523440",  # outline
    "W": "#ffffff",  # fleece in the light, glint
    "C": "#fff3dc",  # fleece
    "c": "#ead0b2",  # fleece in shadow
    "d": "#cdae9e",  # creases between tufts
    "L": "#f5d3ae",  # muzzle
    # Tan rather than black, which would vanish on a dark desktop.
    "F": "#e3b088",  # face and legs
    "f": "#c08868",  # face and legs in shadow
    "H": "#855650",  # hooves, mouth
    "h": "#644148",  # far hooves
    "P": "#f7918f",  # inner ear, blush
    "N": "#e85d75",  # tongue
    "E": "#35202b",  # eye
    "V": "#8fd45a",  # grass
    "v": "#4c9a48",  # grass in shadow
    "M": "#7fcbb8",  # typewriter
    "m": "#4d9693",  # typewriter in shadow
    "k": "#4a5068",  # roller, keyboard
    "i": "#a9b1c9",  # typed lines, metal
    **EMOTE_PALETTE,
}

# Darker far legs are what makes four legs readable at this size.
FAR_SIDE = {"F": "f", "f": "H", "H": "h"}
