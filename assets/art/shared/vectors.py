"""Vectors, rotations and easing. X is the animal's left, Y is up and Z is forward."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Vec:
    x: float = 0
    y: float = 0
    z: float = 0

    def __add__(self, other: Vec) -> Vec:
        return Vec(self.x + other.x, self.y + other.y, self.z + other.z)

    def __sub__(self, other: Vec) -> Vec:
        return Vec(self.x - other.x, self.y - other.y, self.z - other.z)

    def __mul__(self, factor: float) -> Vec:
        return Vec(self.x * factor, self.y * factor, self.z * factor)

    def dot(self, other: Vec) -> float:
        return self.x * other.x + self.y * other.y + self.z * other.z

    def cross(self, other: Vec) -> Vec:
        return Vec(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )

    def length(self) -> float:
        return math.sqrt(self.dot(self))

    def unit(self) -> Vec:
        return self * (1 / self.length())

    def mix(self, other: Vec, amount: float) -> Vec:
        return self + (other - self) * amount

    def across(self, axis: Vec) -> Vec:
        """The nearest unit vector at right angles to the unit vector `axis`."""
        return (self - axis * self.dot(axis)).unit()

    def sided(self, side: float) -> Vec:
        """This point of the left side (1), or its mirror image on the right (-1)."""
        return Vec(self.x * side, self.y, self.z)

    def parts(self) -> tuple[float, ...]:
        return (self.x, self.y, self.z)


ZERO, ONE = Vec(), Vec(1, 1, 1)
LEFT, UP, FORWARD = Vec(1, 0, 0), Vec(0, 1, 0), Vec(0, 0, 1)
SIDES = {"L": 1, "R": -1}


@dataclass(frozen=True, slots=True)
class Turn:
    """A rotation, as a unit quaternion."""

    v: Vec = ZERO
    w: float = 1

    def __mul__(self, other: Turn) -> Turn:
        return Turn(
            other.v * self.w + self.v * other.w + self.v.cross(other.v),
            self.w * other.w - self.v.dot(other.v),
        )

    def __call__(self, point: Vec) -> Vec:
        twice = self.v.cross(point) * 2
        return point + twice * self.w + self.v.cross(twice)

    def inverse(self) -> Turn:
        return Turn(self.v * -1, self.w)

    def parts(self) -> tuple[float, ...]:
        return (*self.v.parts(), self.w)


def about(axis: Vec, degrees: float) -> Turn:
    half = math.radians(degrees) / 2
    return Turn(axis * math.sin(half), math.cos(half))


def euler(degrees: Vec) -> Turn:
    """As `rot` in model.json: +x is nose down, +y turns left, +z rolls right."""
    return about(UP, degrees.y) * about(LEFT, degrees.x) * about(FORWARD, degrees.z)


def arc(start: Vec, end: Vec) -> Turn:
    """The shortest turn from one direction to another."""
    halfway = start.unit() + end.unit()
    if halfway.length() < 1e-6:
        return about(LEFT, 180)
    return Turn(start.unit().cross(halfway.unit()), start.unit().dot(halfway.unit()))


def clamp(value: float, low: float = 0, high: float = 1) -> float:
    return max(low, min(high, value))


def ease(value: float, start: float = 0, end: float = 1) -> float:
    """A smooth step from 0 at `start` to 1 at `end`."""
    amount = clamp((value - start) / (end - start))
    return amount * amount * (3 - 2 * amount)


def swell(value: float, start: float, end: float, fade: float) -> float:
    """1 between `start` and `end`, easing from and to 0 within `fade` of each."""
    return ease(value, start, start + fade) * ease(value, end, end - fade)


def wave(cycles: float) -> float:
    return math.sin(math.tau * cycles)


def spread(values: Sequence[float], amount: float) -> float:
    """Interpolate `values`, spaced evenly from 0 to 1."""
    place = clamp(amount) * (len(values) - 1)
    low, high = values[math.floor(place)], values[math.ceil(place)]
    return low + (high - low) * (place % 1)
