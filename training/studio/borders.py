"""Marks for the guide pictures, which show where a gesture ends and its neighbour begins."""

from collections.abc import Iterator

import cv2
import numpy as np

from training.studio.geometry import Array, X, Y, unit
from training.studio.stage import Camera
from vision.tracks import Image

BORDERED = ("ji", "prototype", "charge", "transfer", "purify")
_GOLD, _OUTLINE = (70, 205, 255, 255), (30, 22, 18, 255)
Stroke = tuple[Array, Array, bool]
"""Two points of the stage, and whether the second has an arrowhead."""


def draw_border(gesture: str, arms: Array, camera: Camera) -> Image:
    """Clear but for the marks. `arms` are the joints of the finished gesture."""
    picture = np.zeros((*camera.size[::-1], 4), np.uint8)
    width = camera.size[0] // 70
    for colour, thickness in ((_OUTLINE, 2 * width), (_GOLD, width)):
        for start, end, headed in _strokes(gesture, arms):
            tail, tip = camera.project(np.array([start, end]))[:, :2]
            head = min(2.6 * width / float(np.linalg.norm(tip - tail)), 1) if headed else 0.001
            ends = tail.astype(int).tolist(), tip.astype(int).tolist()
            cv2.arrowedLine(picture, *ends, colour, thickness, tipLength=head)
    return picture


def _strokes(gesture: str, arms: Array) -> Iterator[Stroke]:
    palms = arms[:, 2:].mean(axis=1)
    between = palms.mean(axis=0)
    if gesture in ("ji", "prototype"):
        for left in np.arange(-0.3, 0.3, 0.08):
            yield left * X + 0.01 * Y, (left + 0.04) * X + 0.01 * Y, False
    for outward, palm, arm in zip((X, -X), palms, arms, strict=True):
        if gesture == "ji":
            yield between + 0.02 * outward, palm - 0.06 * outward, True
        elif gesture == "charge":
            yield palm + 0.16 * outward + 0.03 * Y, palm + 0.065 * outward + 0.03 * Y, True
        elif gesture == "prototype":
            foot = palm + 0.14 * outward
            yield foot - (palm - arm[1])[1] * Y * 0.8, foot + 0.03 * Y, True
        elif gesture == "purify":
            yield between + 0.085 * outward - 0.04 * Y, between + 0.085 * outward + 0.08 * Y, True
    if gesture == "transfer":
        ahead = unit(between * (1, 0, 1))
        yield between + 0.09 * Y - 0.26 * ahead, between + 0.09 * Y + 0.04 * ahead, True
