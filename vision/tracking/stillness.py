"""Tells when a part of the picture has not changed, so that what was found in it need not be found again."""

from collections.abc import Sequence

import cv2
import numpy as np

from vision.tracks import Image, Points

CELLS = 32
"""Across a square. On a hand, a cell is half a finger wide, and averages the sensor's noise away."""
CHANGED_SHARE = 0.1
"""Of the square's range of brightness, so that dim light hides no movement."""
NOISE_LEVELS = 6


class Snapshot:
    """Squares of one frame, each given by its middle and its side in pixels."""

    def __init__(self, image: Image, squares: Sequence[tuple[Points, float]]) -> None:
        self._shape = image.shape
        corners = ((centre - side / 2, centre + side / 2) for centre, side in squares)
        boxes = [np.clip(pair, 0, image.shape[1::-1]).astype(int) for pair in corners]
        self._cuts = [np.s_[top:bottom, left:right] for (left, top), (right, bottom) in boxes]
        self._cuts = [cut for cut in self._cuts if image[cut].size]
        self._cells = [_cells(image[cut]) for cut in self._cuts]

    def matches(self, image: Image, slack: float = 1.0) -> bool:
        """Always against the same frame, so that a slow drift adds up and is seen."""
        return (
            image.shape == self._shape
            and bool(self._cuts)
            and all(
                cv2.absdiff(cells, _cells(image[cut])).max()
                <= max(slack * CHANGED_SHARE * np.ptp(cells), NOISE_LEVELS)
                for cut, cells in zip(self._cuts, self._cells, strict=True)
            )
        )


class CameraMotion:
    """Notices a camera that zooms or pans by itself. A passer-by changes one upper corner at most."""

    def __init__(self) -> None:
        self._corners: list[Snapshot] = []

    def has_moved(self, image: Image) -> bool:
        """Since the last picture that it was shown."""
        moved = bool(self._corners) and not any(corner.matches(image) for corner in self._corners)
        side = image.shape[0] / 4
        middles = (np.array([x, side / 2]) for x in (side / 2, image.shape[1] - side / 2))
        self._corners = [Snapshot(image, [(middle, side)]) for middle in middles]
        return moved


def _cells(square: Image) -> np.ndarray:
    # In two steps, because averaging is quick only by a whole factor.
    return cv2.resize(
        cv2.resize(square, (4 * CELLS, 4 * CELLS)), (CELLS, CELLS), interpolation=cv2.INTER_AREA
    )
