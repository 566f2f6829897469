"""Spoils pictures as a poor camera, or a laptop too close, would."""

from collections.abc import Mapping

import cv2
import numpy as np

from vision.capture.frames import ImageFilter
from vision.gestures import NO_GESTURE, ONE_HANDED
from vision.tracks import LEFT_WRIST, RIGHT_WRIST, Image
from vision.window import MoveWindow

BRIGHTNESS = 0.4
NOISE = 10
SMALL_HEIGHT = 240
KEPT_HEIGHT = 0.75


def _dim(image: Image) -> Image:
    return np.asarray(cv2.convertScaleAbs(image, alpha=BRIGHTNESS), np.uint8)


def _noisy(image: Image) -> Image:
    # Seeded by the picture, so that every run sees the same noise.
    noise = np.random.default_rng(int(image.sum())).standard_normal(image.shape, np.float32)
    return (image + NOISE * noise).round().clip(0, 255).astype(np.uint8)


def _small(image: Image) -> Image:
    scale = SMALL_HEIGHT / image.shape[0]
    return np.asarray(cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), np.uint8)


def _cut(image: Image) -> Image:
    return image[: round(KEPT_HEIGHT * image.shape[0])]


CONDITIONS: Mapping[str, ImageFilter] = {"dim": _dim, "noise": _noisy, "small": _small, "cut": _cut}


def falls_below_cut(whole: MoveWindow, gesture: str) -> bool:
    """Returns whether a wrist of the gesture is below the cut, in the uncut frames after the beat."""
    heights = [
        track.body.points[[LEFT_WRIST, RIGHT_WRIST], 1] / track.size[1]
        for track in whole.tracks
        if track.body is not None and track.time >= 0
    ]
    if gesture == NO_GESTURE or not heights:
        return False
    wrists = np.median(heights, axis=0)
    return bool((wrists.min() if gesture in ONE_HANDED else wrists.max()) > KEPT_HEIGHT)
