"""Mixes sounds and writes them to WAV files."""

import struct
import wave
from pathlib import Path


def mix(rate: int, *parts: tuple[float, list[float]]) -> list[float]:
    """Add sounds together, each given with its start in seconds."""
    placed = [(round(start * rate), samples) for start, samples in parts]
    total = [0.0] * max(offset + len(samples) for offset, samples in placed)
    for offset, samples in placed:
        for i, sample in enumerate(samples, offset):
            total[i] += sample
    return total


def save_wav(samples: list[float], rate: int, peak: float, path: Path) -> None:
    """Write mono 16-bit audio whose loudest sample is `peak` of full scale."""
    scale = peak * 32767 / max(abs(sample) for sample in samples)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(rate)
        file.writeframes(b"".join(struct.pack("h", round(s * scale)) for s in samples))
