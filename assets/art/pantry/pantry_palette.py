"""The icons' colours. Capitals are the lit tones and small letters their shadows."""

# The outline, gingers and creams are the cat's, so the items look at home beside it.
PALETTE = {
    "#": "#5c2a22",  # outline
    "E": "#35202b",  # eye
    "W": "#ffffff",  # glint
    "L": "#ffc673",  # ginger in the light
    "G": "#f7a348",  # ginger
    "g": "#e08238",  # ginger in shadow
    "T": "#c2602c",  # brown
    "t": "#9c4727",  # brown in shadow
    "C": "#fff5e0",  # cream
    "c": "#f0d3ab",  # cream in shadow
    "d": "#cfa27f",  # cream in a crease
    "K": "#ffc9bd",  # pink in the light
    "P": "#ff9c94",  # pink
    "p": "#e85d75",  # pink in shadow
    "R": "#e5484a",  # red
    "r": "#b03040",  # red in shadow
    "V": "#8cc269",  # green
    "v": "#4f9463",  # green in shadow
    "A": "#b5e0e6",  # blue in the light
    "B": "#6fb1cf",  # blue
    "b": "#4a7fae",  # blue in shadow
    "n": "#41497f",  # night sky
    "h": "#7c74a0",  # halo
    "Y": "#ffe066",  # starlight
    "s": "#b9aeae",  # steam: a mid grey shows on both light and dark cards
}
