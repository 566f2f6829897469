"""The match's music. It is made a beat at a time, so it follows any tempo and any turn of the match.

A line has sixteen steps to the bar. The tunes keep to the pentatonic scale of the effects.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, partial

import numpy as np

from game.beat.bars import BEATS_PER_BAR, SLOWEST_BPM, Bar
from game.rules import State
from game.ui.audio.mixing import Bus, Part, under_the_beat
from game.ui.audio.synth import RATE, Wave, layer, noise, tone

STEPS_PER_BEAT = 4
SWING = 0.14
"""Of a step, by which every second one is late."""
JI_FOR_THE_TUNE, JI_FOR_EVERYTHING = 2, 4


class Tension(IntEnum):
    CALM = 0
    ARMED = 1
    LOADED = 2
    LAST_HP = 3


def tension_of(state: State, start: State) -> Tension:
    standing = [pair for pair in zip(state.players, start.players, strict=True) if pair[0].life != "out"]
    if any(player.hp <= 1 and player.hp < fresh.hp for player, fresh in standing):
        return Tension.LAST_HP
    ji = max((player.ji for player, _ in standing), default=0)
    return Tension((ji >= JI_FOR_THE_TUNE) + (ji >= JI_FOR_EVERYTHING))


# Pitches are MIDI numbers. A chord is its root, its third, its fifth and the root's octave.
_C, _AM, _F, _G = (48, 52, 55, 60), (45, 48, 52, 57), (41, 45, 48, 53), (43, 47, 50, 55)
_SCALE = dict(zip("gaCDEGAcde", (67, 69, 72, 74, 76, 79, 81, 84, 86, 88), strict=True))


@dataclass(frozen=True, slots=True)
class _Song:
    chords: tuple[tuple[int, ...], ...]
    tune: tuple[str, ...]
    bass: str
    """Places in the chord."""


_PLAYGROUND = _Song(
    (_C, _AM, _F, _G, _C, _AM, _G, _C),
    (
        "..E...G...AG..E.", "..A...c...AG..E.", "..C...D...CD..A.", "..G..EG...D.....",
        "..E...G...AG..c.", "..d...c...AG..A.", "..G..AG...ED..E.", "..C..DE...C.....",
    ),
    "0..3..0.0..3.23.",
)  # fmt: skip
_SHOWDOWN = _Song(
    (_AM, _AM, _F, _G),
    (".AA.cAG..AA.dcA.", ".ee.dcA..cd.cAG.", ".AA.cAG..AA.dcA.", ".GA.cde..dd.ded."),
    "0.300.300.300.32",
)
_HATS = ("..x...x...x...x.", "..x...xx..x...xx", ".xxx.xxx.xxx.xxx", ".xxx.xxx.xxx.xxx")
_KICKS = ("x.......x.....x.", "x.....x.x.....x.", "x..x..x.x..x..x.", "x.x.x.x.x.x.x.xx")
_STABS = "..x...x...x..x.."
_ARPEGGIO = "0123212301232123"


def _hertz(pitch: int) -> float:
    return 440 * 2 ** ((pitch - 69) / 12)


def _pad(hertz: float) -> Wave:
    """Holds for the longest beat, which fills the gaps at a slow tempo."""
    times = np.arange(round(60 / SLOWEST_BPM * RATE)) / RATE
    phase = 2 * np.pi * hertz * times
    return 0.012 * np.minimum(1, times / 0.08) * (np.sin(phase) + 0.4 * np.sin(2.004 * phase))


_INSTRUMENTS: dict[str, Callable[[float], Wave]] = {
    # Laptop speakers play no bass, so it is carried by its overtones.
    "bass": lambda hertz: 0.13 * tone(hertz, 0.34, timbre="saw", attack=0.004),
    "stab": lambda hertz: 0.035 * tone(hertz, 0.2, timbre="square", attack=0.004),
    "pluck": lambda hertz: 0.1 * layer(tone(hertz, 0.45), 0.7 * tone(hertz * 1.003, 0.24, timbre="saw")),
    "chime": lambda hertz: 0.045 * tone(hertz, 0.14),
    "pad": _pad,
    "hat": lambda _: 0.06 * noise(6500, 12000, 0.05),
    "kick": lambda _: 0.17 * tone(170, 0.16, 48),
}


@cache
def _note(instrument: str, pitch: int) -> Wave:
    return _INSTRUMENTS[instrument](_hertz(pitch))


def _notes_at(bar_number: int, step: int, tension: Tension) -> Iterator[tuple[str, int]]:
    song = _SHOWDOWN if tension is Tension.LAST_HP else _PLAYGROUND
    chord, sung = song.chords[bar_number % len(song.chords)], song.tune[bar_number % len(song.tune)][step]
    yield from ((drum, 0) for drum, line in (("hat", _HATS), ("kick", _KICKS)) if line[tension][step] == "x")
    if song.bass[step] != ".":
        yield "bass", chord[int(song.bass[step])]
    if step % STEPS_PER_BEAT == 0:
        yield from (("pad", pitch + 12) for pitch in chord[:3])
    if _STABS[step] == "x":
        yield from (("stab", pitch + 12) for pitch in chord[1:])
    if tension >= Tension.ARMED and sung != ".":
        yield "pluck", _SCALE[sung]
    if tension >= Tension.LOADED:
        yield "chime", chord[int(_ARPEGGIO[step])] + 36


def tuning() -> Iterator[Callable[[], object]]:
    """Small jobs that synthesise every note ahead."""
    every = {
        note
        for tension in (Tension.LOADED, Tension.LAST_HP)
        for bar_number in range(len(_PLAYGROUND.tune))
        for step in range(BEATS_PER_BAR * STEPS_PER_BEAT)
        for note in _notes_at(bar_number, step, tension)
    }
    return (partial(_note, *note) for note in every)


def music_of(bar: Bar, beat: int, bar_number: int, tension: Tension) -> Part:
    """One beat of this bar. It dies away where the next begins, under that beat's clap."""
    wave = np.zeros(round(bar.beat_length * RATE))
    for step in range(STEPS_PER_BEAT):
        rest = wave[round(len(wave) * (step + SWING * (step % 2)) / STEPS_PER_BEAT) :]
        for note in _notes_at(bar_number, beat * STEPS_PER_BEAT + step, tension):
            played = _note(*note)[: len(rest)]
            rest[: len(played)] += played
    fade = round(0.02 * RATE)
    wave[-fade:] *= np.linspace(1, 0, fade)
    return under_the_beat(Bus.MUSIC, bar.time_of(beat), wave, bar)
