"""Turns true joints into frames, spoiled as the tracker spoils them.

Each hand and each body takes the error that the tracker made on a filmed one much like it. So a gun that
points at the lens is sometimes a fist, and one of two clasped hands is often missing, as in real tracks.
"""

from typing import NamedTuple

import numpy as np

from training.studio.examples import Examples, joined, mirror_image
from training.studio.geometry import Array, Random, length, unit
from vision.recognition.arrays import Frames
from vision.tracks import BODY_POINTS, KNUCKLES, LEFT_EAR, NOSE, RIGHT_EAR

SHOULDER_RISE_M = 0.036
"""MediaPipe's shoulders lie this far above the joints."""
LENDERS = 1500
"""The filmed frames that are drawn to choose the likest from. Fewer give more variety, and a worse fit."""
_PALM_M = 0.085
# Shoulder, elbow and wrist, then about the little finger's, the index's and the thumb's first joints.
_ARM_LANDMARKS = [0, 1, 2, 20, 8, 5]
_TELLING_JOINTS = [0, 2, 4, 5, 6, 8, 12, 16, 17, 20]
_TELLING_LANDMARKS = [NOSE, 11, 12, 13, 14, 15, 16, 19, 20]
# The tracker flattens hands, and deepens bodies.
_HAND_GAIN, _BODY_GAIN = np.array((1, 1, 0.6), np.float32), np.array((1, 1, 2), np.float32)


class _View(NamedTuple):
    """Hands or bodies as a flawless tracker would see them, each in its own place, size and turn."""

    shape: Array
    centre: Array
    pixels: Array
    """Of one unit of `shape`."""
    turn: Array
    look: Array
    """What decides the tracker's error, as numbers that are near for similar cases."""

    def from_pixels(self, points: Array) -> Array:
        return (points - self.centre) / self.pixels @ self.turn

    def to_pixels(self, shape: Array) -> Array:
        return shape @ self.turn.swapaxes(-1, -2) * self.pixels + self.centre


class TrackerErrors:
    def __init__(self, filmed: Examples) -> None:
        both = joined([filmed, mirror_image(filmed)])
        searched = both.seen & (both.frames.phase > 0)
        self._frames = frames = Frames(*(field[searched] for field in both.frames))
        hands, body = _views(both, searched)
        self._hand_looks, self._body_looks = hands.look, body.look
        self._hand_errors = hands.from_pixels(frames.hand) - _HAND_GAIN * hands.shape
        self._world_errors = frames.world @ hands.turn / _PALM_M - hands.shape
        self._body_errors = body.from_pixels(frames.body[..., :3]) - _BODY_GAIN * body.shape

    def sketch(self, examples: Examples, wanted: Array, random: Random) -> Frames:
        """One frame for each round and moment that is `wanted`."""
        hands, body = _views(examples, wanted)
        lenders = random.integers(len(self._body_looks), size=LENDERS)
        of_body = lenders[_nearest(body.look, self._body_looks[lenders])]
        left, right = (lenders[_nearest(hands.look[:, n], self._hand_looks[lenders, n])] for n in (0, 1))
        # The errors of two hands that touch belong together.
        apart = length(hands.centre[:, 0, 0] - hands.centre[:, 1, 0]) > hands.pixels[:, 0, 0, 0]
        of_hands = np.column_stack([left, np.where(apart, right, left)]), np.arange(2)
        size, lent = examples.frames.size[wanted], self._frames
        points = body.to_pixels(_BODY_GAIN * body.shape + self._body_errors[of_body])
        hand = hands.to_pixels(_HAND_GAIN * hands.shape + self._hand_errors[of_hands])
        hand[..., 2] -= hand[..., :1, 2]
        return Frames(
            examples.frames.phase[wanted],
            size,
            lent.has_body[of_body],
            np.concatenate([points, lent.body[of_body, :, 3:]], axis=-1),
            lent.has_hand[of_hands]
            & (_room(hands.centre[..., 0, :2], size[:, None]) > -hands.pixels[..., 0, 0] / 2),
            hand,
            (hands.shape + self._world_errors[of_hands]) @ hands.turn.swapaxes(-1, -2) * _PALM_M,
            lent.rightness[of_hands],
            lent.presence[of_hands],
        )


