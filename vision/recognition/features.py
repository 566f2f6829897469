"""What the network is told of each frame: places relative to the body, and each hand's shape."""

from typing import NamedTuple

import numpy as np

from vision.recognition.arrays import Array, Frames
from vision.tracks import (
    LEFT_EAR,
    LEFT_SHOULDER,
    NOSE,
    RIGHT_EAR,
    RIGHT_SHOULDER,
    palm_length_of,
    shoulder_scale,
)

_BODY = [NOSE, LEFT_EAR, RIGHT_EAR, *range(11, 23)]
_SHOULDERS, _ELBOWS, _WRISTS, _PINKIES, _INDEXES = (slice(first, first + 2) for first in (11, 13, 15, 17, 19))
_HAND_OUTLINE = [0, 4, 8, 12, 9, 17]
_AS_RIGHT_HANDS = np.array([[[-1, 1, 1]], [[1, 1, 1]]], np.float32)
SMALL_SHOULDERS_PX = 80
"""Narrower than this, and the fingers are a few pixels wide."""


class Features(NamedTuple):
    hands: Array
    """For each frame, two rows: the left hand is mirrored, so that one encoder serves both."""
    has_hand: Array
    layout: Array
    """For each frame, where the arms and hands are."""
    phase: Array


def features_of(frames: Frames) -> Features:
    has_body = frames.has_body[..., None].astype(np.float32)
    scales = shoulder_scale(frames.body)[..., None] * has_body
    # One scale for the whole move, since the shoulders narrow as the player turns to aim.
    scale = scales.sum(axis=-2, keepdims=True) / np.maximum(has_body.sum(axis=-2, keepdims=True), 1)
    scale = np.maximum(scale, 1)[..., None]
    centre = frames.body[..., [LEFT_SHOULDER, RIGHT_SHOULDER], :3].mean(axis=-2, keepdims=True)
    body = (frames.body[..., :3] - centre) / scale
    has_hand = frames.has_hand.astype(np.float32)
    palm_length = palm_length_of(frames.hand)
    hands = (frames.hand[..., _HAND_OUTLINE, :2] - centre[..., None, :2]) / scale[..., None]
    places = _joined(
        hands.shape[:-2],
        hands,
        3 * (hands[..., 0, :] - body[..., _WRISTS, :2]),
        2 * np.log(palm_length / scale[..., 0] / 0.33),
    )
    bottom = (frames.size[..., 1] - centre[..., 0, 1]) / scale[..., 0, 0]
    lead = frames.phase.shape
    layout = _joined(
        lead,
        _joined(lead, _arms(frames, body), places * has_hand[..., None], np.minimum(bottom, 2) - 1)
        * has_body,
        _between_hands(frames.hand, palm_length) * has_hand.prod(axis=-1, keepdims=True),
        has_hand,
        has_body,
        frames.phase,
        np.maximum(np.log(SMALL_SHOULDERS_PX / scale[..., 0, 0]), 0) * frames.has_body,
        _forearms_and_hands(frames) * (has_hand * has_body)[..., None],
        _way_to_go(frames, scale) * has_body,
    )
    return Features(_hand_shapes(frames, palm_length), has_hand, layout.clip(-4, 4), frames.phase)


def _arms(frames: Frames, body: Array) -> Array:
    flat = body[..., :2]
    wrists = flat[..., _WRISTS, :]
    knuckles = (flat[..., _PINKIES, :] + flat[..., _INDEXES, :]) / 2
    wrists_in_frame = frames.body[..., _WRISTS, :2] / frames.size[..., None, :]
    gap = wrists[..., 0, :] - wrists[..., 1, :]
    return _joined(
        frames.phase.shape,
        1.5 * flat[..., _BODY, :],
        0.3 * body[..., _BODY, 2],
        frames.body[..., 13:17, 3],
        _unit(flat[..., _ELBOWS, :] - flat[..., _SHOULDERS, :]),
        _unit(wrists - flat[..., _ELBOWS, :]),
        5 * (knuckles - wrists),
        2 * gap,
        np.tanh(5 * gap),
        np.tanh(5 * (knuckles[..., 0, :] - knuckles[..., 1, :])),
        np.abs(wrists_in_frame - 0.5).max(axis=-1) < 0.5,
    )


