"""The cat's shape and the outlines of its markings, in metres."""

from body_parts import (
    JOINTS,
    enlarged,
    front_leg,
    grown,
    hind_leg,
    tail,
    tail_joints,
    torso,
)
from face_parts import Patch, eye, lids, nose, stroke, tongue
from mouth import mouth
from skeleton import quadruped
from surfaces import (
    Mesh,
    Ring,
    circle,
    ellipsoid,
    faired,
    loft,
    marked,
    melted,
    mirrored,
    shrink_wrap,
)
from vectors import FORWARD, UP, Vec

HEAD_SIZE = 1.1
EYE = Vec(0.032, 0.211, 0.151)
EAR_ROOT, EAR_TIP = Vec(0.034, 0.234, 0.101), Vec(0.057, 0.2895, 0.106)
SKELETON = quadruped(
    JOINTS
    | {
        "Eyes": grown(Vec(0, EYE.y - 0.003, EYE.z), HEAD_SIZE),
        "Chin": Vec(0, 0.163, 0.153),
        "Gape": Vec(0, 0.183, 0.122),
        "Ear1": grown(EAR_ROOT, HEAD_SIZE),
        "Ear2": grown(EAR_ROOT.mix(EAR_TIP, 0.55), HEAD_SIZE),
        "EarTip": grown(EAR_TIP, HEAD_SIZE),
    },
    tail_joints(7, 0.175),
    tail_radius=0.0155,
)


def skull() -> Mesh:
    shape = melted(
        [
            ellipsoid(Vec(0, 0.21, 0.105), Vec(0.061, 0.052, 0.054)),
            ellipsoid(Vec(0.032, 0.19, 0.109), Vec(0.039, 0.028, 0.037)),
            ellipsoid(Vec(0.008, 0.187, 0.155), Vec(0.016, 0.012, 0.016)),
            ellipsoid(Vec(0, 0.175, 0.143), Vec(0.016, 0.011, 0.016)),
        ],
        0.004,
    )
    latitudes = (0, 9, 18, 28, 40, 53, 67, 82, 98, 116, 136, 158, 180)
    return shrink_wrap(shape, Vec(0, 0.194, 0.108), latitudes, 20, "Head")


def ear() -> Mesh:
    cupped = [
        (0, -0.1),
        (0.68, 0.38),
        (1, 0.2),
        (0.7, -0.7),
        (0, -1.05),
        (-0.7, -0.7),
        (-1, 0.2),
        (-0.68, 0.38),
    ]
    sections = (
        (-0.2, 0.024, 0.026, ""),
        (0.3, 0.026, 0.023, ""),
        (0.6, 0.019, 0.015, ""),
        (0.88, 0.008, 0.006, "ear"),
        (1, 0, 0, ""),
    )
    rings = [
        Ring(
            EAR_ROOT.mix(EAR_TIP, up),
            width,
            depth,
            {"Ear2.L" if up > 0.7 else "Ear1.L": 1},
            paint,
        )
        for up, width, depth, paint in sections
    ]
    return loft(rings, cupped, "ear", Vec(1, 0, -0.6), {0: "inner ear", 7: "inner ear"})


def spike(root: Vec, tip: Vec, radius: float, sides: int, paint: str) -> Mesh:
    rings = [Ring(root, radius, radius, {"Head": 1}), Ring(tip, 0, 0, {"Head": 1})]
    return loft(rings, circle(sides), paint, UP)


def muzzle(point: Vec) -> float:
    """The chin and the lower cheeks, rising to a point between the eyes."""
    side = abs(point.x)
    top = max(0.216 - side * 1.7, 0.196 - 5 * side * side)
    return max(point.y - top, 0.112 - point.z)


def brow_stripes(head: Mesh) -> Mesh:
    """Three strokes down the forehead. Each follows a meridian, to cross enough edges."""
    for side, slant, start in ((0, 0, 0.229), (0.0135, 0.325, 0.236)):

        def stripe(
            point: Vec, side: float = side, slant: float = slant, start: float = start
        ) -> float:
            middle = side + slant * (point.y - 0.2355)
            width = min((point.y - start) * 0.3, 0.0048, (point.z - 0.075) * 0.2)
            return abs(abs(point.x) - middle) - width

        head = marked(head, stripe, "head stripe")
    return head


def head() -> Mesh:
    bare = skull()
    socket, front = Patch(bare, EYE, 29), Patch(bare, Vec(0, 0.188, 0.16))
    lip = [
        (0, 0.003),
        (0.0004, -0.003),
        (0.005, -0.0072),
        (0.011, -0.007),
        (0.0165, -0.002),
    ]
    half = faired(ear(), bare, 0.008)
    half += eye(socket, 0.0155, 0.017, (0.62, 0.69)) + lids(socket, 0.015, "whisker")
    half += stroke(front, lip, 0.0009, "Head")
    for rise in (0.007, -0.003, -0.013):
        root = front.point(0.024, rise * 0.25 - 0.001, -0.001)
        half += spike(root, root + Vec(0.052, rise, 0.001), 0.0009, 3, "whisker")
    for root, tip in (
        (Vec(0.056, 0.196, 0.11), Vec(0.081, 0.192, 0.104)),
        (Vec(0.052, 0.185, 0.11), Vec(0.075, 0.175, 0.105)),
    ):
        half += faired(spike(root, tip, 0.015, 5, "head"), bare, 0.03)
    middle = nose(
        front.point(0, 0.005, 0) - FORWARD * 0.0005, Vec(0.0068, 0.0048, 0.0035)
    )
    middle += tongue(Vec(0, 0.179, 0.163), 0.0055, 0.012)
    return brow_stripes(marked(bare, muzzle, "muzzle")) + mirrored(half) + middle


def back_stripes(point: Vec) -> float:
    nearest = min(abs(point.z - z) for z in (-0.062, -0.026, 0.009))
    return nearest - min((point.y - 0.118) * 0.2, 0.0075)


def cat() -> Mesh:
    bare = torso(waist=1, chest=1)
    bib = ellipsoid(Vec(0, 0.135, 0.105), Vec(0.034, 0.066, 0.06))
    body = marked(marked(bare, bib, "chest"), back_stripes, "torso stripe")
    legs = faired(front_leg(1) + hind_leg(1), bare, 0.012)
    bands = ["tail", "tail", *["tail stripe", "tail"] * 4, "tail tip", "tail tip"]
    brush = tail(SKELETON, (0.0125, 0.0125, 0.014, 0.015, 0.015, 0.0135, 0.009), bands)
    body += mirrored(legs) + faired(brush, bare, 0.008)
    gape = mouth(SKELETON.joints["Gape"], Vec(0.027, 0.044, 0.055))
    return enlarged(head(), HEAD_SIZE) + body + gape
