"""Runs a course of exercises on the beat: bars to watch, and bars in which the player has a try."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from game.beat.bars import Bar, BarKind
from game.beat.clock import GameClock
from game.beat.scheduler import BarScheduler
from game.camera.rig import CameraRig
from vision.tracks import Track
from vision.window import MoveWindow

PLAN_AHEAD_S = 0.5
"""Before a bar's first click is played, the course is asked what the bar is for."""


@dataclass(frozen=True, slots=True)
class Step:
    gesture: str
    trying: bool


@dataclass(frozen=True, slots=True, eq=False)
class Attempt:
    gesture: str
    bar: Bar
    window: MoveWindow
    tracks: tuple[Track, ...]
    """Of the claps as well as the move, on the capture clock."""
    seat: int = 0


class Course(Protocol):
    @property
    def gesture(self) -> str | None:
        """What is being taught. None once the course is over."""

    def next_step(self) -> Step:
        """Returns what the next bar holds. It is asked once for each."""

    def judge(self, attempt: Attempt) -> None: ...

    def stop(self) -> None:
        """Ends it, and keeps what was done. Saying it again changes nothing."""


class CourseRunner:
    """Every try is counted in, and none is asked for while the camera cannot see a player."""

    def __init__(self, course: Course, rigs: Sequence[CameraRig], clock: GameClock, bpm: float) -> None:
        self.scheduler = BarScheduler(clock)
        self._course = course
        self._rigs = rigs
        self._places = [(rig, place) for rig in rigs for place in range(len(rig.seats))]
        self._clock = clock
        self._bpm = bpm
        self._awaited: tuple[str, Bar] | None = None
        # A video that stands in for the camera has its first beat on its first frame.
        self.scheduler.start(clock.now(), min(rig.feed.start() for rig in rigs))

    def finished(self, now: float) -> bool:
        """Returns whether the last bar is played out, so that its verdict can be read."""
        return self._course.gesture is None and self.scheduler.end <= now

    def update(self, now: float) -> None:
        if self.scheduler.overslept(now):
            self._awaited = None
            self.scheduler.start(now)
        self._collect(now)
        if self._course.gesture is None:
            return
        if not self._awaited and now >= self._clock.play_time(self.scheduler.end) - PLAN_AHEAD_S:
            self._lay_next()
        self.scheduler.keep_time(now, self._bpm)

    def _lay_next(self) -> None:
        step = self._course.next_step() if all(rig.sees(place) for rig, place in self._places) else None
        if step and step.trying and self.scheduler.running:
            bar = self.scheduler.lay(BarKind.ROUND, self._bpm)
            self._awaited = step.gesture, bar
            for rig in self._rigs:
                rig.expect(bar)
        else:
            self.scheduler.lay(BarKind.REST, self._bpm)

    def _collect(self, now: float) -> None:
        if self._awaited is None:
            return
        gesture, bar = self._awaited
        if any(now < rig.capture_time(bar.lock_time) for rig in self._rigs):
            return
        windows = [rig.window(place, bar) for rig, place in self._places]
        if None in windows:
            return
        self._awaited = None
        for (rig, place), window in zip(self._places, windows, strict=True):
            if window and gesture == self._course.gesture:
                # From the last bar's move, so that no clap falls between two attempts, however late it comes.
                tracks = rig.feed.tracks(place, rig.capture_time(bar.time_of(-2)))
                self._course.judge(Attempt(gesture, bar, window, tuple(tracks), rig.seats[place]))
