"""Settles an unsure reading by the gesture as it is held after the window. Lengths are in shoulder widths.

By then the player has seen the other moves, so the hold may only confirm what the window had begun.
"""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from vision.recognition.reading import Reading
from vision.tracks import LEFT_WRIST, RIGHT_WRIST, Points, Track
from vision.window import MoveWindow, key_times

LIKELY = 0.15
"""The chance that the window must have given a gesture, if the hands had arrived."""
STAYED = 0.12
"""How far a joint of a held hand seems to move."""
UNDER_WAY = 0.08
"""How much nearer to their held place the wrists must have come between the last two key frames."""


def deserves_second_look(reading: Reading) -> bool:
    return reading.unsure and reading.doubt != "no_frames"


def with_second_look(read: Callable[[MoveWindow], Reading], window: MoveWindow) -> Reading:
    """`read` takes one look at a window. A clear reading is never changed."""
    first = read(window)
    if not (deserves_second_look(first) and window.later and len(window.tracks) >= 2):
        return first
    *_, before, last = window.tracks
    if not all(track.body for track in (before, last, *window.later)):
        return first
    held = window.later[-1]
    under_way = _apart(before, held) - _apart(last, held) > UNDER_WAY
    second = read(_shifted(window, last if under_way else window.tracks[0]))
    if second.unsure or second.gesture is None:
        return first
    likely = first.scores.get(second.gesture, 0.0) >= LIKELY
    return second if under_way or (likely and (first.doubt == "late" or _stayed(last, held))) else first


def _shifted(window: MoveWindow, on_the_way: Track) -> MoveWindow:
    """The window that the move would have given if it had come on time."""
    tracks = on_the_way, window.later[0], window.later[-1]
    times = key_times(window.beat_length)
    return MoveWindow(tuple(map(_at, tracks, times)), window.beat_length)


def _at(track: Track, time: float) -> Track:
    return replace(track, time=time)


def _apart(first: Track, second: Track) -> float:
    """The wrists' mean distance, each from where it is in the other frame."""
    return float(np.linalg.norm(_wrists(first) - _wrists(second), axis=1).mean())


def _wrists(track: Track) -> Points:
    assert track.body
    return (track.body.points[[LEFT_WRIST, RIGHT_WRIST], :2] - track.body.centre) / track.body.scale


def _stayed(first: Track, second: Track) -> bool:
    assert first.body
    pairs = (first.left, second.left), (first.right, second.right)
    hands = [(one, other) for one, other in pairs if one and other]
    steps = [np.linalg.norm((one.points - other.points)[:, :2], axis=1).max() for one, other in hands]
    return bool(hands) and max(_apart(first, second), max(steps) / first.body.scale) < STAYED
