"""A four-legged skeleton, and the solver that turns a pose into bone transforms.

A pose maps controls to vectors. A control that it leaves out is zero.

root                        the hips' offset from where they stand
Hips Spine Chest Neck Ear*  degrees, on top of the parent's turn
Head                        degrees in the room, so that it stays level on its own
Hand.* Foot.*               the paw's offset from where it stands
Hand.*/tilt Foot.*/tilt     degrees: paw toes down, heel down, knee or elbow out
Tail*                       degrees in the room: raised, swung right, leant right
face                        0 to 1: eyes shut, blissful and not asleep, tongue out
mouth                       x: how wide it gapes, from 0 to 1
breath                      x: how much the belly swells
whole                       degrees that the finished pose turns about its middle, floor and all
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from face_parts import LID_TRAVEL, TONGUE_TRAVEL
from mouth import HIDDEN_SIZE, JAW_DROP
from vectors import (
    FORWARD,
    LEFT,
    ONE,
    SIDES,
    UP,
    ZERO,
    Turn,
    Vec,
    about,
    arc,
    clamp,
    euler,
)

Pose = Mapping[str, Vec]

FRONT_LEG = ("Arm", "Forearm", "Hand", "HandSole")
HIND_LEG = ("Thigh", "Shin", "Heel", "Foot", "FootSole")
PAWS = ("Hand.L", "Hand.R", "Foot.L", "Foot.R")
ELBOW_RADIUS = 0.019


@dataclass(frozen=True)
class Placement:
    """A bone's change from rest, relative to its parent and in the model's axes."""

    turn: Turn = field(default_factory=Turn)
    shift: Vec = ZERO
    scale: Vec = ONE


@dataclass(frozen=True)
class Skeleton:
    # Parents come before their children, and a bone points at its first child.
    parents: Mapping[str, str]
    joints: Mapping[str, Vec]
    tail_radius: float
    # Bones that a breed's `proportions` lengthen or shorten.
    lengths: Mapping[str, float] = field(default_factory=dict)

    def tail(self) -> list[str]:
        return [bone for bone in self.joints if bone.startswith("Tail")]

    def offset(self, bone: str) -> Vec:
        parent = self.parents[bone]
        stretch = self.lengths.get(parent.split(".")[0], 1)
        return (self.joints[bone] - self.joints.get(parent, ZERO)) * stretch

    def rest(self, bone: str) -> Vec:
        return self.rest(self.parents[bone]) + self.offset(bone) if bone else ZERO

    def drop(self) -> float:
        """How much lower the body stands for its shortened legs."""
        return self.rest("HandSole.L").y

    def leg_share(self) -> float:
        """About how long its legs are, where the model's own are 1."""
        return 1 - self.drop() * 10

    def axes(self, bone: str) -> Turn:
        """The bone's rest orientation: y runs along it, as `proportions` expects."""
        if bone == "Belly":
            return self.axes("Spine")
        children = [child for child, parent in self.parents.items() if parent == bone]
        if not children or bone == "Head":
            return Turn()
        along = self.joints[children[0]] - self.joints[bone]
        pitch = about(LEFT, math.degrees(math.atan2(along.z, along.y)))
        return arc(pitch(UP), along) * pitch


def quadruped(
    joints: Mapping[str, Vec], tail: list[Vec], tail_radius: float
) -> Skeleton:
    """Link up `joints`, which lists the left one of each pair, without its suffix."""
    places = dict(joints) | {f"Tail{n}": at for n, at in enumerate(tail, 1)}
    places |= {
        "Belly": joints["Spine"],
        "Asleep": joints["Eyes"],
        "Happy": joints["Eyes"],
    }
    places["Tongue"] = joints["Chin"]
    chains = [
        ["", "Hips", "Spine", "Chest", "Neck", "Head"],
        ["Spine", "Belly"],
        ["Neck", "Scruff"],
        ["Hips", *(f"Tail{n + 1}" for n in range(len(tail)))],
        *(["Head", bone] for bone in ("Eyes", "Asleep", "Happy", "Tongue", "Chin")),
        ["Head", "Gape"],
    ]
    pairs = (
        ("Chest", FRONT_LEG),
        ("Hips", HIND_LEG),
        ("Head", ("Ear1", "Ear2", "EarTip")),
    )
    for parent, bones in pairs:
        for name, side in SIDES.items():
            chains.append([parent, *(f"{bone}.{name}" for bone in bones)])
            places |= {f"{bone}.{name}": joints[bone].sided(side) for bone in bones}
    parents = {c[i]: c[i - 1] for c in chains for i in range(1, len(c))}
    return Skeleton(parents, {bone: places[bone] for bone in parents}, tail_radius)


