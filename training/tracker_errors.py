"""Turns true joints into frames, spoiled as the tracker spoils them. The sizes were measured on film."""

import numpy as np
from numpy.typing import ArrayLike

from training.studio.examples import Examples
from training.studio.geometry import Array, Random, length, rotation
from vision.recognition.arrays import Frames
from vision.tracks import BODY_POINTS, LEFT_EAR, NOSE, RIGHT_EAR

# Shoulder, elbow and wrist, then about the little finger's, the index's and the thumb's first joints.
_ARM_LANDMARKS = [0, 1, 2, 20, 8, 5]
SHOULDER_RISE_M = 0.036
"""MediaPipe's shoulders lie this far above the joints."""


def sketched_frames(examples: Examples, random: Random) -> Frames:
    rounds, times = examples.seen.shape
    lens = _Lens(examples)
    arms = examples.truth[:, :, 3:].reshape(rounds, times, 2, -1, 3)
    joints = arms[:, :, :, 2:]
    middles = lens.project(joints.mean(axis=3))
    gap_m = length(middles[:, :, 0, :2] - middles[:, :, 1, :2]) / lens.pixels_a_metre
    # The farther of two hands that overlap is half guessed.
    farther = np.argmax(middles[..., 2].mean(axis=1) + random.normal(0, 0.04, (rounds, 2)), axis=1)
    hidden = np.interp(gap_m, (0.04, 0.08, 0.15), (1, 0.6, 0))[..., None] * np.eye(2)[farther][:, None]
    roughness = np.exp(random.normal(0, 0.45, (rounds, 1, 2))) * (1.1 + hidden)
    misplaced = _misplaced(joints, roughness, random)
    hand = lens.project(misplaced)
    hand[..., 2] = (hand[..., 2] / hand[..., :1, 2] - 1) * _each(examples.focal_length, 4)
    hand[..., 2] *= _each(random.uniform(0.35, 0.85, rounds), 4)
    world = misplaced + 0.003 * random.standard_normal((rounds, 1, 2, 21, 3), np.float32)
    world[..., 2] *= _each(random.uniform(0.6, 1, rounds), 4)
    in_frame = (np.abs(middles[..., :2] / examples.frames.size[:, :, None] - 0.5) < 0.5).all(axis=-1)
    doubt = np.minimum(0.75, 0.008 + 0.01 * roughness**2 * np.exp(1.5 * _lasting((rounds, times, 2), random)))
    mistaken = np.float32(0.5 + 0.5 * np.tanh(1.15 * _lasting((rounds, times, 2), random) - 1.9))
    return examples.frames._replace(
        has_body=np.ones((rounds, times), bool),
        body=_body(examples, arms, lens, random),
        has_hand=in_frame & (_lasting((rounds, times, 2), random) < 1.8 - 1.3 * hidden),
        hand=hand,
        world=world - world.mean(axis=3, keepdims=True),
        rightness=np.abs(np.arange(2, dtype=np.float32) - mistaken),
        presence=(1 - doubt).astype(np.float32),
    )


class _Lens:
    def __init__(self, examples: Examples) -> None:
        self._focal_length, self._centre = examples.focal_length, examples.frames.size[:, 0] / 2
        self.distance = examples.truth[:, :1, 3, 2]
        self.pixels_a_metre = self._focal_length[:, None] / self.distance

    def project(self, points: Array) -> Array:
        """To x and y in pixels, and depth in metres."""
        flat = points.reshape(len(points), -1, 3).copy()
        flat[..., :2] *= _each(self._focal_length, 3) / flat[..., 2:]
        flat[..., :2] += self._centre[:, None]
        return flat.reshape(points.shape)


def _each(values: ArrayLike, axes: int) -> Array:
    """One value for each round, shaped to multiply an array of so many axes."""
    return np.asarray(values, np.float32).reshape(-1, *[1] * (axes - 1))


def _lasting(shape: tuple[int, ...], random: Random) -> Array:
    """Most of the tracker's error stays from one frame to the next."""
    lasting = random.standard_normal((shape[0], 1, *shape[2:]), np.float32)
    return 0.9 * lasting + 0.42 * random.standard_normal(shape, np.float32)


def _misplaced(hands: Array, roughness: Array, random: Random) -> Array:
    rounds, _, sides = hands.shape[:3]
    middle = hands.mean(axis=3, keepdims=True)
    degrees = random.normal(0, (10, 10, 4), (rounds, sides, 3)) * roughness[:, -1, :, None]
    turns = rotation(degrees.reshape(-1, 3)).reshape(rounds, 1, sides, 3, 3).astype(np.float32)
    drift = np.cumsum(_lasting((*hands.shape[:3], 5, 4, 3), random), axis=4).reshape(*hands.shape[:3], 20, 3)
    errors = np.concatenate([2 * _lasting(middle.shape, random), drift], axis=3)
    size = _each(random.normal(0.88, 0.06, rounds), 5)
    return middle + (hands - middle) @ turns * size + errors * np.float32(0.0028 * roughness[..., None, None])


def _body(examples: Examples, arms: Array, lens: _Lens, random: Random) -> Array:
    rounds, times = arms.shape[:2]
    points = examples.truth[:, :, :1].repeat(BODY_POINTS, axis=2)
    points[:, :, [NOSE, LEFT_EAR, RIGHT_EAR]] = examples.truth[:, :, :3]
    points[:, :, 11:23] = arms[:, :, :, _ARM_LANDMARKS].swapaxes(2, 3).reshape(rounds, times, 12, 3)
    points[:, :, 11:13, 1] -= SHOULDER_RISE_M
    ears = points[:, :, [LEFT_EAR, RIGHT_EAR]]
    points[:, :, [LEFT_EAR, RIGHT_EAR]] = 0.9 * ears + 0.1 * ears[:, :, ::-1] - (0, 0.01, 0)
    wrists = np.tile(points[:, :, 15:17], (1, 1, 3, 1))
    points[:, :, 17:23] += (wrists - points[:, :, 17:23]) * _each(random.uniform(0.2, 0.45, rounds), 4)
    errors = _lasting(points.shape, random) * 0.009
    errors[:, :, 13:15] *= 2
    astray = _lasting((rounds, times, 2, 3), random) * np.exp(random.normal(-4.25, 0.7, (rounds, 1, 2, 1)))
    errors[:, :, 15:23] += np.tile(astray, (1, 1, 4, 1))
    body = lens.project(points + errors)
    depth = body[..., 2] - lens.distance[..., None] + 0.035 * _lasting(body.shape[:3], random)
    body[..., 2] = depth * lens.pixels_a_metre[..., None] * _each(random.uniform(2, 5.5, rounds), 3)
    in_frame = (np.abs(body[..., :2] / examples.frames.size[:, :, None] - 0.5) < 0.5).all(axis=-1)
    doubt = random.beta(0.4, 6, (rounds, 1, BODY_POINTS)).astype(np.float32)
    return np.concatenate([body, np.where(in_frame, 1 - doubt, np.sqrt(doubt))[..., None]], axis=-1)
