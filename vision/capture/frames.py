"""A timed picture, and what it takes to be a source of them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import cv2
import numpy as np

from vision.tracks import Image

ImageFilter = Callable[[Image], Image]

LONGEST_SIDE = 1280
"""The trackers look at 256 pixels at most, so a larger picture only costs time."""


@dataclass(frozen=True, slots=True, eq=False)
class Frame:
    image: Image
    time: float
    """When it was captured: on the `Clock` from a source, seconds into the video from a file."""


class Source(Protocol):
    """A camera, or a video that stands in for one. All but `start` belong to one thread."""

    name: str

    @property
    def rolling(self) -> bool:
        """False while a video waits on its first frame."""

    def start(self) -> float:
        """Sets a video going. Returns the time of its first frame, or the present for a camera."""

    def read(self) -> Frame | None:
        """Waits for the next frame; None at the end. After a VisionError it may be called again."""

    def revive(self) -> None:
        """The picture is stuck, as it can be after the laptop slept: a camera opens afresh."""

    def release(self) -> None: ...


def turned(image: Image, quarter_turns: int) -> Image:
    """Anticlockwise."""
    ways = (cv2.ROTATE_90_COUNTERCLOCKWISE, cv2.ROTATE_180, cv2.ROTATE_90_CLOCKWISE)
    return np.asarray(cv2.rotate(image, ways[quarter_turns - 1]), np.uint8) if quarter_turns else image


def within_size(image: np.ndarray) -> Image:
    height, width = image.shape[:2]
    shrink = LONGEST_SIDE / max(height, width)
    if shrink < 1:
        size = max(round(width * shrink), 1), max(round(height * shrink), 1)
        image = cv2.resize(image, size, interpolation=cv2.INTER_AREA if shrink <= 0.5 else cv2.INTER_LINEAR)
    return np.asarray(image, np.uint8)
