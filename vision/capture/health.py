"""Judges a stream of frames: its real rate, its light, and whether it is black or frozen."""

from collections import deque

import numpy as np

from vision.capture.frames import Frame
from vision.errors import VisionError
from vision.tracks import Image

# In seconds.
OPENING_TIMEOUT_S = 15.0
LONGEST_SILENCE = 1.5
LONGEST_BLACK = 1.5
LONGEST_REPEAT = 5.0
"""A sensor's noise makes every frame differ, but a virtual camera may repeat one while nobody moves."""

BLACK_LEVEL = 20
"""Of 255, for the brightest pixels. A closed shutter gives up to 16."""
SAMPLE_STEP = 8
RATE_FRAMES = 30


class StreamHealth:
    def __init__(self, now: float) -> None:
        self.brightness = 0.0
        """From 0 to 255: what a tenth of the picture exceeds, so that a dark wall does not count."""
        self._times: deque[float] = deque(maxlen=RATE_FRAMES)
        self._sample: Image | None = None
        self._due = now + OPENING_TIMEOUT_S
        self._last_light = self._last_change = now

    def see(self, frame: Frame, now: float) -> None:
        if not self._times or frame.time - self._times[-1] > LONGEST_SILENCE:
            self._times.clear()
            self._last_light = frame.time
        self._times.append(frame.time)
        self._due = now + LONGEST_SILENCE
        sample = frame.image[::SAMPLE_STEP, ::SAMPLE_STEP, 1].copy()
        levels = np.cumsum(np.bincount(sample.ravel(), minlength=256)) / sample.size
        self.brightness = float(np.searchsorted(levels, 0.9))
        black = levels[BLACK_LEVEL] >= 0.99
        if not black:
            self._last_light = frame.time
        if self._sample is None or black or not np.array_equal(sample, self._sample):
            self._last_change = frame.time
        self._sample = sample

    @property
    def frame_rate(self) -> float | None:
        """None until enough frames have come to tell."""
        if len(self._times) < 5 or self._times[-1] <= self._times[0]:
            return None
        return (len(self._times) - 1) / (self._times[-1] - self._times[0])

    @property
    def stuck(self) -> bool:
        """Whether frames come, but always the same one, or black for so long that it may be the driver."""
        if not self._times:
            return False
        newest = self._times[-1]
        return newest - self._last_change > LONGEST_REPEAT or newest - self._last_light > 2 * LONGEST_REPEAT

    def fault(self, now: float) -> VisionError | None:
        if now > self._due:
            return VisionError("vision.camera.frozen")
        if self._times and self._times[-1] - self._last_light > LONGEST_BLACK:
            return VisionError("vision.camera.black")
        return VisionError("vision.camera.frozen") if self.stuck else None