def _nearest(looks: Array, among: Array) -> Array:
    return (looks @ among.T - (among**2).sum(axis=1) / 2).argmax(axis=1)


def _views(examples: Examples, wanted: Array) -> tuple[_View, _View]:
    truth, size = examples.truth[wanted], examples.frames.size[wanted]
    focal_length = examples.focal_length[wanted.nonzero()[0]]
    arms = truth[:, 3:].reshape(len(truth), 2, 23, 3)
    return _hands(arms[:, :, 2:], size, focal_length), _body(truth[:, :3], arms, size, focal_length)


def _hands(joints: Array, size: Array, focal_length: Array) -> _View:
    palm = length(joints[..., KNUCKLES, :] - joints[..., :1, :]).mean(axis=-1)
    middle = joints.mean(axis=-2)
    shape, centre, pixels = _projected(joints, middle, palm, size[:, None], focal_length[:, None])
    # The tracker turns each hand upright before it looks at it.
    along = unit(shape[..., [*KNUCKLES, 8, 12], :2].mean(axis=-2) - shape[..., 0, :2])
    turn = np.zeros((*along.shape[:-1], 3, 3), np.float32)
    turn[..., :2, 0], turn[..., :2, 1], turn[..., 2, 2] = along, along[..., ::-1] * (-1, 1), 1
    other = (shape[:, ::-1] + (centre[:, ::-1] - centre) / pixels)[..., [0, 8, 9, 20], :] @ turn
    near = np.exp(-((length((centre[:, ::-1] - centre) / pixels) / 1.4) ** 2))
    shape = shape @ turn
    parts = (
        shape[..., _TELLING_JOINTS, :].reshape(len(shape), 2, -1),
        2 * near,
        0.7 * near * other.reshape(len(shape), 2, -1),
        0.5 * near * np.tanh((middle[:, ::-1] - middle)[..., 2:] / 0.04),
        1.5 * np.clip(_room(centre[..., :2], size[:, None, None]) / pixels[..., 0], -1, 1),
        np.log(pixels[..., 0].clip(10, 30)),
        0.3 * along,
    )
    return _View(shape, centre, pixels, turn, np.concatenate(parts, axis=-1, dtype=np.float32))


def _body(head: Array, arms: Array, size: Array, focal_length: Array) -> _View:
    points = head[:, :1].repeat(BODY_POINTS, axis=1)
    points[:, [NOSE, LEFT_EAR, RIGHT_EAR]] = head
    points[:, 11:23] = arms[:, :, _ARM_LANDMARKS].swapaxes(1, 2).reshape(-1, 12, 3)
    shoulders = arms[:, :, 0]
    width = length(shoulders[:, 0] - shoulders[:, 1])
    shape, centre, pixels = _projected(points, shoulders.mean(axis=1), width, size, focal_length)
    below = (size[:, 1:] - centre[..., 1]) / pixels[..., 0]
    telling = shape[:, _TELLING_LANDMARKS] * np.array((1, 1, 0.3), np.float32)
    telling[..., 1] = np.minimum(telling[..., 1], below + 0.4)
    parts = (
        telling.reshape(len(shape), -1),
        1.5 * below.clip(0, 1.8),
        (centre[..., 1] / pixels[..., 0]).clip(0, 1),
    )
    return _View(shape, centre, pixels, np.eye(3, dtype=np.float32), np.concatenate(parts, axis=-1))


def _projected(
    points: Array, middle: Array, unit_m: Array, size: Array, focal_length: Array
) -> tuple[Array, Array, Array]:
    """The points in units from their middle, that middle in the picture, and a unit's pixels."""
    middle, unit_m, focal_length = (
        middle[..., None, :],
        unit_m[..., None, None],
        focal_length[..., None, None],
    )
    depth = middle[..., 2:]
    across = points[..., :2] * depth / points[..., 2:].clip(0.05) - middle[..., :2]
    shape = np.concatenate([across, points[..., 2:] - depth], axis=-1) / unit_m
    centre = np.concatenate(
        [middle[..., :2] * focal_length / depth + size[..., None, :] / 2, 0 * depth], axis=-1
    )
    return shape, centre, unit_m * focal_length / depth


def _room(places: Array, size: Array) -> Array:
    """Pixels to the picture's nearest edge, which are negative outside it."""
    return np.minimum(places, size - places).min(axis=-1)
