"""Icons of things to eat."""

from pixel_art import Art, grid, stack


def kibble() -> Art:
    """Return a pet's bowl with a heap of pellets in it."""
    pellet = grid("""
        .tt.
        tLGt
        tGTt
        .tt.
    """)
    spots = [(9, 0), (6, 1), (12, 1), (3, 4), (9, 3), (15, 4), (6, 4), (12, 4)]
    spots += [(x, 7 - x % 2) for x in range(2, 17, 3)]
    filling = Art({(x, y): "t" for x in range(5, 17) for y in range(4, 9)})
    heap = stack(filling, *(pellet.at(x, y) for x, y in spots))
    bowl = grid("""
        ..PKKKKPPPPPPPPPPPRR..
        ..RRRRRRRRRRRRRRRRrr..
        ..rrrrrrrrrrrrrrrrrr..
        .RPRRRRCCRRRRCCRRRRrr.
        .RPRRRRRCCCCCCRRRRRrr.
        RPRRRRRCCRRRRCCRRRRrrr
        RRRRRRRRRRRRRRRRRRrrrr
        .rrrrrrrrrrrrrrrrrrrr.
    """)
    return stack(heap.outlined(), bowl.at(0, 10).outlined())


def biscuit() -> Art:
    """Return a baked bone."""
    return grid("""
        .CCLL............CLLL.
        CCLLLL..........CLLLLG
        CLLLLLL........CLLLLLG
        LLLLLLLCCCLLLLLLLLLLGg
        .LLLLLLLLLLLLLLLLLLGg.
        ..LLLLLTLLLTLLLTLLLg..
        .CLLLLLLLLLLLLLLLLLLG.
        CLLLLLGGGGGGGGGGLLLLLG
        LLLLLGgggggggggggLLLGg
        GLLLGg..........GGGGgg
        .Gggg............gggg.
    """).outlined()


def apple() -> Art:
    """Return a red apple with a leaf."""
    return grid("""
        ...........VVVV...
        .......T..VVVvv...
        .......Tt.Vvvv....
        ........t.........
        ...RRRR.t..RRRR...
        ..RPPRRrtrRRRRRR..
        .RPWWPRRrrRRRRRRr.
        RRPWPRRRRRRRRRRRrr
        RPPPRRRRRRRRRRRRrr
        RPPRRRRRRRRRRRRRrr
        RRPRRRRRRRRRRRRRrr
        RRRRRRRRRRRRRRRRrr
        RRRRRRRRRRRRRRRrrr
        .RRRRRRRRRRRRRRrr.
        .RRRRRRRRRRRRRrrr.
        ..RRRRRRRRRRRrrr..
        ...rRRRRRRRrrrr...
        ....rrrrrrrrrr....
        .....rrr..rrr.....
    """).outlined()


def sardine() -> Art:
    """Return a blue-backed fish, facing left."""
    return grid("""
        .........BBb..........
        ........BBbb........BB
        ....BBBBBBBBBb.....BBb
        ..BBAABbBBBBBBbb..BBb.
        .BAWEAAbBnBnBnBBbBBb..
        AAAEEAAbAAAAAAABBBbb..
        bbAAAAAbWWBBWWAAbBBb..
        .AWWWWbWWWWBbAAB..bbb.
        ...AAAAAAAAAAB.....bbb
        ..........Bb........bb
    """).outlined()


def stew() -> Art:
    """Return a pot of stew under three wisps of steam."""
    pot = grid("""
        .....AAAAAAAAABBB.....
        ...AATTTTTTTTTTTTBB...
        ..ATgLLggVVgggCCgTTB..
        ..AggGGggvgRRgccgVgB..
        ..AAAgggggggrggggBBb..
        BBbBAAAAAAAAABBBBBbbBb
        B.bbbbbbbbbbbbbbbbbb.b
        bbBABBBBBBBBBBBBBbbbbb
        ..BABBBBBBBBBBBBBbbb..
        ..BABBBBBBBBBBBBBbbb..
        ..BBBBBBBBBBBBBBbbbb..
        ...BBBBBBBBBBBbbbbb...
        .....bbbbbbbbbbbb.....
    """)
    # An outline would make the steam look solid.
    wisp = grid("""
        .s.
        ss.
        ss.
        .ss
        .ss
        .s.
    """)
    return stack(pot.at(0, 8).outlined(), wisp.at(4, 1), wisp.at(9, 0), wisp.at(14, 1))


def cake() -> Art:
    """Return a wedge of layer cake with a berry on top."""
    wedge = grid("""
        .............KKKK...
        ..........KKKKKKKKK.
        .......KKKKKKKKKKKKP
        ....KKKWWKKKKKKKKKKP
        ..KKWWKKKKKKKKKKKKPP
        PPPPPPPPPPPPPPPPPPPp
        LLPPLLLPPLLLLPPLLPPp
        LLLLLLLLLLLLLLLLLGPp
        CCCCCCCCCCCCCCCCCcPp
        RRRRRRRRRRRRRRRRRrPp
        LLLLLLLLLLLLLLLLLGPp
        LLLLLLLLLLLLLLLLGGPp
        GGGGGGGGGGGGGGGGggpp
    """)
    berry = grid("""
        ..vV.
        .RRv.
        RWRRr
        RRRRr
        .Rrr.
    """)
    return stack(wedge.at(0, 4).outlined(), berry.at(11, 1).outlined())
