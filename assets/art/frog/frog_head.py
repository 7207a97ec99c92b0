"""The frog's head: three views with interchangeable eyes and mouths, and a nightcap."""

from dataclasses import dataclass

from pixel_art import Art, grid, stack, strip

FRONT, TURNED = strip("""
    ....LLLLL..........LLLLL....  ......LLLLL.........LLLLL...
    ...LLLLLLL........LLLLLLL...  .....LLLLLLL.......LLLLLLL..
    ..LLGGGGGLG......GLGGGGGLL..  ....LLLGGGGLG.....GLGGGGGL..
    ..LGGGGGGGG......GGGGGGGGL..  ....LLGGGGGGG.....gGGGGGGG..
    ..GGGGGGGGGLLLLLLGGGGGGGGG..  ....GGGGGGGGGLLLLLgGGGGGGG..
    ..GGGGGGGGGGLLLLGGGGGGGGGG..  ...LGGGGGGGGGGLLLLGGGGGGGG..
    ..gGGGGGGGGGGGGGGGGGGGGGGg..  ..LGGGGGGGGGGGGGGGGGGGGGGG..
    .GGGGGGGGGGGGGGGGGGGGGGGGGG.  .GGgGGGGGGGGGGGGGGGGGGGGGGG.
    GGGGGGGGGGGGtGGtGGGGGGGGGGGG  gGGGGGGGGGGGGGGtGGtGGGGGGGGG
    GPPPGGGGGGGGGGGGGGGGGGGGPPPG  ggGGPPPGGGGGGGGGGGGGGGGGGGPP
    GGGGGGGGGGGGGGGGGGGGGGGGGGGG  gGGGGGGGGGGGGGGGGGGGGGGGGGGG
    gGGGGCCCCCCCCCCCCCCCCCCGGGGg  ggGGGGGGCCCCCCCCCCCCCCCCCCCG
    ggGGCCCCCCCCCCCCCCCCCCCCGGgg  gggGGGGCCCCCCCCCCCCCCCCCCCCc
    .ggcCCCCCCCCCCCCCCCCCCCCcgg.  .ggggGcCCCCCCCCCCCCCCCCCCCc.
    ..gcccCCCCCCCCCCCCCCCCcccg..  ..ggggcccCCCCCCCCCCCCCCCcc..
    .....cccccccccccccccccc.....  .....ggcccccccccccccccc.....
""")

BACK = grid("""
    ....LLLLL..........LLLLL....
    ...LLLLLLL........LLLLLLL...
    ..LLLGGGLLG......GLLGGGLLL..
    ..LGGGGGGGG......GGGGGGGGL..
    ..GGGGGGGGgLLLLLLgGGGGGGGG..
    ..GGGGGGGGgLLLLLLgGGGGGGGG..
    ..gGGGGGGgGGLLLLGGgGGGGGGg..
    .GGggGGGGGGGGGGGGGGGGGGggGG.
    GGGGGGGGGGGGGGGGGGGGGGGGGGGG
    GGGGGGGGGGGggGGGGGGGGGGGGGGG
    GGGGGGGGGGGggGGGGggGGGGGGGGG
    gGGGGGGGgGGGGGGGGggGGGGGGGGg
    ggGGGGGGGGGGGGGGGGGGGGGGGGgg
    .gggGGGGGGGGGGGGGGGGGGGGggg.
    ..gggggGGGGGGGGGGGGGGggggg..
    .....gggggggggggggggggg.....
""")

Eyes = tuple[Art, Art]

_OPEN, _SHUT, _BLISSFUL, _DROWSY, _WIDE, _SAD, _PLEADING, _SQUEEZED = strip("""
    .......  .......  .......  .......  ..WWW..  .......  .......  .......
    ..EEE..  .......  .......  .......  .WWWWW.  .......  ..EEE..  .......
    .EWWEE.  .......  .......  ..ggg..  WWEEEWW  ....EE.  .EWWEE.  .EE....
    .EWEEE.  .......  ..EEE..  .ggggg.  WWEEEWW  ..EEEE.  .EWWEE.  ...EE..
    .EEEEE.  .E...E.  .E...E.  .EEEEE.  WWEEEWW  .EWWEE.  .EEEEE.  .....E.
    .EEEIE.  ..EEE..  .E...E.  .EEEEE.  .WWWWW.  .EEEEE.  .EEEWE.  ...EE..
    ..EEE..  .......  .......  ..EEE..  ..WWW..  ..DDD..  ..DDD..  .EE....
""")

OPEN: Eyes = (_OPEN, _OPEN)
SHUT: Eyes = (_SHUT, _SHUT)
BLISSFUL: Eyes = (_BLISSFUL, _BLISSFUL)
DROWSY: Eyes = (_DROWSY, _DROWSY)
WIDE: Eyes = (_WIDE, _WIDE)
PLEADING: Eyes = (_PLEADING, _PLEADING)
WINKING: Eyes = (_OPEN, _SQUEEZED.mirrored().at(1, 0))
DOWNCAST: Eyes = (_OPEN.at(0, 1), _OPEN.at(0, 1))
SAD: Eyes = (_SAD, _SAD.mirrored().at(1, 0))
SQUEEZED: Eyes = (_SQUEEZED, _SQUEEZED.mirrored().at(1, 0))
UPWARD: Eyes = (_OPEN.at(0, -1), _OPEN.at(0, -1))

