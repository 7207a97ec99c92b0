"""The toys that have one picture."""

from pixel_art import Art, grid, stack


def box() -> Art:
    """Return an open carton from the side, with its flaps folded down."""
    wall = grid("""
        LLLLLLLLLLLLLCCCcLLLLLLLLLLLLL
        LLLLLLLLLLLLLCCCcLLLLLLLLLLLLL
        LLLLLLLLLLLLLCLCLLLLLLLLLLLLLL
        DLLLLLLLLLLLLLLLLLLLLLLLLLLLLD
        tttttttttttttttttttttttttttttt
        dddddddddddddddddddddddddddddd
        dDDDDDDDDDDDDDDDDDDDDDDDDDDDdd
        DDDDDDDDDDDDDDDDDDDDDDDtDDDDDd
        DDDDRRDRRDDDDDDDDDDDDDtttDDDDd
        DDDDRRRRRDDDDDCDcDDDDtttttDDDd
        DDDDDRRRDDDDDCCCcDDDtttttttDDd
        DDDDDDRDDDDDDCCCcDDDDDtttDDDDd
        DDDDDDDDDDDDDCCCcDDDDDtttDDDDd
        dDDDDDDDDDDDDCCCcDDDDDDDDDDDdd
        dddddddddddddccccddddddddddddd
    """)
    flap = grid("""
        ..L
        .LL
        .LD
        .LD
        LLD
        LD.
        LD.
        LD.
    """)
    flaps = stack(flap.at(-4, 0), flap.mirrored().at(31, 0))
    rim = grid("#" * 32).at(-1, -1)
    return stack(flaps.outlined(), wall.outlined(), rim)


def feather() -> Art:
    """Return a feather under a bead, on a string that hangs from the top centre."""
    string = stack(*(grid("S S s").at(5, down) for down in range(0, 24, 3)))
    bead = grid("""
        WRR
        RRr
        Rrr
    """)
    plume = grid("""
        .....C.....
        ....ACB....
        ..AAACBBB..
        .AAAACBBBb.
        .AAABCbBBb.
        AAABACBbBbb
        AABAACBBbbb
        ..AAACBBBbb
        .AAABCbBB..
        AAABACBbBb.
        AABAACBBbbb
        .AAAACBBBb.
        .AAACBbBbb.
        ..AACBBbb..
        ..AACBbb...
        ..AABBb....
        ..ABb......
        ..Bb.......
    """)
    return stack(string, plume.at(0, 28).outlined(), bead.at(4, 24).outlined())
