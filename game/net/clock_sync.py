"""Works out the host's clock from pings."""

from collections import deque
from statistics import median
from typing import NamedTuple

KEPT = 16
ENOUGH = 8
"""Answers before a laptop may call itself ready. They are asked for in quick succession."""


class _Sample(NamedTuple):
    round_trip: float
    offset: float


class ClockSync:
    def __init__(self) -> None:
        self.offset = 0.0
        """The host's clock less ours, by the fastest recent ping, which queues have distorted least."""
        self.lag = 0.0
        """The usual round trip, in seconds."""
        self._samples: deque[_Sample] = deque(maxlen=KEPT)

    @property
    def settled(self) -> bool:
        return len(self._samples) >= ENOUGH

    def forget(self) -> None:
        self._samples.clear()

    def hear(self, sent: float, host_time: float, now: float) -> None:
        new = _Sample(max(now - sent, 0.0), host_time - (sent + now) / 2)
        best = min(self._samples, default=new)
        # Each is right to within half its round trip. If both cannot be, a clock has stood still in sleep.
        if abs(new.offset - best.offset) > (new.round_trip + best.round_trip) / 2 + 0.01:
            self.forget()
        self._samples.append(new)
        self.offset = min(self._samples).offset
        self.lag = median(sample.round_trip for sample in self._samples)
