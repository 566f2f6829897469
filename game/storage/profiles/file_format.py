"""A profile as a file: JSON, with each array of landmarks as base64 of little-endian float32."""

import base64
import json
from pathlib import Path
from typing import Annotated, Literal

import numpy as np
from msgspec import Meta, Struct

from assets.errors import UserError
from game.storage.profiles.names import clean_name
from game.storage.profiles.profile import Profile
from game.storage.stored import read_stored
from game.storage.typed import MEGABYTE
from vision.gestures import NO_GESTURE, SKILLS, THROWS
from vision.tracks import BODY_POINTS, HAND_POINTS, Body, Hand, Points, Track
from vision.window import MoveWindow

FORMAT = "epirus-profile"
VERSION = 1
LARGEST_FILE = 16 * MEGABYTE
LARGEST_COORDINATE = 1e6
GESTURES = frozenset({*SKILLS, *THROWS, NO_GESTURE})
# Nobody types a profile, so advice about commas and brackets would not help. These keep their own words.
_NO_DAMAGE = ("storage.missing", "storage.cannot_read", "storage.too_large", "storage.newer")

_Share = Annotated[float, Meta(ge=0, le=1)]
_Pixels = Annotated[int, Meta(ge=1, le=1_000_000)]


class _StoredBody(Struct):
    points: bytes
    visibility: bytes


class _StoredHand(Struct):
    points: bytes
    world: bytes
    rightness: _Share


class _StoredTrack(Struct):
    time: Annotated[float, Meta(ge=-10, le=10)]
    size: tuple[_Pixels, _Pixels]
    body: _StoredBody | None
    left: _StoredHand | None
    right: _StoredHand | None
    hands_sought: bool
    body_sought: bool


class _StoredWindow(Struct):
    beat_length: Annotated[float, Meta(ge=0.1, le=10)]
    frames: list[_StoredTrack]


class _StoredProfile(Struct):
    format: Literal["epirus-profile"]
    name: str
    offset: Annotated[float, Meta(ge=-1, le=1)] | None
    own: frozenset[str]
    mastery: dict[str, _Share]
    samples: dict[str, list[_StoredWindow]]


def encode_profile(profile: Profile) -> str:
    document = {
        "format": FORMAT,
        "version": VERSION,
        "name": profile.name,
        "offset": profile.offset,
        "own": sorted(profile.own),
        "mastery": dict(profile.mastery),
        "samples": {gesture: list(map(_encode_window, takes)) for gesture, takes in profile.samples.items()},
    }
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")) + "\n"


def read_profile(path: Path) -> Profile:
    try:
        return _decode_profile(read_stored(path, _StoredProfile, VERSION, LARGEST_FILE))
    except UserError as error:
        if error.key in _NO_DAMAGE:
            raise
        raise UserError("profiles.damaged", path=path) from error
    except ValueError as error:
        raise UserError("profiles.damaged", path=path) from error


def _encode_window(window: MoveWindow) -> dict[str, object]:
    return {"beat_length": window.beat_length, "frames": list(map(_encode_track, window.tracks))}


def _encode_track(track: Track) -> dict[str, object]:
    body = track.body
    return {
        "time": round(track.time, 4),
        "size": track.size,
        "body": body and {"points": _pack(body.points), "visibility": _pack(body.visibility)},
        "left": _encode_hand(track.left),
        "right": _encode_hand(track.right),
        "hands_sought": track.hands_sought,
        "body_sought": track.body_sought,
    }


def _encode_hand(hand: Hand | None) -> dict[str, object] | None:
    if hand is None:
        return None
    return {"points": _pack(hand.points), "world": _pack(hand.world), "rightness": round(hand.rightness, 4)}


def _pack(values: Points) -> str:
    return base64.b64encode(values.astype("<f4").tobytes()).decode()


def _decode_profile(stored: _StoredProfile) -> Profile:
    if not {*stored.samples, *stored.own, *stored.mastery} <= GESTURES:
        raise ValueError("an unknown gesture")
    return Profile(
        name=clean_name(stored.name),
        samples={key: tuple(map(_decode_window, takes)) for key, takes in stored.samples.items() if takes},
        offset=stored.offset,
        own=stored.own,
        mastery=stored.mastery,
    )


def _decode_window(stored: _StoredWindow) -> MoveWindow:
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
    return Hand(
        _unpack(stored.points, HAND_POINTS, 3), _unpack(stored.world, HAND_POINTS, 3), stored.rightness
    )


def _unpack(packed: bytes, *shape: int) -> Points:
    values = np.frombuffer(packed, "<f4").reshape(shape)
    if not (np.abs(values) <= LARGEST_COORDINATE).all():
        raise ValueError("not a coordinate")
    return values.astype(np.float32)