class Solver:
    """Works a pose out from the hips to the toes."""

    def __init__(self, skeleton: Skeleton, pose: Pose) -> None:
        self.skeleton = skeleton
        self.pose = pose
        self.turns = {"": Turn()}
        self.places = {"": ZERO}
        self.placements = dict.fromkeys(skeleton.joints, Placement())
        self.body()
        self.face()
        self.tail()
        for name in SIDES:
            self.leg(FRONT_LEG, name)
            self.leg(HIND_LEG, name)
        if "whole" in pose:
            self.tumble()

    def control(self, name: str) -> Vec:
        return self.pose.get(name, ZERO)

    def joint(self, bone: str) -> Vec:
        parent = self.skeleton.parents[bone]
        return self.places[parent] + self.turns[parent](self.skeleton.offset(bone))

    def put(self, bone: str, turn: Turn, shift: Vec = ZERO) -> None:
        undo = self.turns[self.skeleton.parents[bone]].inverse()
        self.turns[bone], self.places[bone] = turn, self.joint(bone) + shift
        self.placements[bone] = Placement(undo * turn, undo(shift))

    def point(
        self, bone: str, child: str, start: Turn, along: Vec, shift: Vec = ZERO
    ) -> None:
        self.put(bone, arc(start(self.skeleton.offset(child)), along) * start, shift)

    def body(self) -> None:
        root = self.control("root") - UP * self.skeleton.drop()
        self.put("Hips", euler(self.control("Hips")), root)
        for bone in ("Spine", "Chest", "Neck"):
            parent = self.skeleton.parents[bone]
            self.put(bone, self.turns[parent] * euler(self.control(bone)))
        self.put("Head", euler(self.control("Head")))
        swelling = self.control("breath").x
        self.placements["Belly"] = Placement(scale=ONE + Vec(swelling, 0, swelling / 2))

    def tumble(self) -> None:
        turn, hips = euler(self.control("whole")), self.places["Hips"]
        middle = UP * hips.y
        shift = middle + turn(hips - middle) - self.joint("Hips")
        self.placements["Hips"] = Placement(turn * self.turns["Hips"], shift)

    def face(self) -> None:
        for ear in ("Ear1.L", "Ear1.R", "Ear2.L", "Ear2.R"):
            self.placements[ear] = Placement(euler(self.control(ear)))
        shut, happy, tongue = self.control("face").parts()
        gone = 1 if shut > 0.8 else 0
        self.placements["Eyes"] = Placement(
            shift=FORWARD * (-0.006 * gone), scale=Vec(1, 1 - 0.95 * shut, 1)
        )
        lid = "Happy" if happy > 0 else "Asleep"
        self.placements[lid] = Placement(shift=FORWARD * (LID_TRAVEL * gone))
        gape = self.control("mouth").x
        self.placements["Tongue"] = Placement(
            shift=Vec(0, -0.5, 1) * (TONGUE_TRAVEL * tongue)
            + JAW_DROP * (gape * tongue)
        )
        if gape > 0.1:
            self.placements["Gape"] = Placement(
                scale=Vec(1, gape, 1) * (1 / HIDDEN_SIZE)
            )

    def tail(self) -> None:
        bones = self.skeleton.tail()
        for index, bone in enumerate(bones[:-1]):
            raised, swung, leant = self.control(bone).parts()
            turn = about(UP, swung) * about(FORWARD, leant) * about(LEFT, raised)
            along = turn(FORWARD * -1)
            # A tail that dipped under the floor would lift the whole animal.
            room = self.skeleton.tail_radius - self.joint(bone).y
            lowest = clamp(
                room / self.skeleton.offset(bones[index + 1]).length(), -1, 0.9
            )
            if along.y < lowest:
                along = along.across(UP) * math.sqrt(1 - lowest**2) + UP * lowest
            self.point(
                bone, bones[index + 1], self.turns[self.skeleton.parents[bone]], along
            )

    def leg(self, chain: tuple[str, ...], name: str) -> None:
        skeleton = self.skeleton
        bones = [f"{bone}.{name}" for bone in chain]
        upper, lower, end, paw = *bones[:3], bones[-2]
        toes, heel, splay = self.control(f"{paw}/tilt").parts()
        hind = end != paw
        target = skeleton.rest(paw) + self.control(paw) - UP * skeleton.drop()
        heel_turn = about(LEFT, -heel)
        if hind:
            target -= heel_turn(skeleton.offset(paw))

        first, second = skeleton.offset(lower).length(), skeleton.offset(end).length()
        line = target - self.joint(upper)
        along = line.unit()
        reach = clamp(
            line.length(), abs(first - second) + 0.006, (first + second) * 0.998
        )
        # The shoulder or hip slides under the skin when the leg alone cannot reach.
        slide = along * (line.length() - reach)
        body = self.turns[skeleton.parents[upper]]
        bend = 1 if hind else -1
        hinge = about(along, -splay * SIDES[name] * bend)(body(LEFT).across(along))
        cosine = (first**2 + reach**2 - second**2) / (2 * first * reach)
        knee = about(hinge, -bend * math.degrees(math.acos(clamp(cosine, -1))))(along)

        middle = self.joint(upper) + slide + knee * first
        if middle.y < ELBOW_RADIUS:
            # The joint rests on the floor, and the top of the leg gives way.
            rise = ELBOW_RADIUS - target.y
            level = (middle - target).across(UP) * math.sqrt(second**2 - rise**2)
            slide += target + level + UP * rise - middle

        self.point(upper, lower, arc(body(LEFT), hinge) * body, knee, slide)
        self.point(lower, end, self.turns[upper], target - self.joint(lower))
        if hind:
            self.put(end, heel_turn)
        self.put(paw, about(LEFT, toes))
