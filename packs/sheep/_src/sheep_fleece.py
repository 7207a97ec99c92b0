"""The sheep's fleece: a cloud of round tufts, in one layout for each posture."""

from pixel_art import Art, Point, grid, silhouette, stack

TUFT = grid("""
    ...CCC...
    .CCCCCCC.
    .CCCCCCC.
    CCCCCCCCC
    CCCCCCCCC
    CCCCCCCCC
    .CCCCCCC.
    ..CCCCC..
""")

CURL = grid("""
    .WWW.
    W....
    c...c
    .ccc.
""")

TAIL = grid("""
    .WWC.
    WCCCC
    CCCCC
    cCCCc
    .ccc.
""")


def cloud(rim: list[Point], core: list[Point], curls: list[Point]) -> Art:
    """Return an outlined fleece, given the top left corner of each tuft and curl."""
    shape = stack(*(TUFT.at(x, y) for x, y in rim + core))
    # Shifted copies of the shape make the light and shadow follow every tuft.
    lit = stack(shape.reinked({"C": "W"}), shape.at(1, 2))
    shaded = stack(
        shape.reinked({"C": "d"}),
        shape.reinked({"C": "c"}).at(0, -1),
        lit.clipped_to(shape.at(0, -4)),
    )
    marks = stack(*(CURL.at(x, y) for x, y in curls))
    return silhouette(stack(shaded, marks).clipped_to(shape))


STANDING = cloud(
    rim=[(8, 12), (15, 10), (22, 11), (28, 16), (27, 23), (20, 24), (12, 24), (6, 20)],
    core=[(12, 17), (17, 17), (22, 18)],
    curls=[(11, 16), (16, 21), (9, 22), (18, 13)],
)

LYING = cloud(
    rim=[(8, 21), (15, 18), (22, 19), (28, 24), (28, 30), (20, 30), (12, 30), (5, 28)],
    core=[(12, 25), (17, 25), (22, 25)],
    curls=[(11, 24), (16, 29), (8, 30), (18, 21)],
)

SEATED = cloud(
    rim=[(13, 17), (25, 17), (28, 23), (26, 30), (18, 30), (10, 30), (9, 23)],
    core=[(16, 23), (21, 23), (19, 17)],
    curls=[(12, 25), (21, 28)],
)

DANGLING = cloud(
    rim=[(20, 1), (15, 6), (25, 6), (11, 13), (28, 13), (11, 20), (28, 20), (15, 25)],
    core=[(20, 8), (19, 14), (20, 20), (24, 25)],
    curls=[(21, 27)],
)

PUFFED = cloud(
    rim=[
        (19, 1),
        (27, 3),
        (33, 8),
        (36, 15),
        (34, 22),
        (28, 26),
        (20, 27),
        (12, 26),
        (5, 22),
        (3, 15),
        (5, 8),
        (11, 3),
    ],
    core=[(x, y) for x in (11, 17, 23, 28) for y in (8, 14, 20)],
    curls=[(14, 7), (23, 5), (8, 13), (15, 16), (9, 22), (17, 25)],
)
