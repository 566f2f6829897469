"""Every sound, as a recipe. Tunes keep to one pentatonic scale, so that any two go well together."""

from collections.abc import Callable
from functools import cache

import numpy as np

from game.ui.audio.synth import Wave, after, bell, layer, noise, notes, series, tone

Recipe = Callable[[], Wave]
C, D, E, G, A = 523.3, 587.3, 659.3, 784.0, 880.0


def _clap() -> Wave:
    return series(0.006, noise(900, 3200, 0.02), noise(1000, 3600, 0.02), noise(800, 4200, 0.13))


def _shot() -> Wave:
    return layer(noise(500, 6000, 0.14), tone(420, 0.12, 70))


def _boom(length: float) -> Wave:
    # Laptop speakers give nothing under 200 Hz, so a boom needs some grit above that.
    return layer(noise(30, 260, length), 0.6 * noise(200, 1400, length / 2), tone(170, length / 2, 40))


def _zap(length: float) -> Wave:
    return layer(0.6 * tone(1900, length, 260, "saw", wobble=70), 0.6 * noise(2500, 9000, length))


BEATS: dict[str, Recipe] = {
    "count": lambda: layer(tone(2 * G, 0.05), 0.5 * tone(G, 0.08)),
    "clap": _clap,
    "move": lambda: layer(tone(220, 0.26, 55), 0.7 * tone(C, 0.14, timbre="square"), noise(3000, 9000, 0.05)),
    "hold": lambda: noise(6000, 11000, 0.04),
}

SKILLS: dict[str, Recipe] = {
    "ji": lambda: notes((G, 2 * C), 0.06, 0.18, "square"),
    "charge": lambda: tone(160, 0.45, 1100, "saw", attack=0.25, wobble=24),
    "ring": lambda: notes((C, E, G, 2 * C, 2 * E), 0.05, 0.28),
    "gun": _shot,
    "laser_sword": lambda: layer(tone(150, 0.4, 420, "saw", 0.08), 0.6 * noise(1500, 5000, 0.3, 0.12)),
    "tank": lambda: layer(_boom(0.6), 0.5 * tone(300, 0.1, 90, "square")),
    "sniper": lambda: series(0.11, 0.3 * tone(4 * C, 0.07), layer(noise(1500, 11000, 0.35), _shot())),
    "dual_guns": lambda: series(0.12, _shot(), _shot()),
    "guard": lambda: layer(tone(260, 0.18, 190, "square"), noise(300, 1200, 0.07)),
    "reflect": lambda: series(0.07, tone(2 * A, 0.09, A), tone(A, 0.26, 3 * A)),
    "bagua": lambda: layer(bell(G / 4, 0.8), 0.6 * bell(D / 2, 0.7)),
    "stepless": lambda: series(0.14, tone(C / 2, 0.24, C, "square"), tone(G / 2, 0.34, 2 * G, "square")),
    "vajra": lambda: layer(bell(A / 2, 0.6), 0.5 * noise(2000, 7000, 0.04)),
    "rattan": lambda: series(0.05, *(noise(low, low * 1.6, 0.08) for low in (500, 800, 600, 1000, 700))),
    "prototype": lambda: layer(*(tone(pitch / 2, 0.5, timbre="square", attack=0.06) for pitch in (C, E, G))),
    "hologram": lambda: layer(
        tone(2 * D, 0.5, attack=0.1, wobble=18), tone(2 * A, 0.5, None, "sine", 0.2, 13)
    ),
    "soul_hook": lambda: layer(tone(A, 0.6, 250, attack=0.1, wobble=8), tone(930, 0.6, 262, attack=0.2)),
    "railgun": lambda: series(0.16, 0.5 * tone(400, 0.2, 3200, attack=0.15), layer(_zap(0.4), _boom(0.4))),
    "lightning": lambda: series(0.07, _zap(0.08), _zap(0.22)),
    "thunder": lambda: layer(noise(1200, 10000, 0.2), after(0.05, _boom(1.0)), after(0.25, _boom(0.7))),
    "rod": lambda: layer(tone(120, 0.5, timbre="saw", attack=0.05), after(0.08, 0.6 * bell(2 * E, 0.4))),
    "laser_eyes": lambda: layer(tone(2600, 0.38, 700, "square"), tone(2680, 0.38, 735, "square")),
    "transfer": lambda: series(0.13, tone(G, 0.16, C / 2), tone(C / 2, 0.26, 2 * C)),
    "talisman": lambda: series(
        0.09, noise(2500, 7000, 0.1, 0.05), layer(tone(340, 0.07), bell(2 * G, 0.3) / 2)
    ),
    "skyfire": lambda: layer(
        0.4 * tone(2200, 0.35, 500), noise(300, 3000, 0.7, 0.2), after(0.25, _boom(0.5))
    ),
    "mine": lambda: series(0.1, noise(900, 2200, 0.03), *[0.6 * tone(2 * A, 0.06, timbre="square")] * 3),
    "taunt": lambda: notes((G, E, A, G, E), 0.09, 0.13, "saw"),
    "overload": lambda: layer(tone(90, 0.3, 700, "square", 0.2, 35), after(0.2, _boom(0.45))),
    "mirror": lambda: series(0.07, *(bell(2 * pitch, 0.25) for pitch in (C, A, A, C))),
    "purify": lambda: layer(
        notes((2 * A, 2 * G, 2 * E, 2 * C), 0.07, 0.45), noise(7000, 12000, 0.6, 0.2) / 3
    ),
}

