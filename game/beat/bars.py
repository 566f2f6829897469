"""Bars of four beats, and their clicks."""

from dataclasses import dataclass
from enum import Enum, IntEnum

from vision.window import window_span

SLOWEST_BPM, DEFAULT_BPM, FASTEST_BPM = 60, 100, 160
BEATS_PER_BAR = 4


class Beat(IntEnum):
    """The beats of a round."""

    FIRST_CLAP = 0
    SECOND_CLAP = 1
    MOVE = 2
    HOLD = 3


class Click(Enum):
    """What a beat sounds like."""

    COUNT = "count"
    CLAP = "clap"
    MOVE = "move"
    HOLD = "hold"


class BarKind(Enum):
    COUNT_IN = "count_in"
    ROUND = "round"
    THROW = "throw"
    REST = "rest"

    @property
    def clicks(self) -> tuple[Click, ...]:
        if self is BarKind.COUNT_IN:
            return (Click.COUNT,) * BEATS_PER_BAR
        if self is BarKind.REST:
            return Click.HOLD, Click.HOLD, Click.COUNT, Click.COUNT
        return Click.CLAP, Click.CLAP, Click.MOVE, Click.HOLD


@dataclass(frozen=True, slots=True)
class Cue:
    """A click, and the moment at which it should be heard."""

    time: float
    click: Click


@dataclass(frozen=True, slots=True)
class Bar:
    """Four beats. Times are in seconds, on whichever timeline the clock was started."""

    start: float
    beat_length: float

    def time_of(self, beat: float) -> float:
        return self.start + beat * self.beat_length

    def beat_at(self, time: float) -> float:
        """Returns the beat, from 0 up to 4. The fraction is how far that beat has gone."""
        return (time - self.start) / self.beat_length

    @property
    def move_time(self) -> float:
        return self.time_of(Beat.MOVE)

    @property
    def lock_time(self) -> float:
        """When the move window closes, for every seat at once."""
        return self.move_time + window_span(self.beat_length)[1]

    @property
    def end(self) -> float:
        return self.time_of(BEATS_PER_BAR)

    def cues(self, kind: BarKind = BarKind.ROUND) -> tuple[Cue, ...]:
        return tuple(Cue(self.time_of(beat), click) for beat, click in enumerate(kind.clicks))


@dataclass(frozen=True, slots=True)
class BeatGrid:
    """Every time is computed from `start`, never added up frame by frame, so the beat cannot drift."""

    start: float
    bpm: float = DEFAULT_BPM

    def __post_init__(self) -> None:
        if not SLOWEST_BPM <= self.bpm <= FASTEST_BPM:
            raise ValueError(f"{self.bpm} bpm is outside {SLOWEST_BPM} to {FASTEST_BPM}")

    @property
    def beat_length(self) -> float:
        return 60 / self.bpm

    def bar(self, number: int) -> Bar:
        """Returns a bar by number. Bar 0 begins at `start`; bar -1 serves as a count-in."""
        return Bar(self.start + number * BEATS_PER_BAR * self.beat_length, self.beat_length)
