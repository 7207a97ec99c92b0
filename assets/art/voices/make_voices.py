"""Synthesises the calls of the built-in pets. Needs Python 3.11."""

import random
import sys
from dataclasses import replace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "shared"))

from sound_export import mix, save_wav
from vocal_tract import RATE, Call, Formant, voice

PACKS = Path(__file__).resolve().parents[3] / "packs"
# -14 dBFS: a pet makes these sounds while its owner works.
PEAK = 0.2
SEED = 7

# Calls, each with its start in seconds.
Phrase = list[tuple[float, Call]]


def purr(hertz: float, size: float) -> Phrase:
    """Return a breath out and a softer, quicker one in. A smaller cat rings higher."""
    out = Call(
        seconds=0.66,
        pitch=(hertz, hertz * 1.03, hertz * 0.96),
        loudness=(0.1, 0.9, 1, 0.8, 0.1),
        formants=(
            Formant((150 / size,), 50),
            Formant((420 / size,), 200, 0.35),
            Formant((950 / size,), 400, 0.07),
        ),
        openness=0.6,
        breath=0.7,
        jitter=0.03,
    )
    back_in = replace(
        out, seconds=0.48, pitch=(hertz * 1.08,), loudness=(0.1, 0.65, 0.6, 0.05)
    )
    return [(0.0, out), (0.7, back_in)]


def meow() -> Phrase:
    """Return an unhurried "ee-ah-oo" that rises and falls."""
    call = Call(
        seconds=0.75,
        pitch=(430, 600, 640, 590, 500, 400),
        loudness=(0.1, 0.6, 1, 0.9, 0.45, 0),
        formants=(
            Formant((550, 800, 1250, 1200, 750, 520), 260),
            Formant((3000, 2700, 2000, 1750, 1300, 1050), 320, 0.9),
            Formant((4100, 3700, 3400), 450, 0.3),
        ),
        jitter=0.012,
    )
    return [(0.0, call)]


def chirpy_meow() -> Phrase:
    """Return a rolled chirp that runs into a short, high meow."""
    chirp = Call(
        seconds=0.16,
        pitch=(560, 780),
        loudness=(0.1, 0.45, 0.3),
        formants=(Formant((650, 850), 300), Formant((2600, 3100), 450, 0.3)),
        tremor_hertz=30,
        tremor_pitch=0.04,
        tremor_loudness=0.7,
    )
    call = Call(
        seconds=0.36,
        pitch=(760, 950, 930, 720),
        loudness=(0.2, 1, 0.8, 0),
        formants=(
            Formant((800, 1400, 1350, 750), 340),
            Formant((3500, 2700, 2000, 1450), 420, 0.9),
            Formant((4700, 4100), 550, 0.25),
        ),
    )
    return [(0.0, chirp), (0.15, call)]


def bleat() -> Phrase:
    """Return a quavering "meh-eh-eh"."""
    call = Call(
        seconds=0.85,
        pitch=(240, 300, 295, 280, 245),
        loudness=(0.15, 1, 0.95, 0.85, 0.6, 0),
        formants=(
            Formant((350, 780, 820, 820, 780, 700), 150),
            Formant((1300, 1800, 1750, 1700, 1650, 1600), 200, 1.3),
            Formant((2800,), 300, 0.6),
        ),
        openness=0.45,
        breath=0.14,
        jitter=0.025,
        tremor_hertz=10.5,
        tremor_pitch=0.06,
        tremor_loudness=0.55,
    )
    return [(0.0, call)]


def hum() -> Phrase:
    """Return the low rumble that a sheep makes with its mouth shut."""
    call = Call(
        seconds=0.7,
        pitch=(165, 190, 175, 150),
        loudness=(0, 1, 0.9, 0.6, 0),
        formants=(Formant((260, 310, 250), 120), Formant((1050, 1150, 950), 250, 0.2)),
        openness=0.75,
        tremor_hertz=9,
        tremor_pitch=0.025,
        tremor_loudness=0.25,
    )
    return [(0.0, call)]


def croak() -> Phrase:
    """Return "rib-bit": two rattles of pulses that ring in the vocal sac."""
    rib = Call(
        seconds=0.22,
        pitch=(62, 85),
        loudness=(0.2, 0.9, 1, 0.2),
        formants=(Formant((520, 680), 90), Formant((1400, 1750), 130, 1.4)),
        openness=0.18,
        jitter=0.03,
    )
    bit = replace(
        rib,
        seconds=0.14,
        pitch=(105, 90),
        loudness=(0.5, 1, 0),
        formants=(Formant((700, 600), 90), Formant((1900, 1650), 130, 1.4)),
    )
    return [(0.0, rib), (0.28, bit)]


def peep() -> Phrase:
    """Return two rising whistles, nearly pure, as a small tree frog's are."""
    call = Call(
        seconds=0.13,
        pitch=(1450, 1800),
        loudness=(0, 0.8, 1, 0),
        formants=(Formant((1450, 1800), 200),),
        openness=0.95,
        breath=0.02,
        jitter=0.003,
    )
    return [(0.0, call), (0.27, replace(call, loudness=(0, 0.6, 0.7, 0)))]


def bark() -> Phrase:
    """Return two small, breathy "wuf"s, each sudden and then falling away."""
    call = Call(
        seconds=0.17,
        pitch=(360, 520, 470, 370, 290),
        loudness=(0.1, 1, 0.75, 0.35, 0.1, 0),
        formants=(
            Formant((450, 850, 750, 550, 420), 200),
            Formant((950, 1550, 1400, 1150, 950), 280, 0.8),
            Formant((2600,), 450, 0.25),
        ),
        breath=0.35,
        jitter=0.07,
    )
    second = replace(
        call, pitch=(340, 480, 430, 340, 270), loudness=(0.1, 0.8, 0.55, 0.25, 0.1, 0)
    )
    return [(0.0, call), (0.26, second)]


def pant() -> Phrase:
    """Return four whispered breaths, out and in, at about four a second."""
    out = Call(
        seconds=0.13,
        pitch=(220,),
        loudness=(0, 1, 0.6, 0),
        formants=(
            Formant((800, 950, 850), 220),
            Formant((1500, 1650), 280, 0.6),
            Formant((2700,), 400, 0.15),
        ),
        breath=0.92,
        jitter=0.1,
    )
    back_in = replace(
        out,
        seconds=0.1,
        loudness=(0, 0.4, 0),
        formants=(Formant((1050, 1150), 260), Formant((1900, 2050), 350, 0.6)),
        breath=1.0,
    )
    starts = (0.0, 0.26, 0.51, 0.78)
    return [part for at in starts for part in ((at, out), (at + 0.135, back_in))]


SOUNDS = {
    "cat/purr.wav": purr(hertz=24.5, size=1.0),
    "cat/meow.wav": meow(),
    "cat3d/purr.wav": purr(hertz=27, size=0.8),
    "cat3d/meow.wav": chirpy_meow(),
    "sheep/bleat.wav": bleat(),
    "sheep/hum.wav": hum(),
    "frog/croak.wav": croak(),
    "frog/peep.wav": peep(),
    "dog3d/bark.wav": bark(),
    "dog3d/pant.wav": pant(),
}


if __name__ == "__main__":
    for name, phrase in SOUNDS.items():
        noise = random.Random(SEED)
        parts = [(start, voice(call, noise)) for start, call in phrase]
        save_wav(mix(RATE, *parts), RATE, PEAK, PACKS / name)
