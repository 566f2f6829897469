"""Lays count-ins, rounds, throws and rests end to end. Calls the seats and collects their answers."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from game.beat.bars import COUNT_IN_CLICKS, FASTEST_BPM, REST_CLICKS, ROUND_CLICKS, Bar, BeatClock, Cue
from game.play.cameras import CameraRig
from game.play.referee import Referee, SeatAnswer, Verdict
from game.play.seats import CpuSeat, MoveRequest, Seat
from game.play.setup import MatchSetup, Pace

TEMPO_RISE = 3
"""Beats a minute, with each round. From the usual tempo it takes 20 rounds to reach the fastest."""
LAST_MOMENT = 0.06
"""Seconds before a bar by which it is laid, so that its first click is on time."""
VIDEO_BARS_AHEAD = 3
"""A video does not wait for a slow reading, so its trackers are told of the bars to come well ahead."""


class Purpose(Enum):
    COUNT_IN = "count_in"
    ROUND = "round"
    THROW = "throw"
    REST = "rest"


_CLICKS = {Purpose.COUNT_IN: COUNT_IN_CLICKS, Purpose.REST: REST_CLICKS}


@dataclass(frozen=True, slots=True)
class Turn:
    bar: Bar
    purpose: Purpose


def tempo(setup: MatchSetup, rounds_played: int) -> float:
    rise = TEMPO_RISE * rounds_played if setup.house.rising_tempo and not setup.video else 0
    return min(FASTEST_BPM, setup.bpm + rise)


class RoundRunner:
    def __init__(
        self, setup: MatchSetup, referee: Referee, players: Sequence[Seat], rigs: Sequence[CameraRig]
    ) -> None:
        self.call: MoveRequest | None = None
        """What the seats are being asked. None while the beat is stopped."""
        self._setup = setup
        self._referee = referee
        self._players = players
        self._rigs = rigs
        self._turns: deque[Turn] = deque(maxlen=8)
        self._cues: list[Cue] = []
        self._yet_to_choose: list[Seat] = []

    def start(self, time: float) -> None:
        """A video's first beat is at `time`. People get a count-in from then."""
        self.stop()
        self._ask(time if self._setup.video else self._lay(time, Purpose.COUNT_IN).end)

    def stop(self) -> None:
        """Abandons the bar that was being asked. Nothing of it has been shown."""
        self.call = None
        self._turns.clear()
        self._cues.clear()
        for rig in self._rigs:
            rig.feed.cancel_expected()

    def turn_at(self, time: float) -> Turn | None:
        return next((turn for turn in reversed(self._turns) if turn.bar.start <= time), None)

    def take_cues(self) -> list[Cue]:
        """The clicks that have been laid since the last time of asking."""
        cues, self._cues = self._cues, []
        return cues

    def collect(self, now: float) -> dict[int, SeatAnswer] | None:
        """Every answer, once all are locked and read. Until then none is known, not even the computer's."""
        # The beat does not wait for a slow reading: people get a bar of rest, and a video plays on.
        while self.call and now > (end := self._turns[-1].bar.end) - LAST_MOMENT:
            self._lay(end, Purpose.ROUND if self._setup.video else Purpose.REST)
        if self.call and self._yet_to_choose:
            # One computer a frame: five at once would hold up the picture of the last round's result.
            self._yet_to_choose.pop().call(self.call)
        if self.call is None or self._yet_to_choose or now < self.call.bar.lock_time:
            return None
        answers = {}
        for seat in self._referee.seats_to_ask:
            answer = self._players[seat].answer(self.call)
            if answer is None:
                return None
            answers[seat] = answer
        return answers

    def go_on(self, after: Bar, verdict: Verdict) -> None:
        if self._setup.video:
            self._ask(after.end)
            return
        if self._setup.pace is Pace.REST and _needs_taking_in(verdict):
            self._lay(after.end, Purpose.REST)
        self._ask(self._turns[-1].bar.end)

    def _ask(self, start: float) -> None:
        throw = self._referee.duel is not None
        bar = self._lay(start, Purpose.THROW if throw else Purpose.ROUND)
        self.call = MoveRequest(bar, self._referee.match, throw)
        asked = [self._players[seat] for seat in self._referee.seats_to_ask]
        self._yet_to_choose = [player for player in asked if isinstance(player, CpuSeat)]
        for player in asked:
            if player not in self._yet_to_choose:
                player.call(self.call)
        if self._setup.video:
            for _ in range(VIDEO_BARS_AHEAD):
                self._rigs[0].expect(bar)
                bar = Bar(bar.end, bar.beat_length)

    def _lay(self, start: float, purpose: Purpose) -> Bar:
        if laid := next((turn for turn in self._turns if turn.bar.start == start), None):
            return laid.bar
        bar = BeatClock(start, tempo(self._setup, self._referee.match.state.played)).bar(0)
        self._turns.append(Turn(bar, purpose))
        self._cues += bar.cues(_CLICKS.get(purpose, ROUND_CLICKS))
        return bar


def _needs_taking_in(verdict: Verdict) -> bool:
    """Ties are thrown again at once, as in any playground."""
    if verdict.played:
        return verdict.played.eventful or bool(verdict.doubts)
    return not verdict.thrown_again
