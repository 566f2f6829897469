"""Works out the host's clock from pings."""

from collections import deque
from statistics import median
from typing import NamedTuple

KEPT = 32
ENOUGH = 8
"""Answers before a laptop may call itself ready."""
DRIFT_S = 0.01
"""More than two clocks drift apart while a ping is kept."""


class _Bounds(NamedTuple):
    """On the offset: the host read its clock after the ping was sent, and before the answer came."""

    least: float
    most: float


class ClockSync:
    def __init__(self) -> None:
        self.offset = 0.0
        """The host's clock less ours: midway between what the fastest ping and the fastest answer allow."""
        self.lag = 0.0
        """The usual round trip, in seconds."""
        self._bounds: deque[_Bounds] = deque(maxlen=KEPT)

    @property
    def settled(self) -> bool:
        return len(self._bounds) >= ENOUGH

    @property
    def hungry(self) -> bool:
        """Whether it has so few answers that pings should follow in quick succession."""
        return len(self._bounds) < KEPT

    def forget(self) -> None:
        self._bounds.clear()

    def hear(self, sent: float, host_time: float, now: float) -> None:
        new = _Bounds(host_time - now, host_time - min(sent, now))
        self._bounds.append(new)
        least, most = max(each.least for each in self._bounds), min(each.most for each in self._bounds)
        if least > most + DRIFT_S:  # A clock has stood still in sleep.
            self._bounds, (least, most) = deque([new], KEPT), new
        self.offset = (least + most) / 2
        self.lag = median(each.most - each.least for each in self._bounds)
