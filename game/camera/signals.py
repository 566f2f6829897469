"""Raised hands as buttons, for players who stand away from the keys.

They are read from the arms alone, so they work for whoever the recogniser has just misread.
"""

from enum import Enum
from functools import lru_cache

from vision.tracks import LEFT_EAR, LEFT_WRIST, RIGHT_EAR, RIGHT_WRIST, Body, Track

HOLD_SECONDS = 1.0
STALE_SECONDS = 0.8
"""A track older than this no longer says where the hands are."""
BESIDE_THE_HEAD = 0.5
"""Shoulder widths from the middle of the head. A hand that scratches it or props it up is nearer."""
OVER_THE_HEAD = 0.35
"""Shoulder widths above the ears. `laser_eyes`, the highest held gesture, reaches half of that."""
NEARLY_EAR_HIGH = -0.2
"""Low enough to stay in the picture of someone seated at a laptop."""


class Signal(Enum):
    """Left and right are the screen's, and so the player's own."""

    LEFT = "left"
    RIGHT = "right"
    BOTH = "both"


@lru_cache(maxsize=8)
def signal_of(body: Body) -> Signal | None:
    head = (body.points[LEFT_EAR] + body.points[RIGHT_EAR]) / 2
    wrists = [(head - body.points[wrist])[:2] / body.scale for wrist in (LEFT_WRIST, RIGHT_WRIST)]
    if all(height > OVER_THE_HEAD for _, height in wrists):
        return Signal.BOTH
    raised = [(across, height) for across, height in wrists if height > NEARLY_EAR_HIGH]
    if len(raised) != 1:
        return None
    [(across, height)] = raised
    if abs(across) < BESIDE_THE_HEAD and height < OVER_THE_HEAD:
        return None
    return Signal.RIGHT if across > 0 else Signal.LEFT


class SignalDetector:
    """Follows one player. A signal fires once it has been held, and again only after the hand has dropped."""

    def __init__(self) -> None:
        self.signal: Signal | None = None
        self.since = 0.0
        self._armed = False

    def update(self, track: Track | None, now: float) -> Signal | None:
        fresh = track is not None and now - track.time < STALE_SECONDS
        seen = signal_of(track.body) if fresh and track and track.body else None
        if seen is None:
            self._armed = self._armed or fresh
        seen = seen if self._armed else None
        if seen is not self.signal:
            self.signal, self.since = seen, now
        if self.progress(now) < 1:
            return None
        self.disarm()
        return seen

    def progress(self, now: float) -> float:
        return min(1.0, (now - self.since) / HOLD_SECONDS) if self.signal else 0.0

    def disarm(self) -> None:
        """Ignores hands that are up already."""
        self.signal, self._armed = None, False
