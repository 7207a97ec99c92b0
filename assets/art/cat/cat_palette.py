"""The cat's colours. Capitals are the lit tones and small letters their shadows."""

from emotes import EMOTE_PALETTE

PALETTE = {
    "#": "#5c2a22",  # outline
    "L": "#ffc673",  # ginger in the light
    "G": "#f7a348",  # ginger
    "g": "#e08238",  # ginger in shadow
    "T": "#c2602c",  # tabby stripe
    "t": "#9c4727",  # creases
    "C": "#fff5e0",  # cream
    "c": "#f0d3ab",  # cream in shadow
    "d": "#cfa27f",  # cream on the far side
    "P": "#ff9c94",  # inner ear, blush
    "N": "#e85d75",  # nose, tongue
    "E": "#35202b",  # eye
    "I": "#4f9463",  # iris
    "W": "#ffffff",  # glint
    "M": "#d9deea",  # laptop
    "m": "#9aa3bd",  # laptop in shadow
    "k": "#5f6788",  # keys
    "S": "#2f3b63",  # screen
    "V": "#8fe6c0",  # text on the screen
    **EMOTE_PALETTE,
}

# Darker far legs are what makes four legs readable at this size.
FAR_SIDE = {"L": "g", "G": "T", "g": "T", "T": "t", "C": "d", "c": "d"}

# For a far paw that is held out in the light, and must not fade into the background.
SHADED = {"G": "g", "g": "T", "C": "c", "c": "d"}
