"""Moves as they are stored: each array of landmarks is little-endian float32, which JSON holds as base64."""

from typing import Annotated

import numpy as np
from msgspec import Meta, Struct

from game.storage.profiles.profile import Windows
from vision.tracks import BODY_POINTS, HAND_POINTS, Body, Hand, Points, Track
from vision.window import MoveWindow

LARGEST_COORDINATE = 1e6

Share = Annotated[float, Meta(ge=0, le=1)]
_Pixels = Annotated[int, Meta(ge=1, le=1_000_000)]


class _StoredBody(Struct):
    points: bytes
    visibility: bytes


class _StoredHand(Struct):
    points: bytes
    world: bytes
    rightness: Share
    presence: Share = 1.0


class _StoredTrack(Struct):
    time: Annotated[float, Meta(ge=-10, le=10)]
    size: tuple[_Pixels, _Pixels]
    body: _StoredBody | None
    left: _StoredHand | None
    right: _StoredHand | None
    hands_sought: bool
    body_sought: bool


class StoredWindow(Struct):
    beat_length: Annotated[float, Meta(ge=0.1, le=10)]
    frames: Annotated[list[_StoredTrack], Meta(max_length=64)]


StoredWindows = dict[str, Annotated[list[StoredWindow], Meta(max_length=32)]]


def encode_windows(table: Windows) -> StoredWindows:
    return {gesture: list(map(encode_window, windows)) for gesture, windows in table.items()}


def encode_window(window: MoveWindow) -> StoredWindow:
    return StoredWindow(window.beat_length, list(map(_encode_track, window.tracks)))


def decode_windows(table: StoredWindows) -> Windows:
    """Raises ValueError for what are no landmarks."""
    return {gesture: tuple(map(decode_window, windows)) for gesture, windows in table.items() if windows}


def _encode_track(track: Track) -> _StoredTrack:
    body = track.body
    return _StoredTrack(
        round(float(track.time), 4),
        track.size,
        _StoredBody(_pack(body.points), _pack(body.visibility)) if body else None,
        _encode_hand(track.left),
        _encode_hand(track.right),
        track.hands_sought,
        track.body_sought,
    )


def _encode_hand(hand: Hand | None) -> _StoredHand | None:
    if hand is None:
        return None
    shares = (round(float(share), 4) for share in (hand.rightness, hand.presence))
    return _StoredHand(_pack(hand.points), _pack(hand.world), *shares)


def _pack(values: Points) -> bytes:
    return values.astype("<f4").tobytes()


def decode_window(stored: StoredWindow) -> MoveWindow:
    # All at once: a check of each array would take most of the time that a profile needs to load.
    packed = b"".join(
        part.points + (part.visibility if isinstance(part, _StoredBody) else part.world)
        for frame in stored.frames
        for part in (frame.body, frame.left, frame.right)
        if part
    )
    if not (np.abs(np.frombuffer(packed, "<f4")) <= LARGEST_COORDINATE).all():
        raise ValueError("not a coordinate")
    tracks = sorted(map(_decode_track, stored.frames), key=lambda track: track.time)
    return MoveWindow(tuple(tracks), stored.beat_length)


def _decode_track(stored: _StoredTrack) -> Track:
    return Track(
        stored.time,
        stored.size,
        _decode_body(stored.body),
        _decode_hand(stored.left),
        _decode_hand(stored.right),
        hands_sought=stored.hands_sought,
        body_sought=stored.body_sought,
    )


def _decode_body(stored: _StoredBody | None) -> Body | None:
    if stored is None:
        return None
    return Body(_unpack(stored.points, BODY_POINTS, 3), _unpack(stored.visibility, BODY_POINTS))


def _decode_hand(stored: _StoredHand | None) -> Hand | None:
    if stored is None:
        return None
    points, world = (_unpack(packed, HAND_POINTS, 3) for packed in (stored.points, stored.world))
    return Hand(points, world, stored.rightness, stored.presence)


def _unpack(packed: bytes, *shape: int) -> Points:
    return np.frombuffer(packed, "<f4").reshape(shape).astype(np.float32)
