"""A limit on how often something may happen."""

import math


class Allowance:
    """A token bucket: `burst` may be spent at once, and it fills again at `rate` a second."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._spent_at = burst, -math.inf

    def spend(self, now: float, amount: float = 1) -> bool:
        """Returns whether there was that much to spend."""
        self._left = min(self._burst, self._left + (now - self._spent_at) * self._rate)
        self._spent_at = now
        if self._left < amount:
            return False
        self._left -= amount
        return True