HIDDEN_SKILLS: dict[str, Recipe] = {
    "fusion": lambda: layer(
        tone(200, 0.4, G, "saw", 0.2), tone(3000, 0.4, G, "saw", 0.2), after(0.3, _zap(0.5))
    ),
    "zigzag": lambda: series(
        0.08, *(tone(p, 0.11, 1.5 * p, "square") for p in (C, 2 * C, D, 2 * D, E, 2 * E))
    ),
    "spotlight": lambda: layer(
        *(tone(pitch, 0.8, 2 * pitch, attack=0.25) for pitch in (C, E, G)), _boom(0.4)
    ),
    "chain": lambda: series(0.07, *(bell(pitch, 0.16) for pitch in (1250, 1480, 1130, 1390, 620))),
    "revenant": lambda: layer(tone(180, 0.9, A, attack=0.3, wobble=6), 0.4 * noise(400, 900, 0.9, 0.4)),
    "nightmare": lambda: layer(*(tone(pitch, 0.9, pitch * 0.8, "saw", 0.2, 4) for pitch in (196, 208, 277))),
    "duke": lambda: layer(
        notes((A, G, A), 0.08, 0.16, "saw"), after(0.26, notes((147, 220, 349), 0, 0.8, "saw"))
    ),
}

OUTCOMES: dict[str, Recipe] = {
    "hit": lambda: layer(tone(260, 0.22, 55, "square"), noise(300, 2500, 0.15)),
    "block": lambda: layer(bell(700, 0.2), noise(1500, 5000, 0.04)),
    "return": lambda: series(0.05, bell(1100, 0.12), tone(700, 0.24, 2800)),
    "void": lambda: tone(330, 0.3, 140, "saw", wobble=16),
    "heal": lambda: notes((E, G, 2 * C), 0.08, 0.3),
    "death": lambda: layer(notes((G / 2, E / 2, C / 2, A / 4), 0.13, 0.3, "square"), _boom(0.6)),
    "duel": lambda: series(0.14, _boom(0.16), _boom(0.16), bell(D, 0.5)),
    "win": lambda: layer(
        notes((C, E, G), 0.11, 0.2, "square"), after(0.36, notes((E, G, 2 * C), 0, 0.9, "square"))
    ),
    "lose": lambda: notes((E, D, C, A / 2), 0.2, 0.45, "saw"),
    "draw": lambda: notes((G, D, G, D), 0.15, 0.3, "square"),
}

INTERFACE: dict[str, Recipe] = {
    "focus": lambda: tone(2 * E, 0.03),
    "press": lambda: notes((A, 2 * E), 0.04, 0.08),
    "good": lambda: notes((2 * C, 2 * G), 0.07, 0.2),
    "bad": lambda: notes((233, 196), 0.1, 0.16, "square"),
}

RECIPES = BEATS | SKILLS | HIDDEN_SKILLS | OUTCOMES | INTERFACE

# The beat takes the room that `mixing` clears for it.
_PEAKS = dict.fromkeys(BEATS, 0.64) | {"hold": 0.4, "focus": 0.1, "press": 0.2}
_USUAL_PEAK = 0.35


@cache
def samples_of(name: str) -> Wave:
    wave = RECIPES[name]()
    return wave * (_PEAKS.get(name, _USUAL_PEAK) / np.abs(wave).max())
