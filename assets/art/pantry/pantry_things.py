"""Icons of toys, comforts and keepsakes."""

from pixel_art import Art, grid, stack


def yarn() -> Art:
    """Return a ball wound in two directions, with a loose end."""
    return grid("""
        ......KKKpPP..........
        ....pKKKpKKPpP........
        ...pKKKpKKPrPPp.......
        ..pKKKpKKPrpPPPp......
        .pKKKpKKPrPPpPPPp.....
        .KKKpKKPrPPPPpPPP.....
        KKKpKKPrpPPPPPpPPp....
        KKpKKPrPPpPPPPPrpp....
        KpKPPrPPPPpPPPpprp....
        pPPPrpPPPPPrPppppr....
        PPPrPPpPPPPPrppppp....
        PPrPPPPpPPPpprpppp....
        .rpPPPPPrPpppprpp.....
        .PPpPPPPprppppprp.....
        ..PPrpPppprppppp......
        ...pprppppprppp....PP.
        ....pprppppprpPP..P..P
        ......rrrrrr....PP...P
    """).outlined()


def feather() -> Art:
    """Return a feather hanging by a string from a wand."""
    rod = stack(*(grid("LT").at(step // 2, 20 - step) for step in range(21)))
    grip = grid("""
        ..Rr
        ..Rr
        .Rr.
        .Rr.
        Rr..
        Rr..
        Rr..
    """)
    string = grid("""
        ddd..
        ...d.
        ....d
        ....d
    """)
    plume = grid("""
        ....C....
        ....C....
        ...ACB...
        ..AACBB..
        .AAACBBb.
        .AABCbBb.
        AABACBbbb
        ..AACBBbb
        .AAACBB..
        AABCBbBb.
        ABACBBbb.
        AACBBBb..
        AACBbb...
        ACBb.....
        Ab.......
    """)
    wand = stack(rod, grip.at(0, 15).clipped_to(rod))
    return stack(string.at(13, 0), wand.outlined(), plume.at(13, 5).outlined())


def brush() -> Art:
    """Return a wooden brush on a slant: held level, it would look like a comb."""
    wood = grid("""
        ..............LLG.
        .............LLGGg
        ............LLGGGg
        ...........LLGGGg.
        ..........LLGGGg..
        .........LLGGGg...
        ........LLGGGg....
        .......LLGGGg.....
        .......LGGGg......
        .......LGGg.......
        ......LGgg........
        .....LGg..........
        ....LGg...........
        ...PRr............
        ..PRRr............
        .PRRr.............
        PRRr..............
        RRr...............
    """)
    tuft = grid("""
        cc...
        tCC..
        .tCC.
        ..tCC
        ...tc
    """)
    tufts = stack(*(tuft.at(17 - 2 * i, 3 + 2 * i) for i in range(4)))
    return stack(tufts.outlined(), wood.outlined())


def blanket() -> Art:
    """Return a folded plaid blanket with a fringe."""
    return grid("""
        ...VVVCCVVVVCCVVVVV...
        ..VVVVCCVVVVCCVVVVVv..
        .ccccCWWcccCWWccccccd.
        .VVVVCCVVVVCCVVVVVVVvC
        VVVVVCCVVVVCCVVVVVVv..
        cccccWWccccWWccccccdCC
        VVVVVCCVVVVCCVVVVVVv..
        VVvvvccvvvvccvvvvvvvCC
        VVv#################..
        VVVVVCCVVVVCCVVVVVVVv.
        vVVVVCCVVVVCCVVVVVVVVv
        .vvvvccvvvvccvvvvvvVVv
        ..#################VVv
        CCVVVCCVVVVCCVVVVVVVVv
        ..VVVCCVVVVCCVVVVVVVvv
        CCvvvccvvvvccvvvvvvvv.
    """).outlined()


def seashell() -> Art:
    """Return a scallop, its ribs fanning out from the hinge."""
    return grid("""
        .........CCCC.........
        ....CCC.PCWCKP.CKK....
        ...CWWCCPCWCKPCCKKK...
        ...CWCCKPCCCKPCKKKK...
        .CCPCCCKPCCCKPCKKKpKK.
        CWCCPCCKPCCKKPCKKpKKKP
        CCCKPCCKPCCKKPKKKpKKKP
        CCCKKPCKPCCKKPKKpKKKPP
        .PKKKPKKKPKKpKKKpKKPp.
        CCPPKKPKKPKKpKKpKKppPP
        .CKKPKPKKPKKpKKpKpKPP.
        ..KKKPKPKPKKpKpKpKPP..
        ....KKPPKPKKpKppPP....
        ......PPPPKKpppp......
        .......ppPPPPpp.......
        ......KKKppppPPP......
        ......KPPPPPPPpp......
    """).outlined()


def star() -> Art:
    """Return a star in a corked jar, which is dark inside so that the star glows."""
    jar = grid("""
        ....LLLGGGGGg....
        ....LGGGGGggT....
        ...AWWAAAAAABB...
        ....AnnnnnnnB....
        ..AAnnnnnnnnnBB..
        .AnnnnnnhnnnnnnB.
        AnWnnnnhhhnnnYnnB
        AWnnnnhhhhhnnnnnB
        AWnhhhhhhhhhhhnnB
        AnhhhhhhhhhhhhhnB
        AnhhhhhhhhhhhhhnB
        AnnhhhhhhhhhhhnnB
        AnnnhhhhhhhhhnnnB
        AnnnhhhhhhhhhnnnB
        AnnhhhhhhhhhhhnnB
        AnnhhhhhhhhhhhnnB
        AnnhhhhnnnhhhhnnB
        AnYnnnnnnnnnnnnnB
        .BnnnnnnnnnnnnnB.
        ..BBBBBBBBBBBBB..
    """)
    light = grid("""
        .....Y.....
        ....YCY....
        ....YCY....
        YYYYCWCYYYY
        .YYCWWWCYL.
        ..YYCWCYL..
        ..YYYYYYL..
        ..YYYLYYL..
        .YYL...YLL.
        .YL.....LL.
    """)
    return stack(jar.outlined(), light.at(3, 6))
