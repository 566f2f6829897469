"""Whether a picture's light is one in which the trackers lose people."""

import cv2
import numpy as np

from vision.tracks import Image

SAMPLE_STEP = 8
DARKEST = 55
"""Of 255, for what a tenth of the picture exceeds."""
HUES = 6
LEAST_OF_A_HUE, GAUDY_HUES, GAUDY_SHARE = 0.04, 4, 0.45
"""A projector paints much of the picture in many strong colours. A wall or a shirt has one or two."""


def is_poorly_lit(image: Image) -> bool:
    sample = np.ascontiguousarray(image[::SAMPLE_STEP, ::SAMPLE_STEP])
    hue, saturation, value = cv2.cvtColor(sample, cv2.COLOR_BGR2HSV).reshape(-1, 3).T
    strong = hue[(saturation > 128) & (value > 30)]
    shares = np.bincount(np.round(strong / 180 * HUES).astype(int) % HUES) / len(hue)
    gaudy = shares.sum() > GAUDY_SHARE and (shares > LEAST_OF_A_HUE).sum() >= GAUDY_HUES
    return bool(gaudy or np.count_nonzero(value >= DARKEST) < 0.1 * len(value))
