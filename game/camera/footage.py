"""The last seconds of a camera's picture, in memory only."""

from collections import deque
from math import inf

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.capture.frames import Frame
from vision.tracks import Image

FRAMES_A_SECOND = 12
SECONDS = 20
LONGEST_SIDE = 640
_JITTER_S = 0.02

Packed = NDArray[np.uint8]
"""A JPEG, which is a twentieth of the size."""


class Footage:
    def __init__(self) -> None:
        self._frames: deque[tuple[float, Packed]] = deque(maxlen=FRAMES_A_SECOND * SECONDS)
        self._newest = -inf

    def see(self, frame: Frame | None) -> None:
        if frame and frame.time - self._newest >= 1 / FRAMES_A_SECOND - _JITTER_S:
            shrink = min(1.0, LONGEST_SIDE / max(frame.image.shape))
            small = cv2.resize(frame.image, None, fx=shrink, fy=shrink)
            self._frames.append((frame.time, cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, 85])[1]))
            self._newest = frame.time

    def between(self, start: float, end: float) -> list[tuple[float, Packed]]:
        """Returns the frames between two of their own times."""
        return [(time, packed) for time, packed in self._frames if start <= time <= end]


def unpacked(packed: Packed) -> Image:
    return np.asarray(cv2.imdecode(packed, cv2.IMREAD_COLOR), np.uint8)
