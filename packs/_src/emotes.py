"""The hearts and snores that float above every built-in pet.

Each has a light fill and a darker edge, so it shows on any wallpaper.
"""

from pixel_art import strip

EMOTE_PALETTE = {
    "1": "#ff6584",  # heart
    "2": "#ffd3dc",  # heart highlight
    "3": "#a82850",  # heart edge
    "4": "#e4f1ff",  # snore
    "5": "#5470b8",  # snore edge
}

SMALL_HEART, HEART = (
    heart.outlined("3")
    for heart in strip("""
        .......  .11.11.
        ..1.1..  1211111
        .12111.  1111111
        .11111.  .11111.
        ..111..  ..111..
        ...1...  ...1...
    """)
)

SMALL_SNORE, SNORE = (
    snore.outlined("5")
    for snore in strip("""
        ....  44444
        4444  ...4.
        ..4.  ..4..
        .4..  .4...
        4444  44444
    """)
)
