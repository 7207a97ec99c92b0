"""The sheep's fleece: a cloud of round tufts, in one layout for each posture."""

from pixel_art import Art, Point, grid, stack

TUFT = grid("""
    ..CCCC..
    .CCCCCC.
    CCCCCCCC
    CCCCCCCC
    CCCCCCCC
    CCCCCCCC
    .CCCCCC.
    ..CCCC..
""")

CURL = grid("""
    .WWW..
    W.....
    .....c
    c...cc
    .cccc.
""")

TAIL = grid("""
    .WWC.
    WCCCC
    CCCCC
    cCCCc
    .ccc.
""")


def filled(ring: Art) -> Art:
    """Return `ring` with fleece in every gap that is closed in on all four sides."""
    between_rows = set[Point]()
    between_columns = set[Point]()
    for x, y in ring.inks:
        right = max(other_x for other_x, other_y in ring.inks if other_y == y)
        bottom = max(other_y for other_x, other_y in ring.inks if other_x == x)
        between_columns.update((inner_x, y) for inner_x in range(x, right + 1))
        between_rows.update((x, inner_y) for inner_y in range(y, bottom + 1))
    return Art(dict.fromkeys(between_rows & between_columns, "C"))


def cloud(tuft_corners: list[Point], curl_corners: list[Point]) -> Art:
    """Return a shaded fleece with a ring of tufts for its edge."""
    tufts = [TUFT.at(x, y) for x, y in tuft_corners]
    shape = filled(stack(*tufts))
    # Shifted copies of the shape make the light and shadow follow every tuft.
    lit = stack(shape.reinked({"C": "W"}), shape.at(1, 2))
    return stack(
        shape.reinked({"C": "d"}),
        shape.reinked({"C": "c"}).at(0, -1),
        lit.clipped_to(shape.at(0, -4)),
        *(CURL.at(x, y) for x, y in curl_corners),
    ).clipped_to(shape)


# The tufts go clockwise, about seven pixels apart: any closer and they merge.
# fmt: off
STANDING_TUFTS = [(8, 13), (15, 10), (22, 11), (28, 15), (31, 21), (26, 26), (18, 26),
                  (10, 26), (5, 20)]
STANDING_CURLS = [(11, 16), (8, 22), (15, 23), (23, 25), (21, 14)]
STANDING = cloud(STANDING_TUFTS, STANDING_CURLS)

LYING = cloud(
    [(7, 22), (13, 18), (21, 18), (27, 23), (29, 30), (21, 30), (13, 30), (5, 29)],
    [(10, 24), (15, 28), (16, 21)],
)

SEATED = cloud(
    [(12, 18), (20, 15), (28, 18), (31, 24), (27, 30), (19, 30), (11, 30), (8, 24)],
    [(12, 25), (20, 28), (28, 27)],
)

DANGLING = cloud(
    [(20, 1), (23, 8), (27, 14), (29, 20), (24, 25), (16, 25), (11, 20), (11, 13),
     (15, 6)],
    [(14, 22), (18, 7), (13, 15)],
)

PUFFED = cloud(
    [(20, 1), (27, 3), (33, 7), (37, 14), (36, 21), (30, 26), (23, 28), (15, 28),
     (8, 25), (3, 19), (3, 11), (7, 5), (13, 2)],
    [(14, 6), (22, 4), (7, 12), (12, 18), (8, 23), (17, 25)],
)

END_ON = cloud(
    [(13, 12), (20, 10), (27, 12), (31, 19), (28, 25), (20, 26), (12, 25), (9, 19)],
    [(13, 17), (28, 21), (13, 24), (22, 14)],
)

UPRIGHT = cloud(
    [(14, 17), (22, 17), (25, 23), (25, 30), (17, 30), (10, 30), (9, 23)],
    [(12, 25), (15, 30)],
)
# fmt: on


def pitched(dip: int) -> Art:
    """Return the standing fleece with its chest `dip` rows down and its rump up."""

    def tip(corners: list[Point]) -> list[Point]:
        return [(x, y + round(dip * (x - 18) / 13)) for x, y in corners]

    return cloud(tip(STANDING_TUFTS), tip(STANDING_CURLS))
