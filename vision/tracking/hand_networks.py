"""MediaPipe's two hand models, run one by one with LiteRT, so that we choose where a hand is looked for.

The anchors, margins and shifts are those that the models were trained with.
"""

import io
import sys
import zipfile
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np

if sys.platform == "win32":
    import msvc_runtime  # noqa: F401  # LiteRT needs the C++ runtime, which a fresh Windows lacks.

from ai_edge_litert.interpreter import Interpreter

from models.bundles import HAND_PARTS
from vision.tracks import Hand, Image, Points

PALM_SIDE_PX, HAND_SIDE_PX = 192, 224
SAME_PALM_OVERLAP = 0.3
# The wrist and each finger's first two joints: fingertips would make the region jump as the hand opens.
_STEADY_JOINTS = [0, 1, 2, 3, 5, 6, 9, 10, 13, 14, 17, 18]
_DEPTH_SCALE = 0.4


@dataclass(frozen=True, slots=True, eq=False)
class Region:
    """A turned square of the picture, in pixels."""

    centre: Points
    side: float
    up: Points
    """A unit vector. For a hand, it runs from the wrist to the knuckles."""

    @property
    def axes(self) -> Points:
        """Columns: the square's right and down, in the picture."""
        x, y = self.up
        return np.array([[-y, -x], [x, -y]], np.float32)

    @classmethod
    def along(cls, centre: Points, side: float, direction: Points) -> "Region":
        angle = np.arctan2(direction[1], direction[0])
        return cls(centre, max(float(side), 8.0), np.array([np.cos(angle), np.sin(angle)], np.float32))

    @classmethod
    def of_hand(cls, hand: Hand) -> "Region":
        points = hand.points[:, :2]
        knuckles = (points[5] + 2 * points[9] + points[13]) / 4
        turned = cls.along(points[0], 0, knuckles - points[0])
        upright = points[_STEADY_JOINTS] @ turned.axes
        low, high = upright.min(axis=0), upright.max(axis=0)
        centre = turned.axes @ (low + high) / 2 + 0.1 * (high - low)[1] * turned.up
        return cls.along(centre, 2 * (high - low).max(), turned.up)

    def cut_from(self, image: Image, side_px: int, border: int = cv2.BORDER_REPLICATE) -> Points:
        """As a model's input: RGB from 0 to 1."""
        steps = self.axes * self.side / side_px
        corner = self.centre - steps.sum(axis=1) * (side_px - 1) / 2 - 0.5
        square = cv2.warpAffine(
            image,
            np.column_stack([steps, corner]),
            (side_px, side_px),
            flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
            borderMode=border,
        )
        return np.multiply(cv2.cvtColor(square, cv2.COLOR_BGR2RGB), 1 / 255, dtype=np.float32)[None]


class HandNetworks:
    def __init__(self, bundle: bytes) -> None:
        with zipfile.ZipFile(io.BytesIO(bundle)) as archive:
            self._palms, self._landmarks = (LiteModel(archive.read(part)) for part in HAND_PARTS)

    def palms_in(self, image: Image, area: Region, least_score: float) -> list[Region]:
        """Where the palm detector sees hands, the surest first."""
        # A black margin would end the wrist of a hand that reaches in from the edge.
        border = cv2.BORDER_REPLICATE if area.side > max(image.shape) else cv2.BORDER_CONSTANT
        boxes, logits = self._palms.run(area.cut_from(image, PALM_SIDE_PX, border))
        scores = 0.5 + 0.5 * np.tanh(logits[:, 0] / 2)
        order = np.flatnonzero(scores > least_score)
        order = order[np.argsort(-scores[order])]
        # For each anchor: the box's middle, its size, and seven points of the palm.
        marks = boxes[order].reshape(-1, 9, 2) / PALM_SIDE_PX
        sizes = marks[:, 1].max(axis=1) * area.side
        marks = area.centre + (marks + _ANCHORS[order, None]) @ area.axes.T * area.side
        regions, left = [], np.ones(len(order), bool)
        while left.any():
            best = int(left.argmax())
            alike = left & (square_overlap(marks[:, 0], sizes, best) > SAME_PALM_OVERLAP)
            alike[best] = True
            weights = scores[order] * alike
            palm, size = np.average(marks, 0, weights), float(np.average(sizes, 0, weights))
            turned = Region.along(palm[0], 0, palm[4] - palm[2])
            regions.append(Region.along(palm[0] + size / 2 * turned.up, 2.6 * size, turned.up))
            left &= ~alike
        return regions

    def hand_in(self, image: Image, region: Region) -> Hand:
        """The model always answers. Its `presence` says whether there was a hand."""
        marks, presence, rightness, world = self._landmarks.run(region.cut_from(image, HAND_SIDE_PX))
        turn = np.eye(3, dtype=np.float32)
        turn[:2, :2] = region.axes
        points = (marks.reshape(-1, 3) / HAND_SIDE_PX - (0.5, 0.5, 0)) * region.side / (1, 1, _DEPTH_SCALE)
        points = (points @ turn.T + (*region.centre, 0)).astype(np.float32)
        return Hand(points, world.reshape(-1, 3) @ turn.T, float(rightness[0]), float(presence[0]))


class LiteModel:
    def __init__(self, model: bytes) -> None:
        self._interpreter = Interpreter(model_content=model, num_threads=1)
        self._interpreter.allocate_tensors()
        self._input = self._interpreter.get_input_details()[0]["index"]
        self._outputs = [output["index"] for output in self._interpreter.get_output_details()]

    def __deepcopy__(self, _: object) -> "LiteModel":
        """A model remembers nothing between runs, so the copies of a tracker share it."""
        return self

    def run(self, picture: Points) -> list[Any]:
        self._interpreter.set_tensor(self._input, picture)
        self._interpreter.invoke()
        return [self._interpreter.get_tensor(index)[0] for index in self._outputs]


def square_overlap(centres: Points, sides: Points, index: int) -> Points:
    """Each upright square's intersection over union with one of them."""
    half = np.abs(sides)[:, None] / 2
    low, high = centres - half, centres + half
    shared = (np.minimum(high, high[index]) - np.maximum(low, low[index])).clip(0).prod(axis=1)
    return shared / np.maximum(sides**2 + sides[index] ** 2 - shared, 1e-6)


def anchor_grid(cells: int, per_cell: int) -> Points:
    steps = (np.arange(cells, dtype=np.float32) + 0.5) / cells - 0.5
    return np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2).repeat(per_cell, axis=0)


_ANCHORS = np.concatenate([anchor_grid(24, 2), anchor_grid(12, 6)])
