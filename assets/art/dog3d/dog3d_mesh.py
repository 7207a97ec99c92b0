"""The dog's shape and markings, at the cat's scale. The export enlarges it."""

from body_parts import (
    JOINTS,
    between,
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
from vectors import Vec

HEAD_SIZE = 1.14
EYE = Vec(0.028, 0.224, 0.148)
EAR_ROOT, EAR_TIP = Vec(0.035, 0.248, 0.1), Vec(0.08, 0.178, 0.104)
SKELETON = quadruped(
    JOINTS
    | {
        "Eyes": grown(Vec(0, EYE.y - 0.002, EYE.z), HEAD_SIZE),
        "Chin": Vec(0, 0.166, 0.162),
        "Gape": Vec(0, 0.186, 0.122),
        "Ear1": grown(EAR_ROOT, HEAD_SIZE),
        "Ear2": grown(EAR_ROOT.mix(EAR_TIP, 0.5), HEAD_SIZE),
        "EarTip": grown(EAR_TIP, HEAD_SIZE),
    },
    tail_joints(5, 0.1),
    tail_radius=0.0145,
)


def skull() -> Mesh:
    shape = melted(
        [
            ellipsoid(Vec(0, 0.218, 0.103), Vec(0.053, 0.051, 0.052)),
            ellipsoid(Vec(0.022, 0.195, 0.108), Vec(0.033, 0.028, 0.036)),
            ellipsoid(Vec(0, 0.198, 0.156), Vec(0.022, 0.016, 0.028)),
            ellipsoid(Vec(0.011, 0.19, 0.163), Vec(0.017, 0.014, 0.02)),
            ellipsoid(Vec(0, 0.177, 0.15), Vec(0.018, 0.011, 0.026)),
        ],
        0.004,
    )
    latitudes = (0, 8, 15, 22, 30, 40, 52, 66, 81, 97, 115, 135, 157, 180)
    return shrink_wrap(shape, Vec(0, 0.196, 0.122), latitudes, 20, "Head")


def ear() -> Mesh:
    """A soft flap, hollow toward the head, which a breed can stand up and turn forward."""
    cupped = [
        (0, -0.1),
        (0.7, 0.5),
        (1, 0.1),
        (0.7, -0.7),
        (0, -1.05),
        (-0.7, -0.7),
        (-1, 0.1),
        (-0.7, 0.5),
    ]
    sections = (
        (-0.14, -0.003, 0, 0, "ear"),
        (-0.02, 0.002, 0.02, 0.011, ""),
        (0.2, 0.01, 0.025, 0.01, ""),
        (0.45, 0.011, 0.027, 0.009, ""),
        (0.7, 0.007, 0.026, 0.008, ""),
        (0.9, 0.002, 0.017, 0.006, "ear"),
        (1, -0.002, 0, 0, ""),
    )
    rings = [
        Ring(
            EAR_ROOT.mix(EAR_TIP, down) + Vec(bulge, bulge * 0.5, 0),
            width,
            depth,
            between("Ear1.L", "Ear2.L", min(max(down * 2 - 0.5, 0), 1)),
            paint,
        )
        for down, bulge, width, depth, paint in sections
    ]
    return loft(rings, cupped, "ear", Vec(0.3, 0, -1), {0: "inner ear", 7: "inner ear"})


def blaze(point: Vec) -> float:
    """The muzzle and the throat, and a stripe up between the eyes."""
    side = abs(point.x)
    jaw = max(point.y - (0.211 - 10 * side * side), 0.1 - point.z)
    width = 0.005 + 9 * max(0.242 - point.y, 0) ** 2
    return min(jaw, max(side - min(width, (point.z - 0.1) * 0.2), 0.1 - point.z))


def head() -> Mesh:
    bare = skull()
    socket, cheek = Patch(bare, EYE, 26), Patch(bare, Vec(0.008, 0.188, 0.179), 42)
    smile = [
        (-0.0132, 0.0005),
        (-0.0115, -0.002),
        (-0.008, -0.0042),
        (-0.003, -0.0057),
        (0.003, -0.006),
        (0.009, -0.0055),
        (0.015, -0.004),
        (0.021, -0.001),
        (0.026, 0.004),
    ]
    half = ear() + eye(socket, 0.013, 0.0145, (0.66, 0.66)) + lids(socket, 0.0125)
    half += stroke(cheek, smile, 0.001, "Head")
    middle = nose(Vec(0, 0.203, 0.184), Vec(0.0125, 0.009, 0.008))
    philtrum = [(0, 0.01), (0, 0.006), (0, 0.002), (0, -0.0005), (0, -0.002)]
    middle += stroke(Patch(bare, Vec(0, 0.188, 0.18)), philtrum, 0.001, "Head")
    middle += tongue(Vec(0, 0.181, 0.175), 0.01, 0.02)
    return marked(bare, blaze, "muzzle") + mirrored(half) + middle


def collar() -> Mesh:
    centre, along = Vec(0, 0.153, 0.07), Vec(0, 0.82, 0.57)
    weights = {"Chest": 0.34, "Neck": 0.6, "Head": 0.06}
    band = [
        Ring(centre + along * step, 0.0445 + proud, 0.047 + proud, weights)
        for step, proud in (
            (-0.007, -0.004),
            (-0.005, 0.003),
            (0.005, 0.001),
            (0.007, -0.006),
        )
    ]
    tag = [
        Ring(Vec(0, 0.1175, 0.109 + step), radius, radius, weights)
        for step, radius in ((-0.003, 0), (0, 0.008), (0.003, 0))
    ]
    return loft(band, circle(14), "collar") + loft(tag, circle(8), "tag")


def dog() -> Mesh:
    bare = torso(waist=0.93, chest=1.01)
    underside = melted(
        [
            ellipsoid(Vec(0, 0.135, 0.105), Vec(0.04, 0.07, 0.062)),
            ellipsoid(Vec(0, 0.067, 0.01), Vec(0.05, 0.035, 0.11)),
        ],
        0.004,
    )
    saddle = ellipsoid(Vec(0, 0.178, -0.018), Vec(0.08, 0.056, 0.05))
    body = marked(marked(bare, underside, "chest"), saddle, "saddle")
    front = marked(front_leg(1.1), lambda p: p.y - 0.056 - (p.z - 0.045) * 0.4, "hand")
    legs = faired(front + hind_leg(1.08), bare, 0.012)
    bands = ["tail"] * 5 + ["tail tip"] * 3
    brush = tail(SKELETON, (0.012, 0.0135, 0.014, 0.0115, 0.005), bands)
    body += mirrored(legs) + faired(brush, bare, 0.008) + collar()
    gape = mouth(SKELETON.joints["Gape"], Vec(0.029, 0.055, 0.076))
    return enlarged(head(), HEAD_SIZE) + body + gape
