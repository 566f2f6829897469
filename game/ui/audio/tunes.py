"""The tunes of `assets/tunes.toml`, whose head explains the notation."""

import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Literal

import msgspec
from msgspec import Struct

STEPS_PER_BAR = 16
USUAL_TUNE = "playground"

# Pitches are MIDI numbers. A chord is its root, its third, its fifth and the root's octave.
_PITCHES = dict(zip("gabCDEFGABcde", (67, 69, 71, 72, 74, 76, 77, 79, 81, 83, 84, 86, 88), strict=True))
_CHORDS = {
    "C": (48, 52, 55, 60),
    "Dm": (50, 53, 57, 62),
    "Em": (40, 43, 47, 52),
    "F": (41, 45, 48, 53),
    "G": (43, 47, 50, 55),
    "Am": (45, 48, 52, 57),
}
_MELODY_SHIFTS = {"C": 0, "F": -7, "G": -5}
"""Down, since the melodies lie high."""
_CHORD_SHIFTS = {"C": 0, "F": 5, "G": -5}


class Groove(Struct, frozen=True, forbid_unknown_fields=True):
    """One bar of accompaniment."""

    bass: str
    kick: str
    hat: str
    stab: str = "." * STEPS_PER_BAR
    block: str = "." * STEPS_PER_BAR
    swing: float = 0
    """The share of a step by which every second one is late."""


@dataclass(frozen=True, slots=True)
class Tune:
    lead: str
    """The instrument that plays the melody."""
    groove: Groove
    chords: tuple[tuple[int, ...], ...]
    melody: tuple[dict[int, tuple[int, int]], ...]
    """For each bar, by the step on which a note begins: its pitch, and the steps that it lasts."""
    climax: str | None
    """The tune that takes over at the last HP."""
    bpm: float


class _WrittenTune(Struct, forbid_unknown_fields=True):
    lead: str
    groove: str
    chords: str
    melody: str
    key: Literal["C", "F", "G"] = "C"
    climax: str | None = None
    bpm: float = 100


class _Book(Struct):
    grooves: dict[str, Groove]
    tunes: dict[str, _WrittenTune]


@cache
def tunes() -> dict[str, Tune]:
    book = msgspec.toml.decode(files("assets").joinpath("tunes.toml").read_bytes(), type=_Book)
    return {name: _tune(written, book.grooves[written.groove]) for name, written in book.tunes.items()}


def tune_named(name: str) -> Tune:
    """Returns the usual tune for a name that it does not know, as from a later release's match file."""
    return tunes().get(name) or tunes()[USUAL_TUNE]


def _tune(written: _WrittenTune, groove: Groove) -> Tune:
    chords = tuple(
        tuple(pitch + _CHORD_SHIFTS[written.key] for pitch in _CHORDS[name])
        for name in written.chords.split()
    )
    melody = tuple(_bar(bar, _MELODY_SHIFTS[written.key]) for bar in written.melody.split())
    return Tune(written.lead, groove, chords, melody, written.climax, written.bpm)


def _bar(written: str, shift: int) -> dict[int, tuple[int, int]]:
    steps = {8: 2, 16: 1}[len(written)]
    return {
        note.start() * steps: (_PITCHES[note[0][0]] + shift, len(note[0]) * steps)
        for note in re.finditer(r"\w-*", written)
    }
