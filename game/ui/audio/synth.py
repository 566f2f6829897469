"""A small synthesiser. Waves are mono, from -1 to 1; times are in seconds and pitches in hertz."""

from collections.abc import Sequence
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

RATE = 44100
Wave = NDArray[np.floating[Any]]
"""Samples. Once it is mixed, a wave has a column for the left ear and one for the right."""
Timbre = Literal["sine", "square", "saw"]

_HARMONICS = {"sine": (1,), "square": (1, 3, 5, 7), "saw": (1, 2, 3, 4, 5)}


def _times(length: float) -> Wave:
    return np.arange(round(length * RATE)) / RATE


def _shaped(wave: Wave, attack: float) -> Wave:
    """Rises in `attack` and dies away to exactly nothing, so that neither end clicks."""
    rise = np.minimum(1, np.arange(len(wave)) / (attack * RATE))
    return wave * rise * np.linspace(1, 0, len(wave)) ** 2.5


def tone(
    pitch: float,
    length: float,
    to: float | None = None,
    timbre: Timbre = "sine",
    attack: float = 0.002,
    wobble: float = 0,
) -> Wave:
    """A note that may glide `to` another pitch, and may waver `wobble` times a second."""
    times = _times(length)
    pitches = np.geomspace(pitch, to or pitch, len(times)) * (1 + 0.06 * np.sin(2 * np.pi * wobble * times))
    phase = 2 * np.pi * np.cumsum(pitches) / RATE
    return _shaped(np.sum([np.sin(n * phase) / n for n in _HARMONICS[timbre]], axis=0), attack)


def noise(low: float, high: float, length: float, attack: float = 0.001) -> Wave:
    """Hiss or rumble between two pitches."""
    # A power of two keeps the transform quick.
    size = 1 << (round(length * RATE) - 1).bit_length()
    pitches = np.fft.rfftfreq(size, 1 / RATE)
    phases = np.random.default_rng(round(low + high)).uniform(0, 2 * np.pi, len(pitches))
    wave = np.fft.irfft(((pitches >= low) & (pitches <= high)) * np.exp(1j * phases))[: round(length * RATE)]
    return _shaped(wave / np.abs(wave).max(), attack)


def bell(pitch: float, length: float) -> Wave:
    """Struck metal, whose overtones are no multiples of the pitch."""
    return layer(*(tone(pitch * ratio, length / ratio**0.5) / ratio for ratio in (1, 2.76, 5.4)))


def after(delay: float, wave: Wave) -> Wave:
    return np.concatenate([np.zeros(round(delay * RATE)), wave])


def layer(*waves: Wave) -> Wave:
    total = np.zeros(max(map(len, waves)))
    for wave in waves:
        total[: len(wave)] += wave
    return total


def series(step: float, *waves: Wave) -> Wave:
    return layer(*(after(number * step, wave) for number, wave in enumerate(waves)))


def notes(pitches: Sequence[float], step: float, length: float, timbre: Timbre = "sine") -> Wave:
    return series(step, *(tone(pitch, length, timbre=timbre) for pitch in pitches))
