"""The frog's colours. Capitals are the lit tones and small letters their shadows."""

# Nothing but skin may use these, since a palette swap recolours them.
SKIN = {
    "L": "#b9e86e",  # in the light
    "G": "#7fcb52",
    "g": "#57a648",  # in shadow
    "t": "#3a7d44",  # creases
}

PALETTE = {
    **SKIN,
    "#": "#2f3b3a",  # outline, nearly neutral so that it suits any skin
    "C": "#fff5d6",  # cream
    "c": "#ecd6a0",  # cream in shadow
    "P": "#ff9c94",  # blush
    "N": "#f2758a",  # tongue
    "M": "#77263f",  # inside of the mouth
    "E": "#2a1c28",  # eye
    "I": "#d9922e",  # iris
    "W": "#ffffff",  # glint
    "H": "#ff7a63",  # scarf in the light
    "R": "#e2433f",  # scarf
    "r": "#a82c3a",  # scarf in shadow
    "B": "#5583e0",  # nightcap
    "b": "#3f5fb5",  # nightcap in shadow
    "S": "#e9f1ff",  # stripe, pompom
    "s": "#b2c4ee",  # stripe in shadow
    "D": "#7cd0ff",  # tear
    "K": "#f1eff5",  # key
    "k": "#9b9db8",  # keyboard
    "j": "#676a88",  # keyboard in shadow
}

# Darker far limbs are what tells one leg from the other in a walk.
FAR_SIDE = {"L": "G", "G": "g", "g": "t"}
