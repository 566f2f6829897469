"""Lays bars end to end for a match or a lesson, and hands out their clicks in time to be heard."""

from collections import deque
from dataclasses import dataclass

from game.beat.bars import Bar, BarKind, BeatGrid, Cue
from game.beat.clock import GameClock
from game.beat.pacing import LIVE, Pacing

CLICK_MARGIN_S = 0.06
"""A click is handed out this long before it must be played, which covers a late frame."""
LEAD_IN_S = 0.1
ASLEEP_S = 1.5
"""With no update for this long, the laptop slept or the window was dragged, and nobody saw the beat."""


@dataclass(frozen=True, slots=True)
class ScheduledBar:
    bar: Bar
    kind: BarKind


class BarScheduler:
    """The beat never waits for its owner: a bar that is not laid in time is filled in.

    Through wireless headphones, a bar's first click is due before the last move has been read. That one
    click goes out as a clap, and the bar can still become a round or a rest.
    """

    def __init__(self, clock: GameClock, pacing: Pacing = LIVE) -> None:
        self._clock = clock
        self._pacing = pacing
        self._bars: deque[ScheduledBar] = deque(maxlen=8)
        self._cues: list[Cue] = []
        self._first_start = self._clicked_until = self._updated = self._wall_lead_s = 0.0

    @property
    def running(self) -> bool:
        return bool(self._bars)

    @property
    def end(self) -> float:
        """Of the last bar that is laid."""
        return self._bars[-1].bar.end if self._bars else self._first_start

    def start(self, now: float, first_beat: float | None = None) -> None:
        """Has the next bar begin at `first_beat`, or as soon as its first click can be heard."""
        self.stop()
        soonest = now + LEAD_IN_S + max(now - self._clock.play_time(now), 0.0)
        self._first_start = soonest if first_beat is None else first_beat
        self._clicked_until = -float("inf")
        self._updated, self._wall_lead_s = now, self._clock.wall_lead_s()

    def stop(self) -> None:
        self._bars.clear()
        self._cues.clear()

    def lay(self, kind: BarKind, bpm: float, *, after: Bar | None = None) -> Bar:
        """Lays a bar at the end or straight `after` one, and returns it, or the one that is there."""
        start = after.end if after else self.end
        if filled := next((laid for laid in self._bars if laid.bar.start == start), None):
            return filled.bar
        bar = BeatGrid(start, bpm).bar(0)
        self._bars.append(ScheduledBar(bar, kind))
        self._click(*bar.cues(kind))
        return bar

    def overslept(self, now: float) -> bool:
        """Returns whether time has jumped since this was last asked."""
        lead, before = self._clock.wall_lead_s(), (self._updated, self._wall_lead_s)
        self._updated, self._wall_lead_s = now, lead
        return now - before[0] > ASLEEP_S or abs(lead - before[1]) > ASLEEP_S

    def keep_time(self, now: float, bpm: float) -> None:
        """Keeps bars laid, on every frame. People get a rest for one that is late; a video plays on."""
        while self._bars:
            first, second, *_ = BeatGrid(self.end, bpm).bar(0).cues(BarKind.ROUND)
            if self._clock.play_time(first.time) < now + CLICK_MARGIN_S <= first.time:
                self._click(first)
            if now <= min(first.time, self._clock.play_time(second.time)) - CLICK_MARGIN_S:
                return
            self.lay(BarKind.REST if self._pacing.waits else BarKind.ROUND, bpm)

    def bar_at(self, time: float) -> ScheduledBar | None:
        return next((laid for laid in reversed(self._bars) if laid.bar.start <= time), None)

    def take_cues(self) -> list[Cue]:
        """Returns the clicks that have been laid since the last call."""
        cues, self._cues = self._cues, []
        return cues

    def _click(self, *cues: Cue) -> None:
        self._cues += [cue for cue in cues if cue.time > self._clicked_until]
        self._clicked_until = max(self._clicked_until, cues[-1].time)
