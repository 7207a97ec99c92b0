"""A source-filter voice: pulses of air from a glottis, shaped by moving formants."""

import math
import random
from dataclasses import dataclass
from itertools import pairwise

RATE = 16000
# The glottis runs this many times faster, so that its sharp closing does not alias.
OVERSAMPLING = 8
FADE_SECONDS = 0.012
RUMBLE_HERTZ = 60

# Values spread evenly from the start of a sound to its end.
Curve = tuple[float, ...]


@dataclass(frozen=True)
class Formant:
    """A resonance of the throat or mouth. `width` is its bandwidth in hertz."""

    hertz: Curve
    width: float
    gain: float = 1.0


@dataclass(frozen=True)
class Call:
    """One breath of sound."""

    seconds: float
    pitch: Curve
    loudness: Curve
    formants: tuple[Formant, ...]
    # The share of each cycle for which the glottis is open. Less is buzzier.
    openness: float = 0.6
    # The share of the source that is noise, from 0 for a clear tone to 1 for a whisper.
    breath: float = 0.05
    # How much each cycle's length may differ from the pitch, as a share of it.
    jitter: float = 0.01
    tremor_hertz: float = 0.0
    # How far the tremor moves the pitch, and the loudness, as shares of them.
    tremor_pitch: float = 0.0
    tremor_loudness: float = 0.0


def ease(share: float) -> float:
    """Return a smooth step from 0 to 1."""
    return 0.5 - 0.5 * math.cos(math.pi * min(1.0, share))


def value_at(curve: Curve, progress: float) -> float:
    """Return the value of `curve` at `progress`, which is between 0 and 1."""
    index, share = divmod(progress * (len(curve) - 1), 1)
    before, after = curve[int(index)], curve[min(int(index) + 1, len(curve) - 1)]
    return before + (after - before) * ease(share)


def airflow(phase: float, openness: float) -> float:
    """Return the flow through a glottis that opens slowly and snaps shut."""
    opened = phase / openness
    return 6.75 * opened**2 * (1 - opened) if opened < 1 else 0.0


def normalised(samples: list[float]) -> list[float]:
    """Return `samples` scaled to a mean power of 1."""
    level = math.sqrt(sum(sample**2 for sample in samples) / len(samples))
    return [sample / level for sample in samples]


def source(call: Call, noise: random.Random) -> list[float]:
    """Return the sound at the glottis, before the mouth shapes it."""
    count = round(call.seconds * RATE)
    flows, tremors = [], []
    phase, stretch = 0.0, 1.0
    for i in range(count + 1):
        tremor = math.sin(math.tau * call.tremor_hertz * i / RATE)
        pitch = value_at(call.pitch, i / count) * (1 + call.tremor_pitch * tremor)
        flow = 0.0
        for _ in range(OVERSAMPLING):
            phase += pitch * stretch / (RATE * OVERSAMPLING)
            if phase >= 1:
                phase -= 1
                stretch = 1 + noise.uniform(-call.jitter, call.jitter)
            flow += airflow(phase, call.openness) / OVERSAMPLING
        flows.append(flow)
        tremors.append(1 + call.tremor_loudness * tremor)

    # What carries is the change in the flow. Air hisses only while it passes.
    tone = normalised([after - before for before, after in pairwise(flows)])
    leak = call.breath**4
    hiss = normalised([noise.uniform(-1, 1) * max(flow, leak) for flow in flows[1:]])
    return [
        ((1 - call.breath) * tone[i] + call.breath * hiss[i])
        * value_at(call.loudness, i / count)
        * tremors[i]
        for i in range(count)
    ]


def resonate(samples: list[float], formant: Formant) -> list[float]:
    """Return the band of `samples` that follows `formant`."""
    radius = math.exp(-math.pi * formant.width / RATE)
    gain = formant.gain * (1 - radius**2) / 2
    padded = [0.0, 0.0, *samples]
    band = [0.0, 0.0]
    for i, sample in enumerate(samples):
        angle = math.tau * value_at(formant.hertz, i / len(samples)) / RATE
        ringing = 2 * radius * math.cos(angle) * band[-1] - radius**2 * band[-2]
        band.append(gain * (sample - padded[i]) + ringing)
    return band[2:]


def voice(call: Call, noise: random.Random) -> list[float]:
    """Return `call` as samples that start and end at zero, to avoid clicks."""
    glottis = source(call, noise)
    bands = [resonate(glottis, formant) for formant in call.formants]
    samples = []
    rumble = 0.0
    for i, parts in enumerate(zip(*bands, strict=True)):
        # Neighbouring bands are out of phase between their peaks, and would cancel.
        sample = sum(parts[::2]) - sum(parts[1::2])
        rumble += math.tau * RUMBLE_HERTZ / RATE * (sample - rumble)
        from_edge = min(i, len(glottis) - 1 - i) / RATE
        samples.append((sample - rumble) * ease(from_edge / FADE_SECONDS))
    return samples
