"""The torso, legs and tail that the cat and the dog share, on the same joints."""

from collections.abc import Sequence
from dataclasses import replace

from skeleton import Skeleton
from surfaces import (
    Mesh,
    Ring,
    Vertex,
    Weights,
    circle,
    loft,
    mix_weights,
    reshaped,
    smoothed,
)
from vectors import Vec, ease, spread

# Shoulders and hips are level, and so are the paws, so that a breed can shorten all
# four legs by one factor and still stand flat.
JOINTS = {
    "Hips": Vec(0, 0.126, -0.07),
    "Spine": Vec(0, 0.126, -0.035),
    "Chest": Vec(0, 0.126, 0.015),
    "Neck": Vec(0, 0.145, 0.06),
    "Head": Vec(0, 0.185, 0.085),
    "Scruff": Vec(0, 0.18, 0.04),
    "Arm": Vec(0.027, 0.118, 0.05),
    "Forearm": Vec(0.027, 0.068, 0.04),
    "Hand": Vec(0.027, 0.016, 0.05),
    "HandSole": Vec(0.027, 0, 0.058),
    "Thigh": Vec(0.033, 0.118, -0.074),
    "Shin": Vec(0.033, 0.074, -0.056),
    "Heel": Vec(0.033, 0.046, -0.092),
    "Foot": Vec(0.033, 0.016, -0.084),
    "FootSole": Vec(0.033, 0, -0.076),
}


def between(first: str, second: str, amount: float) -> Weights:
    return mix_weights({first: 1}, {second: 1}, amount)


def grown(point: Vec, factor: float) -> Vec:
    """Where a point of the head lies once the head is enlarged about the throat."""
    return Vec(0, 0.185, 0.1).mix(point, factor)


def enlarged(head: Mesh, factor: float) -> Mesh:
    return reshaped(head, lambda vertex: replace(vertex, at=grown(vertex.at, factor)))


def torso(waist: float, chest: float) -> Mesh:
    """From the rump up into the head. `waist` and `chest` scale its girth there."""
    sections = (
        (0.126, -0.119, 0, 0, between("Hips", "Belly", 0)),
        (0.126, -0.112, 0.024, 0.026, between("Hips", "Belly", 0)),
        (0.126, -0.098, 0.038, 0.04, between("Hips", "Belly", 0)),
        (0.126, -0.08, 0.045, 0.047, between("Hips", "Belly", 0)),
        (0.125, -0.062, 0.047, 0.049, between("Hips", "Belly", 0.15)),
        (0.123, -0.044, 0.048, 0.049, between("Hips", "Belly", 0.4)),
        (0.122, -0.026, 0.049, 0.049, between("Hips", "Belly", 0.75)),
        (0.121, -0.008, 0.049, 0.049, between("Belly", "Chest", 0.15)),
        (0.122, 0.01, 0.048, 0.049, between("Belly", "Chest", 0.45)),
        (0.124, 0.028, 0.047, 0.05, between("Belly", "Chest", 0.8)),
        (0.131, 0.049, 0.046, 0.051, between("Chest", "Neck", 0.1)),
        (0.147, 0.066, 0.043, 0.046, between("Chest", "Neck", 0.5)),
        (0.168, 0.078, 0.039, 0.039, between("Neck", "Head", 0.3)),
        (0.195, 0.088, 0.033, 0.033, between("Neck", "Head", 1)),
    )
    rings = []
    for y, z, width, depth, weights in sections:
        girth = spread((1, waist, waist, chest, chest, 1), (z + 0.11) / 0.2)
        # A slim waist tucks the belly up and leaves the line of the back alone.
        centre = Vec(0, y + depth * (1 - girth) * 0.8, z)
        rings.append(Ring(centre, width * girth, depth * girth, weights))

    def find_scruff(vertex: Vertex) -> Vertex:
        nape = abs(vertex.at.x) < 1e-6 and vertex.at.y > 0.16
        if nape and vertex.weights.get("Neck") == 0.5:
            return replace(vertex, weights=between("Chest", "Scruff", 0.55))
        return vertex

    return reshaped(loft(rings, circle(14), "torso"), find_scruff)


def leg(rings: Sequence[Ring], sides: int, paint: str, girth: float) -> Mesh:
    def flatten_sole(vertex: Vertex) -> Vertex:
        return replace(vertex, at=replace(vertex.at, y=max(vertex.at.y, 0)))

    sized = []
    for ring in rings:
        factor = 1 + (girth - 1) * ease(ring.at.y, 0.12, 0.05)
        sized.append(
            replace(ring, width=ring.width * factor, depth=ring.depth * factor)
        )
    # Nearly level sections, since tilted ones cross each other behind a thick knee.
    mesh = loft(sized, circle(sides), paint, level_above=0.035)
    return smoothed(reshaped(mesh, flatten_sole))


