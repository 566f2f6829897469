"""Asks the seats for each round or throw on the beat, and collects their answers."""

from collections.abc import Sequence

from game.beat.bars import FASTEST_BPM, Bar, BarKind
from game.beat.scheduler import BarScheduler
from game.beat.verdict import Verdict
from game.camera.rig import CameraRig
from game.play.referee import Referee, SeatAnswer
from game.play.seats import MoveRequest, Seat
from game.play.setup import MatchSetup, Pace
from game.rules import State

TEMPO_RISE = 3
"""Beats a minute, with each round. From the usual tempo it takes 20 rounds to reach the fastest."""
VIDEO_BARS_AHEAD = 8
"""A video does not wait for a slow reading, so its trackers are told of the bars to come well ahead."""


class RoundRunner:
    def __init__(
        self,
        setup: MatchSetup,
        referee: Referee,
        seats: Sequence[Seat],
        rigs: Sequence[CameraRig],
        scheduler: BarScheduler,
    ) -> None:
        self.call: MoveRequest | None = None
        """What the seats are being asked. None while the beat is stopped."""
        self._setup = setup
        self._referee = referee
        self._seats = seats
        self._rigs = rigs
        self._scheduler = scheduler

    @property
    def bpm(self) -> float:
        return min([tempo(self._setup, self._referee.match.state), *(rig.fastest_bpm for rig in self._rigs)])

    def start(self, now: float) -> None:
        """Starts the beat, with a count-in for people. A video's first frame is its first beat."""
        self.stop()
        starts = [rig.feed.start() for rig in self._rigs]
        self._scheduler.start(now, None if self._setup.pacing.waits else starts[0])
        if self._setup.pacing.waits:
            self._scheduler.lay(BarKind.COUNT_IN, self.bpm)
        self._ask()

    def stop(self) -> None:
        """Abandons the bar that was being asked. Nothing of it has been shown."""
        self.call = None
        self._scheduler.stop()
        for rig in self._rigs:
            rig.feed.cancel_expected()

    def collect(self, now: float) -> dict[int, SeatAnswer] | None:
        """Returns every answer once all are locked and read, and until then none, not even a computer's."""
        if self.call is None:
            return None
        self._scheduler.keep_time(now, self.bpm)
        # One seat thinks in a frame: five computers at once would hold up the last round's animation.
        if any(player.think() for player in self._asked) or now < self.call.bar.lock_time:
            return None
        answers = {}
        for player in self._asked:
            answer = player.answer(self.call)
            if answer is None:
                return None
            answers[player.seat] = answer
        return answers

    def go_on(self, after: Bar, verdict: Verdict) -> None:
        if not self._setup.pacing.waits:
            self._ask(after)
            return
        if needs_rest(self._setup, verdict):
            self._scheduler.lay(BarKind.REST, self.bpm, after=after)
        self._ask()

    @property
    def _asked(self) -> list[Seat]:
        return [self._seats[seat] for seat in self._referee.seats_to_ask]

    def _ask(self, after: Bar | None = None) -> None:
        throw = self._referee.duel is not None
        bar = self._scheduler.lay(BarKind.THROW if throw else BarKind.ROUND, self.bpm, after=after)
        self._call_seats(bar)

    def _call_seats(self, bar: Bar) -> None:
        self.call = MoveRequest(bar, self._referee.match, self._referee.duel is not None)
        for player in self._asked:
            player.call(self.call)
        if not self._setup.pacing.waits:
            for _ in range(VIDEO_BARS_AHEAD):
                self._rigs[0].expect(bar)
                bar = Bar(bar.end, bar.beat_length)


def tempo(setup: MatchSetup, state: State) -> float:
    rising = setup.house.rising_tempo and setup.pacing.waits
    return min(FASTEST_BPM, setup.bpm + TEMPO_RISE * state.played * rising)


def needs_rest(setup: MatchSetup, verdict: Verdict) -> bool:
    """Returns whether a bar of rest follows. Ties are thrown again at once, as in any playground."""
    if setup.pace is not Pace.REST:
        return False
    if verdict.played:
        return verdict.played.eventful or bool(verdict.doubts)
    return not verdict.thrown_again