def _forearms_and_hands(frames: Frames) -> Array:
    """The hands' own wrists place the forearms better than the pose's do, and show a pose gone astray."""
    wrists = frames.hand[..., 0, :2]
    palms = palm_length_of(frames.hand)[..., None]
    astray = _length(wrists - frames.body[..., _WRISTS, :2])[..., None] / palms
    return np.concatenate([_unit(wrists - frames.body[..., _ELBOWS, :2]), np.tanh(astray)], axis=-1)


def _way_to_go(frames: Frames, scale: Array) -> Array:
    """From each hand to where it is in the last frame. Pooling would blur a move that has only just begun."""
    has_hand = (frames.has_hand & frames.has_hand[..., -1:, :])[..., None]
    knuckles = (frames.body[..., _PINKIES, :2] + frames.body[..., _INDEXES, :2]) / 2
    by_pose = (knuckles[..., -1:, :, :] - knuckles) * frames.has_body[..., -1:, None, None]
    joints = frames.hand[..., [9, 8], :2].reshape(*frames.has_hand.shape, 4)
    steps = np.concatenate([by_pose, (joints[..., -1:, :, :] - joints) * has_hand], axis=-1) / scale
    return _joined(frames.phase.shape, 2 * np.tanh(2.5 * steps))


def _between_hands(hands: Array, palm_length: Array) -> Array:
    outline = hands[..., _HAND_OUTLINE, :2] / palm_length.mean(axis=-1)[..., None, None, None]
    left, right = outline[..., 0, :, :], outline[..., 1, :, :]
    distances = _length(left[..., :, None, :] - right[..., None, :, :])
    return _joined(hands.shape[:-3], np.tanh((left - right) / 1.5), 2 * np.exp(-distances))


def _hand_shapes(frames: Frames, palm_length: Array) -> Array:
    seen = (
        (frames.hand[..., 1:, :] - frames.hand[..., :1, :]) * _AS_RIGHT_HANDS / palm_length[..., None, None]
    )
    world = (frames.world - frames.world[..., :1, :]) * _AS_RIGHT_HANDS
    world = world / palm_length_of(world, least=1e-3)[..., None, None]
    along = _unit(world[..., 9, :])
    normal = _unit(np.cross(along, world[..., 5, :] - world[..., 17, :]))
    axes = np.stack([along, normal, np.cross(along, normal)], axis=-1)
    return _joined(
        frames.has_hand.shape,
        seen,
        world[..., 2::2, :] @ axes,
        axes,
        _extension(seen),
        _extension(world[..., 1:, :]),
        (frames.rightness - 0.5) * _AS_RIGHT_HANDS[:, 0, 0] * 2,
        2 * (1 - frames.presence),
    ).clip(-4, 4)


def _extension(joints: Array) -> Array:
    """How far each fingertip is from its knuckle, the wrist and the next tip: the same from any side."""
    knuckles, tips = joints[..., 0::4, :], joints[..., 3::4, :]
    spans = (tips - knuckles, tips, tips - np.roll(tips, 1, axis=-2))
    return 2.5 * (np.concatenate([_length(span) for span in spans], axis=-1) - 0.7)


def _length(vectors: Array) -> Array:
    return np.sqrt(np.einsum("...i,...i->...", vectors, vectors))


def _unit(vectors: Array) -> Array:
    return vectors / np.maximum(_length(vectors), 1e-6)[..., None]


def _joined(lead: tuple[int, ...], *parts: Array) -> Array:
    return np.concatenate([part.reshape(*lead, -1) for part in parts], axis=-1, dtype=np.float32)
