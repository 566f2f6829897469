"""The band's instruments. Each gives one note, in mono, which the music cuts to length."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np

from game.ui.audio.synth import RATE, Wave, layer, noise, tone

LONGEST_NOTE_S = 1.2
_TIMES = np.arange(round(LONGEST_NOTE_S * RATE), dtype=np.float32) / RATE
_FADE = np.minimum(1, (LONGEST_NOTE_S - _TIMES) / 0.2)


def _struck(hertz: float, partials: Sequence[tuple[float, float, float]]) -> Wave:
    """Each partial is its ratio to the pitch, its strength, and the seconds in which it falls to 37%."""
    rung = (
        strength * np.sin(2 * np.pi * hertz * ratio * _TIMES) * np.exp(-_TIMES / seconds)
        for ratio, strength, seconds in partials
    )
    return np.asarray(np.minimum(1, _TIMES / 0.003) * _FADE * sum(rung))


def _blown(hertz: float, harmonics: Sequence[float], attack: float, vibrato: float = 0) -> Wave:
    """Holds its strength. The `vibrato`, a share of the pitch, sets in as the note goes on."""
    waver = vibrato / 5.5 * np.minimum(1, _TIMES / 0.4) * np.sin(2 * np.pi * 5.5 * _TIMES)
    phase = hertz * (2 * np.pi * _TIMES + waver)
    wave = sum(strength * np.sin(number * phase) for number, strength in enumerate(harmonics, 1) if strength)
    return np.asarray(np.minimum(1, _TIMES / attack) * (0.7 + 0.3 * np.exp(-_TIMES / 0.15)) * _FADE * wave)


INSTRUMENTS: dict[str, Callable[[float], Wave]] = {
    "pluck": lambda hertz: 0.075 * layer(tone(hertz, 0.7), 0.7 * tone(hertz * 1.003, 0.35, timbre="saw")),
    "marimba": lambda hertz: 0.11 * _struck(hertz, [(1, 1, 0.22), (0.5, 0.3, 0.15), (4, 0.3, 0.04)]),
    "bells": lambda hertz: 0.075 * _struck(hertz, [(1, 1, 0.45), (2, 0.35, 0.25), (5.4, 0.12, 0.06)]),
    "zheng": lambda hertz: 0.075 * _struck(hertz / 2, [(n, n**-0.8, 0.55 / n**0.7) for n in range(1, 8)]),
    "flute": lambda hertz: 0.06 * _blown(hertz, (1, 0.22, 0.1), 0.04, 0.008),
    "reed": lambda hertz: 0.048 * _blown(hertz / 2, (0.7, 0.8, 0.55, 0.3, 0.2, 0.1), 0.02, 0.012),
    "chip": lambda hertz: 0.055 * _blown(hertz / 2, (1, 0, 0.33, 0, 0.2, 0, 0.14), 0.004),
    # Laptop speakers play no bass, so it is carried by its overtones.
    "bass": lambda hertz: 0.12 * tone(hertz, 0.36, timbre="saw", attack=0.004),
    "stab": lambda hertz: 0.03 * tone(hertz, 0.2, timbre="square", attack=0.004),
    "chime": lambda hertz: 0.04 * tone(hertz, 0.14),
    "pad": lambda hertz: 0.017 * _blown(hertz, (1, 0.4), 0.08),
    "hat": lambda _: 0.06 * noise(6500, 12000, 0.05),
    "kick": lambda _: 0.15 * tone(170, 0.16, 48),
    "block": lambda _: 0.06 * layer(tone(880, 0.06), 0.4 * tone(2350, 0.03)),
}


@lru_cache(maxsize=128)
def note_of(instrument: str, pitch: int) -> Wave:
    """The pitch is a MIDI number."""
    return INSTRUMENTS[instrument](440 * 2 ** ((pitch - 69) / 12)).astype(np.float32)
