"""Plays the host's bars on this laptop's clock, and asks this laptop's own seats in them."""

import math
from collections.abc import Sequence

from game.beat.bars import BEATS_PER_BAR, Bar, BarKind, Cue
from game.beat.scheduler import CLICK_MARGIN_S, BarScheduler, ScheduledBar
from game.camera.rig import CameraRig
from game.net.request import Request
from game.play.referee import Referee
from game.play.round_runner import RoundRunner
from game.play.seats import Seat
from game.play.setup import MatchSetup

SLEW_S = 0.004
"""The most by which a bar is moved to follow the host's clock. Nobody hears so little."""
JUMP_S = 0.05
"""A beat that is further off than this is put right at once."""
SAME_CLICK_S = 0.1


class SharedScheduler(BarScheduler):
    """It waits for word of a bar until that bar's second click is due. The first goes out as a clap."""

    def place(self, bar: Bar, kind: BarKind) -> None:
        """Lays the bar, after as many rests as lie before it, or in place of one that was filled in."""
        near = bar.beat_length / 2
        for number, laid in enumerate(self._bars):
            if abs(laid.bar.start - bar.start) < near:
                self._bars[number] = ScheduledBar(bar, kind)
                return
        for _ in range(self._bars.maxlen or 0):
            if self._bars and self.end < bar.start - near:
                self.lay(BarKind.REST, self._bpm)
        self._bars.append(ScheduledBar(bar, kind))
        self._click(*bar.cues(kind))

    def keep_time(self, now: float, bpm: float) -> None:
        while self._bars:
            first, second, *_ = self._next.cues(BarKind.ROUND)
            if self._clock.play_time(first.time) < now + CLICK_MARGIN_S:
                self._click(first)
            if self._clock.play_time(second.time) >= now + CLICK_MARGIN_S:
                return
            self.lay(BarKind.REST if self._pacing.waits else BarKind.ROUND, self._bpm)

    def bar_at(self, time: float) -> ScheduledBar | None:
        return (
            ScheduledBar(self._next, BarKind.REST)
            if self._bars and time >= self.end
            else super().bar_at(time)
        )

    @property
    def _next(self) -> Bar:
        return Bar(self.end, self._bars[-1].bar.beat_length)

    @property
    def _bpm(self) -> float:
        return round(60 / self._next.beat_length, 9)

    def _click(self, *cues: Cue) -> None:
        """A bar that has been moved a little must not click twice."""
        if new := [cue for cue in cues if cue.time > self._clicked_until + SAME_CLICK_S]:
            super()._click(*new)


class SharedRunner(RoundRunner):
    _scheduler: SharedScheduler

    def __init__(
        self,
        setup: MatchSetup,
        referee: Referee,
        seats: Sequence[Seat],
        rigs: Sequence[CameraRig],
        scheduler: SharedScheduler,
    ) -> None:
        super().__init__(setup, referee, seats, rigs, scheduler)
        self.request: Request | None = None
        """That of `call`."""
        self._unanswered: list[Seat] = []
        self._offset: float | None = None
        self._last: Bar | None = None

    def start(self, now: float) -> None:
        """The beat starts with the host's next request."""

    def stop(self) -> None:
        super().stop()
        self.request, self._unanswered = None, []

    def bar_of(self, request: Request, offset: float) -> Bar:
        """Returns the request's bar in this laptop's time. `offset` is the host's clock less ours."""
        bar = Bar(
            request.ask.start - (offset if self._offset is None else self._offset), 60 / request.ask.bpm
        )
        # A video's trackers know the bars to come by their exact times.
        follows = self._last and math.isclose(bar.start, self._last.end, rel_tol=0, abs_tol=1e-4)
        return Bar(self._last.end, bar.beat_length) if self._last and follows else bar

    def take(self, request: Request, seats: Sequence[Seat], offset: float, now: float) -> None:
        """Lays the request's bar, and calls those `seats` to it."""
        afresh = request.ask.fresh or not self._scheduler.running
        if afresh:
            self.stop()
        if (
            afresh
            or self._offset is None
            or (self._setup.pacing.waits and abs(offset - self._offset) > JUMP_S)
        ):
            self._offset = offset
        elif self._setup.pacing.waits:
            self._offset += max(-SLEW_S, min(offset - self._offset, SLEW_S))
        bar = self._last = self.bar_of(request, offset)
        if afresh:
            self._scheduler.start(now)
        if request.ask.fresh and self._setup.pacing.waits:
            self._scheduler.place(Bar(bar.time_of(-BEATS_PER_BAR), bar.beat_length), BarKind.COUNT_IN)
        self._scheduler.place(bar, BarKind.THROW if request.throw else BarKind.ROUND)
        self.request, self._unanswered = request, list(seats)
        self._call_seats(bar)

    def answered(self) -> None:
        self._unanswered = []

    @property
    def _asked(self) -> list[Seat]:
        return self._unanswered