def front_leg(girth: float) -> Mesh:
    """The left one. It curves forward into the paw like a sock, so it unbends cleanly."""
    arm, forearm, hand = "Arm.L", "Forearm.L", "Hand.L"
    rings = [
        Ring(Vec(0.022, 0.148, 0.046), 0, 0, between("Chest", arm, 0.1)),
        Ring(Vec(0.026, 0.132, 0.047), 0.017, 0.021, between("Chest", arm, 0.4)),
        Ring(Vec(0.028, 0.108, 0.047), 0.021, 0.025, between("Chest", arm, 0.85)),
        Ring(Vec(0.028, 0.085, 0.044), 0.019, 0.021, between(arm, forearm, 0.1)),
        Ring(Vec(0.027, 0.067, 0.043), 0.017, 0.018, between(arm, forearm, 0.55)),
        Ring(Vec(0.027, 0.048, 0.045), 0.0155, 0.016, between(arm, forearm, 1)),
        Ring(
            Vec(0.027, 0.03, 0.048), 0.0145, 0.015, between(forearm, hand, 0.1), "hand"
        ),
        Ring(
            Vec(0.027, 0.014, 0.052),
            0.0165,
            0.017,
            between(forearm, hand, 0.65),
            "hand",
        ),
        Ring(Vec(0.027, 0.01, 0.064), 0.018, 0.0135, {hand: 1}, "hand"),
        Ring(Vec(0.027, 0.009, 0.075), 0.0135, 0.01, {hand: 1}, "hand"),
        Ring(Vec(0.027, 0.008, 0.08), 0, 0, {hand: 1}),
    ]
    return leg(rings, 8, "arm", girth)


def hind_leg(girth: float) -> Mesh:
    """The left one, from a round haunch down to the paw."""
    thigh, shin, heel, foot = "Thigh.L", "Shin.L", "Heel.L", "Foot.L"
    rings = [
        Ring(Vec(0.024, 0.156, -0.078), 0, 0, between("Hips", thigh, 0.3)),
        Ring(Vec(0.028, 0.144, -0.077), 0.019, 0.025, between("Hips", thigh, 0.6)),
        Ring(Vec(0.032, 0.122, -0.074), 0.027, 0.037, between("Hips", thigh, 0.95)),
        Ring(Vec(0.033, 0.098, -0.067), 0.028, 0.037, {thigh: 1}),
        Ring(Vec(0.033, 0.076, -0.067), 0.023, 0.028, between(thigh, shin, 0.2)),
        Ring(Vec(0.033, 0.058, -0.077), 0.017, 0.019, between(thigh, shin, 0.75)),
        Ring(Vec(0.033, 0.043, -0.085), 0.0145, 0.0145, between(shin, heel, 0.5)),
        Ring(Vec(0.033, 0.029, -0.086), 0.014, 0.014, between(heel, foot, 0.1), "foot"),
        Ring(
            Vec(0.033, 0.014, -0.082), 0.0165, 0.017, between(heel, foot, 0.65), "foot"
        ),
        Ring(Vec(0.033, 0.01, -0.07), 0.018, 0.0135, {foot: 1}, "foot"),
        Ring(Vec(0.033, 0.009, -0.059), 0.0135, 0.01, {foot: 1}, "foot"),
        Ring(Vec(0.033, 0.008, -0.054), 0, 0, {foot: 1}),
    ]
    return leg(rings, 10, "thigh", girth)


def tail_joints(count: int, length: float) -> list[Vec]:
    """A straight tail, which bends equally well in every direction."""
    along = Vec(0, 0.5, -1).unit() * (length / (count - 1))
    return [Vec(0, 0.146, -0.104) + along * index for index in range(count)]


def tail(skeleton: Skeleton, radii: Sequence[float], paints: Sequence[str]) -> Mesh:
    """A tail with one band for each of `paints`, then a rounded tip."""
    bones = skeleton.tail()
    root, tip = skeleton.joints[bones[0]], skeleton.joints[bones[-1]]
    along = (tip - root).unit()
    chain = ["Hips", *bones[:-1], bones[-2]]
    rings = [Ring(root - along * 0.016, radii[0], radii[0], {"Hips": 1})]
    for index, paint in enumerate([*paints, paints[-1]]):
        amount = index / len(paints)
        place = amount * (len(bones) - 1) + 0.5
        weights = between(chain[int(place)], chain[int(place) + 1], place % 1)
        radius = spread(radii, amount)
        rings.append(Ring(root.mix(tip, amount), radius, radius, weights, paint))
    last = rings[-1]
    rings.append(Ring(tip + along * (last.width * 0.9), 0, 0, last.weights))
    return loft(rings, circle(7), paints[0])
