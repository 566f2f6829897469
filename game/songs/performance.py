"""A song being played: it lays the chart's bars on the beat, and has each player's move judged."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from game.beat.bars import BEATS_PER_BAR, Bar, BarKind
from game.beat.clock import GameClock
from game.beat.scheduler import BarScheduler
from game.learn.course import PLAN_AHEAD_S
from game.songs.performers import Performer
from game.songs.scoring import Judgement, Tally
from game.songs.shelf import Song
from vision.gestures import NO_GESTURE

LEAD_IN = (BarKind.REST, BarKind.COUNT_IN)
"""Long enough to read the first gesture as it scrolls in."""


class Judged(NamedTuple):
    seat: int
    number: int
    """Of the bar in the chart, from 0."""
    judgement: Judgement


class _Call(NamedTuple):
    number: int
    bar: Bar


class Performance:
    def __init__(self, song: Song, performers: Sequence[Performer], clock: GameClock) -> None:
        self.song = song
        self.performers = tuple(performers)
        """By seat."""
        self.parts = tuple(map(song.chart.part_of, range(len(performers))))
        self.tallies = tuple(Tally(len(part) - part.count(NO_GESTURE)) for part in self.parts)
        self.judged: tuple[dict[int, Judgement], ...] = tuple({} for _ in performers)
        """For each seat, by the bar's number in the chart."""
        self.scheduler = BarScheduler(clock)
        self._clock = clock
        self._awaited: tuple[deque[_Call], ...] = tuple(deque() for _ in performers)
        self._origin = self._next = -len(LEAD_IN)
        """The numbers of the bar at which this stretch began, and of the next to be laid."""
        self.first_bar = 0
        """Where the song goes on after its lead-in."""
        self._began: float | None = None

    @property
    def running(self) -> bool:
        return self._began is not None

    def position(self, now: float) -> float:
        """Returns how far into the chart this moment is, in bars. The lead-in comes before 0."""
        if self._began is None:
            return self._origin
        return self._origin + max(0.0, now - self._began) * self.song.chart.bpm / 60 / BEATS_PER_BAR

    def finished(self, now: float) -> bool:
        """Whether the last bar is over, or a video has run out."""
        calls = [(self.performers[seat], calls[0].bar) for seat, calls in enumerate(self._awaited) if calls]
        if calls:
            return all(performer.is_gone_before(bar) for performer, bar in calls)
        return self.position(now) >= self.song.chart.bars

    def start(self, now: float, first_frame: float | None = None) -> None:
        """Counts in at the first bar that has not been judged. A video begins at once."""
        self.scheduler.start(now, first_frame)
        self._began = self.scheduler.end
        self._origin = self._next = self.first_bar - (len(LEAD_IN) if first_frame is None else 0)

    def stop(self) -> None:
        if self._began is None:
            return
        reached = min(self._next, int(self.position(self._clock.now())) + 1)
        self.first_bar = max(
            self.first_bar, min([reached, *(calls[0].number for calls in self._awaited if calls)])
        )
        self._origin, self._began = self.first_bar - len(LEAD_IN), None
        self.scheduler.stop()
        for performer, calls in zip(self.performers, self._awaited, strict=True):
            performer.forget()
            calls.clear()

    def update(self, now: float) -> list[Judged]:
        """Returns the moves that have just been judged. Call it on every frame."""
        while self.running and self._next < self.song.chart.bars and now >= self._lays_next_at:
            self._lay()
        return [each for seat in range(len(self.performers)) if (each := self._collect(seat, now))]

    @property
    def _lays_next_at(self) -> float:
        return self._clock.play_time(self.scheduler.end) - PLAN_AHEAD_S

    def _lay(self) -> None:
        number, bpm = self._next, self.song.chart.bpm
        self._next += 1
        if number < self.first_bar:
            self.scheduler.lay(LEAD_IN[number - self.first_bar], bpm)
            return
        seats = [
            seat
            for seat, part in enumerate(self.parts)
            if part[number] != NO_GESTURE and number not in self.judged[seat]
        ]
        bar = self.scheduler.lay(BarKind.ROUND if seats else BarKind.REST, bpm)
        for seat in seats:
            self.performers[seat].call(bar)
            self._awaited[seat].append(_Call(number, bar))

    def _collect(self, seat: int, now: float) -> Judged | None:
        calls = self._awaited[seat]
        if not calls:
            return None
        performer, (number, bar) = self.performers[seat], calls[0]
        judgement = (
            None if performer.is_gone_before(bar) else performer.judge(self.parts[seat][number], bar, now)
        )
        if judgement is None:
            return None
        calls.popleft()
        self.judged[seat][number] = judgement
        self.tallies[seat].judgements.append(judgement)
        return Judged(seat, number, judgement)
