"""Synthesises the pantry's sounds."""

import math
import random

from sound_export import mix

RATE = 22050
# A pet makes these sounds while its owner works, so they stay well below full scale.
PEAK = 0.3
SEED = 7


def envelope(length: float, attack: float, decay: float) -> list[float]:
    """Return gains that start and end at zero, to avoid clicks. Times are seconds."""
    count = round(length * RATE)
    return [
        min(1.0, i / (attack * RATE), (count - 1 - i) / (0.02 * RATE))
        * math.exp(-i / (decay * RATE))
        for i in range(count)
    ]


def bite(noise: random.Random, brightness: float) -> list[float]:
    """Return a burst of tiny cracks. `brightness` is between 0 and 1."""
    samples = []
    crack = smooth = rumble = 0.0
    for gain in envelope(0.13, attack=0.003, decay=0.04):
        # Even noise sounds like a hiss; sudden spurts of it sound like breaking.
        crack = 1.0 if noise.random() < 0.008 else crack * 0.975
        smooth += brightness * (noise.uniform(-1, 1) * (0.25 + crack) - smooth)
        rumble += 0.06 * (smooth - rumble)
        samples.append((smooth - rumble) * gain)
    return samples


def note(hertz: float, length: float) -> list[float]:
    """Return a small bell: a sine and a faint octave above it."""
    step = math.tau * hertz / RATE
    return [
        (math.sin(step * i) + 0.2 * gain * math.sin(2 * step * i)) * gain
        for i, gain in enumerate(envelope(length, attack=0.006, decay=0.09))
    ]


def crunch() -> list[float]:
    """Return two bites, the second one duller."""
    noise = random.Random(SEED)
    return mix(RATE, (0.0, bite(noise, 0.4)), (0.18, bite(noise, 0.28)))


def chime() -> list[float]:
    """Return G5 and then C6."""
    return mix(RATE, (0.0, note(783.99, 0.3)), (0.12, note(1046.5, 0.34)))
