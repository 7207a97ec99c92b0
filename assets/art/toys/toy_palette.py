"""The toys' colours. Capitals are the lit tones and small letters their shadows."""

# The outline, pinks and blues are the pantry's, so a toy matches its icon.
PALETTE = {
    "#": "#5c2a22",  # outline
    "W": "#ffffff",  # glint
    "C": "#fff5e0",  # cream
    "c": "#f0d3ab",  # cream in shadow
    "H": "#ff8672",  # red in the light
    "R": "#f23f3f",  # red
    "r": "#b03040",  # red in shadow
    "K": "#ffc9bd",  # pink in the light
    "P": "#ff9c94",  # pink
    "p": "#e85d75",  # pink in shadow
    "L": "#edc48f",  # cardboard in the light
    "D": "#d6a269",  # cardboard
    "d": "#b57f4e",  # cardboard in shadow
    "t": "#82492f",  # print
    "A": "#b5e0e6",  # blue in the light
    "B": "#6fb1cf",  # blue
    "b": "#4a7fae",  # blue in shadow
    "Y": "#ffe066",  # yellow
    "y": "#f7a348",  # yellow in shadow
    "S": "#c99a6e",  # string: mid tones show on both light and dark desktops
    "s": "#a3714d",  # twist of the string
}
