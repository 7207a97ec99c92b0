"""The sheep at its typewriter."""

import sheep_head as face
import sheep_legs as legs
from pixel_art import Art, grid, stack
from sheep_head import PERKED_EARS, head, head_ahead
from sheep_play import SWEAT
from sheep_poses import rooted, sitting_up

TYPEWRITER = grid("""
    ......MMMMMMMMMMMm
    .....MWMkkkkkkMMMm
    .....MMMMkkkkMMMmm
    ....MMMMMMMMMMMMmm
    ...kWkWkWkWkWkMmmm
    ..kkkkkkkkkkkMmmmm
    .kWkWkWkWkWkMmmmmm
    MMMMMMMMMMMMmmmmm.
    mmmmmmmmmmmmmmmm..
""")

# A corner of the page has been eaten.
CARRIAGE = grid("""
    ...WWWWW......
    ...WWWWW......
    ...WiiiWW.....
    ...WWWWWWWW...
    ...WiiWiiiW...
    ...WWWWWWWW...
    ...WiiiiWWW...
    ...WWWWWWWW...
    .ikkkkkkkkkki.
    .ikkkkkkkkkki.
""")

# The left and right forelegs: on the keys, hovering, flung up, and in its lap.
LEFT_DOWN = legs.LOWERED.outlined().at(30, 23)
LEFT_READY = legs.FORWARD.outlined().at(27, 19)
LEFT_FLUNG = legs.RAISED.outlined().at(29, 17)
LEFT_RESTING = legs.LOWERED.outlined().at(24, 21)
RIGHT_DOWN = rooted(legs.LOWERED).at(25, 25)
RIGHT_READY = rooted(legs.FORWARD).at(23, 23)
RIGHT_FLUNG = rooted(legs.RAISED).at(24, 22)
RIGHT_RESTING = rooted(legs.LOWERED).at(17, 23)


def at_typewriter(face_art: Art, left: Art, right: Art, carriage: int = 0) -> Art:
    return stack(
        CARRIAGE.outlined().at(37 - carriage, 19),
        TYPEWRITER.outlined().at(30, 29),
        left,
        sitting_up(face_art, tail_lift=carriage % 2).at(-4, 0),
        right,
    )


def pausing(face_art: Art) -> Art:
    return at_typewriter(face_art, LEFT_RESTING, RIGHT_RESTING)


def clips() -> dict[str, list[Art]]:
    """Return the frames of each clip."""
    reading = head_ahead()
    frantic = head_ahead(face.WIDE, face.BLEAT, PERKED_EARS)
    flapping = head_ahead(face.WIDE, face.BLEAT).at(0, 1)
    return {
        "typing": [
            at_typewriter(reading, LEFT_DOWN, RIGHT_READY),
            at_typewriter(reading, LEFT_READY, RIGHT_DOWN),
            at_typewriter(reading.at(0, 1), LEFT_DOWN, RIGHT_READY, 1),
            at_typewriter(reading.at(0, 1), LEFT_READY, RIGHT_DOWN, 1),
        ],
        "typing_ready": [at_typewriter(reading, LEFT_READY, RIGHT_READY)],
        "typing_fast": [
            stack(at_typewriter(frantic, LEFT_DOWN, RIGHT_FLUNG, -1), SWEAT.at(3, 1)),
            stack(at_typewriter(flapping, LEFT_FLUNG, RIGHT_DOWN), SWEAT.at(0, 3)),
            stack(at_typewriter(frantic, LEFT_DOWN, RIGHT_FLUNG, 1), SWEAT.at(33, 3)),
            stack(at_typewriter(flapping, LEFT_FLUNG, RIGHT_DOWN), SWEAT.at(37, 5)),
        ],
        "typing_pause": [
            pausing(head()),
            pausing(head(face.SHUT)),
            pausing(head(ears=(face.PERKED, face.LEVEL), dip=1)),
        ],
    }
