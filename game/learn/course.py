"""Runs a course of exercises on the beat: bars to watch, and bars in which the player has a try."""

from dataclasses import dataclass
from typing import Protocol

from game.beat.bars import REST_CLICKS, ROUND_CLICKS, Bar, BeatClock, Cue
from vision.pipeline.live import LivePipeline
from vision.tracks import Track
from vision.window import MoveWindow

PLAN_AHEAD = 0.5
"""Seconds. Wireless headphones need their clicks this early."""
LAST_MOMENT = 0.1
"""Seconds before a bar at which it becomes one to watch, if the last try has still not been tracked."""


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


class Course(Protocol):
    @property
    def gesture(self) -> str | None:
        """What is being taught. None once the course is over."""

    def next_step(self) -> Step:
        """Asked once for each bar."""

    def judge(self, attempt: Attempt) -> None: ...

    def stop(self) -> None:
        """Ends it, and keeps what was done. Saying it again changes nothing."""


@dataclass(frozen=True, slots=True)
class Turn:
    bar: Bar
    step: Step


class CourseRunner:
    """Every try is counted in, and none is asked for while the camera cannot see the player."""

    def __init__(self, course: Course, camera: LivePipeline, clock: BeatClock, delay: float = 0.0) -> None:
        self._course = course
        self._camera = camera
        self._clock = clock
        self._delay = delay
        self._next_bar = 0
        self._turns: list[Turn] = []
        self._awaited: Turn | None = None

    def turn_at(self, now: float) -> Turn | None:
        return next((turn for turn in self._turns if turn.bar.start <= now < turn.bar.end), None)

    def finished(self, now: float) -> bool:
        """The last bar is played out, so that its verdict can be read."""
        return self._course.gesture is None and all(turn.bar.end <= now for turn in self._turns)

    def update(self, now: float) -> tuple[Cue, ...]:
        """Answers with the clicks to schedule."""
        self._collect(now)
        if now >= self._clock.bar(self._next_bar).time_of(1):
            # The laptop slept. Go on from the next whole bar, with a count-in.
            self._next_bar, self._turns, self._awaited = self._clock.bar_number_at(now) + 1, [], None
        bar = self._clock.bar(self._next_bar)
        gesture = self._course.gesture
        if gesture is None or now < bar.start - (LAST_MOMENT if self._awaited else PLAN_AHEAD):
            return ()
        return self._plan(Turn(bar, self._step(gesture)))

    def _step(self, gesture: str) -> Step:
        if self._awaited or self._camera.fault or not self._camera.present(0):
            return Step(gesture, trying=False)
        step = self._course.next_step()
        return step if self._turns else Step(step.gesture, trying=False)

    def _plan(self, turn: Turn) -> tuple[Cue, ...]:
        self._turns = [*self._turns[-1:], turn]
        self._next_bar += 1
        if turn.step.trying:
            self._awaited = turn
            self._camera.expect(turn.bar.move_time + self._delay, turn.bar.beat_length)
        return turn.bar.cues(ROUND_CLICKS if turn.step.trying else REST_CLICKS)

    def _collect(self, now: float) -> None:
        if self._awaited is None or now < self._awaited.bar.lock_time + self._delay:
            return
        bar, gesture = self._awaited.bar, self._awaited.step.gesture
        window = self._camera.window(0, bar.move_time + self._delay, bar.beat_length)
        if window is not None:
            self._awaited = None
            tracks = tuple(self._camera.tracks(0, bar.time_of(-1) + self._delay))
            if gesture == self._course.gesture:
                self._course.judge(Attempt(gesture, bar, window, tracks))
