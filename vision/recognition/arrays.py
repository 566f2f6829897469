"""Tracks as plain arrays, the form in which the recogniser is both trained and run."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from vision.tracks import BODY_POINTS, HAND_POINTS, Track
from vision.window import MoveWindow, key_times, move_start, window_span

Array = NDArray[Any]


class Frames(NamedTuple):
    """Every field has the same leading axes: time last, and any number before it."""

    phase: Array
    """-1 as the hands leave the last clap, 0 on the beat and 1 when the window closes."""
    size: Array
    has_body: Array
    body: Array
    """25 × (x, y, z, visibility)."""
    has_hand: Array
    """Left and right."""
    hand: Array
    """2 × 21 × (x, y, z) in pixels."""
    world: Array
    """2 × 21 × (x, y, z) in metres."""
    rightness: Array
    presence: Array


def phase_of(times: Array, beat_length: float) -> Array:
    return np.where(times < 0, -times / move_start(beat_length), times / window_span(beat_length)[1])


def frames_of(tracks: Sequence[Track], beat_length: float) -> Frames:
    count = len(tracks)
    frames = Frames(
        phase_of(np.array([track.time for track in tracks]), beat_length).astype(np.float32),
        np.array([track.size for track in tracks], np.float32).reshape(count, 2),
        np.array([track.body is not None for track in tracks], bool),
        np.zeros((count, BODY_POINTS, 4), np.float32),
        np.zeros((count, 2), bool),
        np.zeros((count, 2, HAND_POINTS, 3), np.float32),
        np.zeros((count, 2, HAND_POINTS, 3), np.float32),
        np.zeros((count, 2), np.float32),
        np.zeros((count, 2), np.float32),
    )
    for index, track in enumerate(tracks):
        if track.body is not None:
            frames.body[index] = np.column_stack([track.body.points, track.body.visibility])
        for side, hand in enumerate((track.left, track.right)):
            if hand is not None:
                frames.has_hand[index, side], frames.rightness[index, side] = True, hand.rightness
                frames.hand[index, side], frames.world[index, side] = hand.points, hand.world
                frames.presence[index, side] = hand.presence
    return frames


def move_frames(window: MoveWindow) -> Frames:
    """The frames nearest to the key times. A window that a profile keeps may hold more."""
    earliest = 1.25 * move_start(window.beat_length)
    tracks = [track for track in window.tracks if track.hands_sought and track.time >= earliest]
    apart = np.abs(np.subtract.outer(key_times(window.beat_length), [track.time for track in tracks]))
    nearest = np.unique(apart.argmin(axis=1)) if tracks else ()
    return frames_of([tracks[index] for index in nearest], window.beat_length)


# Each pose landmark's twin on the other side of the body.
_TWINS = [0, 4, 5, 6, 1, 2, 3, 8, 7, 10, 9, 12, 11, 14, 13, 16, 15, 18, 17, 20, 19, 22, 21, 24, 23]


def mirrored(frames: Frames) -> Frames:
    """The same move by a player of the other hand."""
    body, hand, world = (
        frames.body[..., _TWINS, :],
        frames.hand[..., [1, 0], :, :],
        frames.world[..., [1, 0], :, :],
    )
    width = frames.size[..., :1]
    body[..., 0] = width - body[..., 0]
    hand[..., 0] = width[..., None] - hand[..., 0]
    world[..., 0] *= -1
    return frames._replace(
        body=body,
        hand=hand,
        world=world,
        has_hand=frames.has_hand[..., ::-1],
        rightness=1 - frames.rightness[..., ::-1],
        presence=frames.presence[..., ::-1],
    )