_INTENT = grid("""
    .......
    .......
    tgggggt
    .EEEEE.
    .EEWWE.
    .EEEIE.
    ..EEE..
""")

INTENT: Eyes = (_INTENT, _INTENT)
QUIZZICAL: Eyes = (_INTENT, _OPEN)

# A mouth that moves the lip also repaints the skin and cream on either side of it.
CLOSED, AJAR, AGAPE = strip("""
    #................#  #................#  #................#
    .##............##.  .##............##.  .################.
    ...###GGGGGG###...  ...############...  ..#MMMMMMMMMMMM#..
    ......######......  ....#MMMMMMMM#....  ..#MMMMMMMMMMMM#..
    ..................  .....#MNNNNM#.....  ...#MMNNNNNNMM#...
    ..................  ......######......  ....##NNNNNN##....
    ..................  ..................  ......######......
""")

ROUND, FROWN, CHEWING = strip("""
    ..................  ..................  ..#............#..
    .......####.......  ..................  ...#..........#...
    GGGGGG#MMMM#GGGGGG  GGGGGG######GGGGGG  ...####GGGG####...
    ......#MMMM#......  GGGG##......##GGGG  ..#....####NN..#..
    ......#MNNM#......  ...#..........#...  ...........NN.....
    .......####.......  ..................  ..................
""")

SMILE, CONTENT = strip("""
    ##..............##  ..................
    .#..............#.  ..................
    ..#GGGGGGGGGGGG#..  GGGG##GGGGGG##GGGG
    ...##GGGGGGGG##...  ......######......
    .....########.....  ..................
""")

# These two hang below the chin.
YAWNING, LOLLING = strip("""
    .....########.....  #................#
    ...##MMMMMMMM##...  .##............##.
    ..#MMMMMMMMMMMM#..  ...############...
    ..#MMMMMMMMMMMM#..  ....#MMMMMMMM#....
    ..#MMMMMMMMMMMM#..  .....#MNNNNM#.....
    ..#MMMMNNNNMMMM#..  .....#MNNNNM#.....
    ..C#MNNNNNNNNM#C..  ......#NNPN#......
    .ccC##NNNNNN##Ccc.  ......#NNNN#......
    ..ccCC######CCcc..  .......#NN#.......
    ....cccccccccc....  ........##........
""")

BLUSH = grid("""
    .PPP.
    PPPPP
    .PPP.
""")

CAP = grid("""
    ...........SSBBBB.........
    ........BBSSSBBBBSS.......
    ......SBBBSSBBBBSSSB......
    .....SSBBbsbBBBSSSBBB.....
    ....BBsbb.bbSSSSBBBBBS....
    ....Bb....ssSSBBBBBSSSB...
    .........sssBBBBBSSSSBBb..
    .........bbbBBSSSSSBBBBbb.
    .........bbbsSSBBBBBBbbbb.
""").at(-3, -7)

POMPOM = grid("""
    .SSS.
    SSSSS
    SSSSs
    sSSss
    .sss.
""").at(-2, -3)

BRIM = grid("""
    SSSSSSSS
    SSSSSSSS
    ssssssss
""").at(10, 1)


def tilted(head: Art, lean: int) -> Art:
    """Lower the right of a turned head for a `lean` of 1, and raise it for -1."""
    # The steps fall beside the eyes, which a true rotation would smear.
    steps = (4, 15, 19, 26)
    return Art(
        {
            (x, y + lean * (sum(x >= step for step in steps) - 2)): ink
            for (x, y), ink in head.inks.items()
        }
    )


@dataclass(frozen=True)
class Heads:
    """Draws outlined heads, 28 pixels wide with the chin on row 15."""

    nightcap: bool

    def front(self, eyes: Eyes = OPEN, mouth: Art = CLOSED) -> Art:
        face = stack(FRONT, eyes[0].at(3, 1), eyes[1].at(18, 1), mouth.at(5, 9))
        return self._dressed(face)

    def turned(self, eyes: Eyes = OPEN, mouth: Art = CLOSED) -> Art:
        face = stack(TURNED, eyes[0].at(6, 1), eyes[1].at(19, 1), mouth.at(8, 9))
        return self._dressed(face, 1)

    def back(self) -> Art:
        # The head is symmetrical about x = 13.5, and the cap's tip changes sides.
        return Art({(27 - x, y): i for (x, y), i in self._dressed(BACK).inks.items()})

    def _dressed(self, face: Art, shift: int = 0) -> Art:
        if not self.nightcap:
            return face.outlined()
        cap = stack(stack(CAP, BRIM).outlined(), POMPOM.outlined())
        return stack(cap.at(shift, 0), face.outlined())
