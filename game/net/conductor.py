"""The host's choice of the bar in which each round is played."""

import math

from game.beat.bars import BEATS_PER_BAR
from game.beat.verdict import Verdict
from game.net.actions import Ask
from game.net.ledger import Ledger
from game.play.round_runner import needs_rest, tempo

LEAD_IN_S = 0.35
"""Before a first beat, besides the network's lag: for the drawing to hear of it, and for wireless sound."""


class Conductor:
    def __init__(self) -> None:
        self._last: Ask | None = None
        self._verdict: Verdict | None = None
        """On the last bar. None if the beat has stopped since."""

    def hear(self, verdict: Verdict) -> None:
        self._verdict = verdict

    def stop(self) -> None:
        self._verdict = None

    def ask(self, ledger: Ledger, now: float, lag: float) -> Ask:
        """Returns the next request. `lag` is the longest round trip to any guest."""
        setup, last, verdict, recorded = ledger.setup, self._last, self._verdict, ledger.recorded
        bpm = setup.bpm if recorded else tempo(setup, ledger.referee.match.state)
        counted_in = now + LEAD_IN_S + lag + BEATS_PER_BAR * 60 / bpm
        if ledger.skips:
            self._last = None
            return Ask(now, bpm, fresh=True)
        if last and recorded:
            # A video plays on through a slow reading, and through a pause too.
            ask = Ask(_bar_after(last, 0, -math.inf if verdict else counted_in), bpm, fresh=not verdict)
        elif last and verdict:
            ask = Ask(_bar_after(last, needs_rest(setup, verdict), now + lag / 2), bpm)
        else:
            ask = Ask(counted_in, bpm, fresh=True)
        self._last, self._verdict = ask, None
        return ask


def _bar_after(last: Ask, rests: int, soonest: float) -> float:
    """Returns the start of the first bar, after so many rests, that is not too soon."""
    length = BEATS_PER_BAR * 60 / last.bpm
    return last.start + length * math.ceil(max(1 + rests, (soonest - last.start) / length))
