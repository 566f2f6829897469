"""Plays a tune in stereo: a beat at a time, to follow any tempo and turn of a match, or as a loop."""

import math
from collections.abc import Callable, Iterator
from enum import IntEnum
from functools import partial
from typing import NamedTuple

import numpy as np

from game.beat.bars import BEATS_PER_BAR, Bar
from game.rules import State
from game.ui.audio.instruments import LONGEST_NOTE_S, note_of
from game.ui.audio.mixing import CEILINGS, Bus, Part, squeezed, under_the_beat
from game.ui.audio.synth import RATE, Wave
from game.ui.audio.tunes import STEPS_PER_BAR, USUAL_TUNE, Tune, tune_named

STEPS_PER_BEAT = STEPS_PER_BAR // BEATS_PER_BAR
JI_FOR_THE_TUNE, JI_FOR_EVERYTHING = 2, 4

_RELEASE = np.linspace(1, 0, round(0.1 * RATE), dtype=np.float32)
_SEAM = np.linspace(1, 0, round(0.012 * RATE), dtype=np.float32)[:, None]
_ECHOES = ((3, 0.3, -0.9), (6, 0.16, 0.9))
"""Of the melody: the steps by which each is late, its gain and its side."""
_ARPEGGIO = "0123212301232123"
_BUSY_HAT, _BUSY_KICK = ".xxx.xxx.xxx.xxx", "x.x.x.x.x.x.x.xx"


class Tension(IntEnum):
    """Each adds to the one before: the melody comes forward, then chimes join, then the drums run."""

    CALM = 0
    ARMED = 1
    LOADED = 2
    LAST_HP = 3


class _Note(NamedTuple):
    instrument: str
    pitch: int = 0
    side: float = 0
    """From -1 on the left to 1 on the right."""
    gain: float = 1
    steps: int = STEPS_PER_BAR
    """After which it is let go, if it has not died away."""


def tension_of(state: State, start: State) -> Tension:
    standing = [pair for pair in zip(state.players, start.players, strict=True) if pair[0].life != "out"]
    if any(player.hp <= 1 and player.hp < fresh.hp for player, fresh in standing):
        return Tension.LAST_HP
    ji = max((player.ji for player, _ in standing), default=0)
    return Tension((ji >= JI_FOR_THE_TUNE) + (ji >= JI_FOR_EVERYTHING))


def music_of(bar: Bar, beat: int, bar_number: int, tension: Tension, tune: str = USUAL_TUNE) -> Part:
    """Returns one beat of this bar. Its ends are faded, and the claps cover the seams."""
    first = bar_number * STEPS_PER_BAR + beat * STEPS_PER_BEAT
    wave = _played(_tune_at(tune, tension), tension, first, STEPS_PER_BEAT, bar.beat_length)
    wave[: len(_SEAM) // 4] *= _SEAM[::-4][: len(_SEAM) // 4]
    wave[-len(_SEAM) :] *= _SEAM
    return under_the_beat(Bus.MUSIC, bar.time_of(beat), wave, bar)


def loop_of(name: str) -> Wave:
    """Returns the whole tune at its own tempo. Its last notes ring on into its start."""
    tune = tune_named(name)
    wave = _played(tune, Tension.ARMED, 0, len(tune.melody) * STEPS_PER_BAR, 60 / tune.bpm)
    return squeezed(wave, CEILINGS[Bus.MUSIC])


def tuning(name: str = USUAL_TUNE) -> Iterator[Callable[[], object]]:
    """Returns small jobs that synthesise the tune's notes ahead."""
    every = {
        (note.instrument, note.pitch)
        for tension in (Tension.LOADED, Tension.LAST_HP)
        for tune in [_tune_at(name, tension)]
        for step in range(len(tune.melody) * STEPS_PER_BAR)
        for note in _notes_at(tune, tension, step)
    }
    return (partial(note_of, *note) for note in every)


def _tune_at(name: str, tension: Tension) -> Tune:
    tune = tune_named(name)
    return tune_named(tune.climax) if tune.climax and tension is Tension.LAST_HP else tune


def _played(tune: Tune, tension: Tension, first: int, steps: int, beat_length: float) -> Wave:
    """Returns these steps, with whatever still rings from the steps before them."""
    step_length = beat_length * RATE / STEPS_PER_BEAT
    channels = np.zeros((2, round(steps * step_length)), np.float32)
    for step in range(-math.ceil(LONGEST_NOTE_S * RATE / step_length), steps):
        start = round((step + tune.groove.swing * (step % 2)) * step_length)
        for note in _notes_at(tune, tension, first + step):
            _add(channels, note, start, round(note.steps * step_length))
    return np.ascontiguousarray(channels.T)


def _add(channels: Wave, note: _Note, start: int, held: int) -> None:
    wave = note_of(note.instrument, note.pitch)[: held + len(_RELEASE)]
    if start + len(wave) <= 0:
        return
    if len(wave) > held:
        wave = np.concatenate([wave[:held], wave[held:] * _RELEASE[: len(wave) - held]])
    wave = wave[max(-start, 0) : channels.shape[1] - start]
    for channel, share in zip(channels, (1 - note.side, 1 + note.side), strict=True):
        channel[max(start, 0) :][: len(wave)] += note.gain * min(1, share) * wave


def _notes_at(tune: Tune, tension: Tension, step: int) -> Iterator[_Note]:
    """The step is counted from the tune's start."""
    yield from _melody_at(tune, step, 0.6 if tension is Tension.CALM else 1, 0.1)
    for late, gain, side in _ECHOES if tension >= Tension.ARMED else ():
        yield from _melody_at(tune, step - late, gain, side)
    bar_number, step = divmod(step, STEPS_PER_BAR)
    chord, groove = tune.chords[bar_number % len(tune.chords)], tune.groove
    if (_BUSY_KICK if tension is Tension.LAST_HP else groove.kick)[step] == "x":
        yield _Note("kick")
    if (_BUSY_HAT if tension >= Tension.LOADED else groove.hat)[step] == "x":
        yield _Note("hat", side=0.6)
    if groove.block[step] == "x":
        yield _Note("block", side=-0.7)
    if groove.bass[step] != ".":
        yield _Note("bass", chord[int(groove.bass[step])])
    if groove.stab[step] == "x":
        yield from (_Note("stab", pitch + 12, -0.6) for pitch in chord[1:])
    if step % STEPS_PER_BEAT == 0:
        for pitch, side in zip(chord, (0, -0.9, 0.9), strict=False):
            yield _Note("pad", pitch + 12, side, steps=STEPS_PER_BEAT)
    if tension >= Tension.LOADED:
        place = int(_ARPEGGIO[step])
        yield _Note("chime", chord[place] + 36, side=(place - 1.5) / 2)


def _melody_at(tune: Tune, step: int, gain: float, side: float) -> Iterator[_Note]:
    bar_number, step = divmod(step, STEPS_PER_BAR)
    if sung := tune.melody[bar_number % len(tune.melody)].get(step):
        yield _Note(tune.lead, sung[0], side, gain, sung[1])
