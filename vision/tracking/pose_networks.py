"""MediaPipe's two pose models, run one by one with LiteRT, so that we choose whom to follow.

The anchors, margins and the use of the heat maps are those that the models were trained with.
"""

import io
import zipfile
from dataclasses import dataclass

import cv2
import numpy as np

from models.bundles import POSE_PARTS
from vision.tracking.hand_networks import LiteModel, Region, anchor_grid, square_overlap
from vision.tracks import BODY_POINTS, Body, Image, Points

DETECTOR_SIDE_PX, POSE_SIDE_PX = 224, 256
LEAST_FACE_SCORE = LEAST_PRESENCE = 0.5
SAME_FACE_OVERLAP = 0.3
MARGIN = 1.25
PEAK_REACH = 3
"""Cells of a heat map around a landmark that may move it."""
_HIPS, _CROWN = 33, 34
_ANCHORS = np.concatenate([anchor_grid(28, 2), anchor_grid(14, 2), anchor_grid(7, 6)])


@dataclass(frozen=True, slots=True, eq=False)
class Detection:
    face: Points
    region: Region
    score: float


@dataclass(frozen=True, slots=True, eq=False)
class Pose:
    body: Body
    region: Region
    """Where to look for the same person in the next frame."""


class PoseNetworks:
    def __init__(self, bundle: bytes) -> None:
        with zipfile.ZipFile(io.BytesIO(bundle)) as archive:
            self._faces, self._landmarks = (LiteModel(archive.read(part)) for part in POSE_PARTS)

    def people_in(self, image: Image) -> list[Detection]:
        """The surest first. The detector finds people by their faces."""
        size = np.array(image.shape[1::-1], np.float32)
        whole = Region(size / 2, float(size.max()), np.array([0, -1], np.float32))
        boxes, logits = self._faces.run(2 * _cut(whole, image, DETECTOR_SIDE_PX, cv2.BORDER_CONSTANT) - 1)
        scores = _sigmoid(logits[:, 0])
        order = np.flatnonzero(scores > LEAST_FACE_SCORE)
        order = order[np.argsort(-scores[order])]
        # For each anchor: the face's middle, its size, the hips, a point above the head, and two more.
        marks = boxes[order].reshape(-1, 6, 2) / DETECTOR_SIDE_PX
        sizes = marks[:, 1].max(axis=1) * whole.side
        marks = whole.centre + (marks + _ANCHORS[order, None]) * whole.side
        people, left = [], np.ones(len(order), bool)
        while left.any():
            best = int(left.argmax())
            alike = left & (square_overlap(marks[:, 0], sizes, best) > SAME_FACE_OVERLAP)
            alike[best] = True
            face, _, hips, crown, *_ = np.average(marks, 0, scores[order] * alike)
            people.append(Detection(face, _body_region(hips, crown), float(scores[order[best]])))
            left &= ~alike
        return people

    def pose_in(self, image: Image, region: Region) -> Pose | None:
        marks, presence, _, heat, _ = self._landmarks.run(
            _cut(region, image, POSE_SIDE_PX, cv2.BORDER_REPLICATE)
        )
        if presence[0] < LEAST_PRESENCE:
            return None
        marks = marks.reshape(-1, 5)
        flat = (
            region.centre + (_at_peaks(marks[:, :2] / POSE_SIDE_PX, heat) - 0.5) @ region.axes.T * region.side
        )
        points = np.column_stack([flat, marks[:, 2] / POSE_SIDE_PX * region.side]).astype(np.float32)
        body = Body(points[:BODY_POINTS], _sigmoid(marks[:BODY_POINTS, 3]))
        return Pose(body, _body_region(flat[_HIPS], flat[_CROWN]))


def _cut(region: Region, image: Image, side_px: int, border: int) -> Points:
    """These models take each pixel from its cell's corner, and not from its middle."""
    shift = 0.5 - region.axes.sum(axis=1) * region.side / side_px / 2
    return Region(region.centre + shift, region.side, region.up).cut_from(image, side_px, border)


def _body_region(hips: Points, crown: Points) -> Region:
    return Region.along(hips, 2 * MARGIN * float(np.linalg.norm(crown - hips)), crown - hips)


def _at_peaks(points: Points, heat: Points) -> Points:
    """Moves each landmark to the weighted middle of its heat map nearby, where that is sure enough."""
    side, steps = len(heat), np.arange(-PEAK_REACH, PEAK_REACH + 1)
    cells = (points * side).astype(int)
    across, down = cells[:, :1, None] + steps, cells[:, 1:, None] + steps[:, None]
    inside = (across >= 0) & (across < side) & (down >= 0) & (down < side)
    own = np.arange(len(points))[:, None, None]
    weights = _sigmoid(heat[down.clip(0, side - 1), across.clip(0, side - 1), own]) * inside
    total = np.maximum(weights.sum(axis=(1, 2)), 1e-9)[:, None]
    peaks = np.column_stack([(weights * axis).sum(axis=(1, 2)) for axis in (across, down)]) / total / side
    sure = (weights.max(axis=(1, 2)) >= 0.5) & inside[:, PEAK_REACH, PEAK_REACH]
    return np.where(sure[:, None], peaks, points)


def _sigmoid(logits: Points) -> Points:
    return 0.5 + 0.5 * np.tanh(logits / 2)
