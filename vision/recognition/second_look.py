"""Settles an unsure or late reading by the gesture as it is held after the window.

By then the player has seen the other moves, so the hold may only confirm what the window had begun.
Lengths are in shoulder widths.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from vision.gestures import MOVING, ONE_HANDED
from vision.recognition.reading import Reading
from vision.tracks import LEFT_WRIST, RIGHT_WRIST, Track
from vision.window import MoveWindow, key_times

STILL = 0.075
"""A hand that is held seems to move less than this between two key frames."""
BEYOND_DOUBT = 0.95
"""A reading this sure is clear, even of hands that still move."""
LIKELY, POSSIBLE = 0.15, 0.02
"""The chance that the window must have given a gesture, if the hands had stopped and if they had not."""
NEARER, UNDER_WAY = 0.02, 0.08
"""How much nearer to their held place the hands must have come, for a possible gesture and for any other."""
NEARLY_THERE = 0.35
"""The most that is left to go, for hands that the network did not call late."""
SURE = 0.8
"""The least confidence in the hold, unless it agrees with the window's best guess."""


def deserves_second_look(reading: Reading) -> bool:
    return reading.late or (reading.unsure and reading.doubt != "no_frames")


def with_second_look(read: Callable[[MoveWindow], Reading], window: MoveWindow) -> Reading:
    """`read` takes one look at a window. A reading that is neither unsure nor late is never changed."""
    first, tracks = read(window), [track for track in window.tracks if track.hands_sought]
    if len(tracks) < 2 or not all(track.body for track in (*tracks[-2:], *window.later)):
        return first
    *_, before, last = tracks
    stopped = _apart(before, last) <= STILL
    moving = first.doubt == "late" or not stopped
    if moving and first.confidence < BEYOND_DOUBT and first.gesture not in MOVING:
        first = replace(first, late=True)
    if not (window.later and deserves_second_look(first)):
        return first
    second = read(_as_if_on_time(last, window))
    if second.gesture is None or (second.confidence < SURE and second.gesture != _likeliest(first)):
        return first
    if first.doubt not in (None, "late") and not _shows_whole(window.later, second.gesture):
        return first
    held = window.later[-1]
    # Hands that never move again had arrived, even if the network took them for late.
    if stopped and _apart(last, held) < STILL and first.scores.get(second.gesture, 0.0) >= LIKELY:
        return second
    finished = moving and _finishes(first, second.gesture, _apart(before, held), _apart(last, held))
    return second if finished else first


def _finishes(first: Reading, gesture: str, was_away: float, still_away: float) -> bool:
    """Whether hands that were so far from the held `gesture` in the last two key frames were making it."""
    likeliest = _likeliest(first)
    possible, nearer = first.scores.get(gesture, 0.0) >= POSSIBLE, was_away - still_away
    if gesture in MOVING and likeliest in MOVING:  # The hold has only the end of a sweep.
        return gesture == likeliest
    if gesture in MOVING and possible:  # A sweep may begin by going the other way.
        return True
    if first.doubt != "late":
        return possible and nearer > NEARER and still_away < NEARLY_THERE
    return nearer > (NEARER if possible else UNDER_WAY) and (
        possible or first.scores[likeliest] < BEYOND_DOUBT
    )


def _likeliest(reading: Reading) -> str:
    return max(reading.scores, key=reading.scores.__getitem__)


def _shows_whole(tracks: Sequence[Track], gesture: str) -> bool:
    """A doubt about hands that had arrived is settled only by a view of every hand that the gesture needs."""
    needed = 1 if gesture in ONE_HANDED else 2
    return all(bool(track.left) + bool(track.right) >= needed for track in tracks)


def _as_if_on_time(on_the_way: Track, window: MoveWindow) -> MoveWindow:
    moments = zip((on_the_way, window.later[0], window.later[-1]), key_times(window.beat_length), strict=True)
    return MoveWindow(tuple(replace(track, time=time) for track, time in moments), window.beat_length)


def _apart(first: Track, second: Track) -> float:
    """How far the wrists have gone between two frames, or the joints of one hand if that is farther."""
    assert first.body and second.body
    parts = [(first.body.points[[LEFT_WRIST, RIGHT_WRIST]], second.body.points[[LEFT_WRIST, RIGHT_WRIST]])]
    hands = (first.left, second.left), (first.right, second.right)
    parts += [(one.points, other.points) for one, other in hands if one and other]
    return max(float(np.hypot(*(one - other).T[:2]).mean()) for one, other in parts) / first.body.scale
