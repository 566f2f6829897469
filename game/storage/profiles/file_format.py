"""A profile as a file: JSON, with each array of landmarks as base64 of little-endian float32."""

import base64
import json
import math
from pathlib import Path
from typing import Any

import numpy as np

from assets.errors import UserError
from game.storage.profiles.names import clean_name
from game.storage.profiles.profile import Profile
from game.storage.typed import MEGABYTE, read_object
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
        return _decode_profile(read_object(path, VERSION, LARGEST_FILE))
    except UserError as error:
        if error.key in _NO_DAMAGE:
            raise
        raise UserError("profiles.damaged", path=path) from error
    except (AttributeError, KeyError, TypeError, ValueError, OverflowError) as error:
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


def _decode_profile(document: Any) -> Profile:
    if document["format"] != FORMAT:
        raise ValueError("some other kind of file")
    offset = document["offset"]
    samples = {_gesture(key): tuple(map(_decode_window, takes)) for key, takes in document["samples"].items()}
    return Profile(
        name=clean_name(document["name"]),
        samples={gesture: takes for gesture, takes in samples.items() if takes},
        offset=None if offset is None else _number(offset, -1, 1),
        own=frozenset(map(_gesture, document["own"])),
        mastery={_gesture(key): _number(level, 0, 1) for key, level in document["mastery"].items()},
    )


def _decode_window(entry: Any) -> MoveWindow:
    tracks = sorted(map(_decode_track, entry["frames"]), key=lambda track: track.time)
    return MoveWindow(tuple(tracks), _number(entry["beat_length"], 0.1, 10))


def _decode_track(entry: Any) -> Track:
    width, height = (int(_number(side, 1, LARGEST_COORDINATE)) for side in entry["size"])
    return Track(
        _number(entry["time"], -10, 10),
        (width, height),
        _decode_body(entry["body"]),
        _decode_hand(entry["left"]),
        _decode_hand(entry["right"]),
        hands_sought=bool(entry["hands_sought"]),
        body_sought=bool(entry["body_sought"]),
    )


def _decode_body(entry: Any) -> Body | None:
    if entry is None:
        return None
    return Body(_unpack(entry["points"], BODY_POINTS, 3), _unpack(entry["visibility"], BODY_POINTS))


def _decode_hand(entry: Any) -> Hand | None:
    if entry is None:
        return None
    points, world = (_unpack(entry[key], HAND_POINTS, 3) for key in ("points", "world"))
    return Hand(points, world, _number(entry["rightness"], 0, 1))


def _unpack(packed: str, *shape: int) -> Points:
    values = np.frombuffer(base64.b64decode(packed, validate=True), "<f4").reshape(shape)
    if not (np.abs(values) <= LARGEST_COORDINATE).all():
        raise ValueError("not a coordinate")
    return values.astype(np.float32)


def _number(value: Any, lowest: float, highest: float) -> float:
    if isinstance(value, bool) or not math.isfinite(value) or not lowest <= value <= highest:
        raise ValueError(f"{value} is outside {lowest} to {highest}")
    return float(value)


def _gesture(name: str) -> str:
    if name not in GESTURES:
        raise ValueError(f"no gesture {name}")
    return name
