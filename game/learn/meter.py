"""The live reading, steadied enough to be watched."""

import math
from collections.abc import Sequence
from concurrent.futures import Future

from vision.gestures import NO_GESTURE
from vision.pipeline.live import LivePipeline
from vision.recognition.recogniser import Recogniser

INTERVAL = 0.1
RISE, FALL = 0.08, 0.45
"""Seconds. A bar falls slowly, so that a moving gesture, which is true for a moment only, can be seen."""
CLEAR = 0.6


class Meter:
    def __init__(self) -> None:
        self.levels: dict[str, float] = {}
        """How sure the recogniser has lately been of each gesture, from 0 to 1."""
        self._scores: dict[str, float] = {}
        self._read_at = self._moved_at = -math.inf

    def update(
        self, now: float, camera: LivePipeline, fitting: Future[Recogniser], candidates: Sequence[str]
    ) -> None:
        if now - self._read_at >= INTERVAL and fitting.done():
            self._read_at = now
            window = camera.recent_window(0)
            scores = fitting.result().read(window, candidates).scores if window else {}
            self._scores = {gesture: scores.get(gesture, 0.0) for gesture in (*candidates, NO_GESTURE)}
        passed, self._moved_at = now - self._moved_at, now
        self.levels = {
            gesture: _eased(self.levels.get(gesture, 0.0), score, passed)
            for gesture, score in self._scores.items()
        }

    def likeliest(self, count: int) -> list[str]:
        gestures = (gesture for gesture in self.levels if gesture != NO_GESTURE)
        return sorted(gestures, key=self.levels.__getitem__, reverse=True)[:count]

    @property
    def gesture(self) -> str | None:
        """The one that stands out, if any does."""
        return next((gesture for gesture in self.likeliest(1) if self.levels[gesture] >= CLEAR), None)


def _eased(level: float, score: float, seconds: float) -> float:
    return score + (level - score) * math.exp(-seconds / (RISE if score > level else FALL))
