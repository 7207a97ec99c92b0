"""The hearts and snores that float above every built-in pet."""

from pixel_art import strip

EMOTE_PALETTE = {
    "1": "#ff6584",  # heart
    "2": "#ffd3dc",  # heart highlight
    "3": "#a82850",  # heart edge
    "4": "#6b9bf0",  # snore
    "5": "#d6e4ff",  # snore highlight
}

SMALL_HEART, HEART = (
    heart.outlined("3")
    for heart in strip("""
        .......  .11.11.
        .......  1211111
        .21.11.  1111111
        .11111.  .11111.
        ..111..  ..111..
        ...1...  ...1...
    """)
)

# Bubbles, since a letter Z would read backwards when the pet is mirrored.
SMALL_SNORE, SNORE = strip("""
    ....  .4444.
    ....  455.44
    .44.  45...4
    45.4  4....4
    4..4  44..44
    .44.  .4444.
""")
