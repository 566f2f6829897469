"""Why a recorded move is no use as a sample. Distances are in shoulder widths."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from game.learn.course import Attempt
from vision.gestures import MOVING
from vision.tracks import LEFT_WRIST, RIGHT_WRIST, Points, Track
from vision.window import MoveWindow

Flaw = Literal["no_frames", "no_player", "no_hands", "resting", "late"]

SMALLEST_EFFORT = 0.3
"""How far a wrist travels in a bar at the least, if the player takes part. One hand is enough."""
STILL_TRAVELLING = 0.6
"""How far both ends of the held part may lie apart. A late move settles by less; jitter reaches half."""
LOWEST_GESTURE = 1.15
"""How far below the shoulders the higher wrist may be."""


def flaw_in_window(window: MoveWindow) -> Flaw | None:
    """Returns what the camera got wrong, whatever the player did."""
    held = [track for track in window.tracks if track.time >= 0]
    if not any(track.hands_sought for track in held):
        return "no_frames"
    if not any(track.body for track in held):
        return "no_player"
    # Clasped hands are often missed, and then the arms alone tell the gesture.
    if not any(track.left or track.right or _wrists_in_view(track) for track in held):
        return "no_hands"
    return None


def flaw_in_attempt(attempt: Attempt) -> Flaw | None:
    flaw = flaw_in_window(attempt.window)
    if flaw in ("no_frames", "no_player"):
        return flaw
    if _travel([track for track in attempt.tracks if track.time >= attempt.bar.start]) < SMALLEST_EFFORT:
        return "resting"
    closing = [track for track in attempt.window.tracks if track.time > 0.15]
    if flaw is None and attempt.gesture not in MOVING and _drift(closing) > STILL_TRAVELLING:
        return "late"
    return flaw


def hands_hang(window: MoveWindow) -> bool:
    """Returns whether both hands have dropped to the player's sides or lap."""
    bodies = [track.body for track in window.tracks if track.body and track.time >= 0]
    drops = [
        (body.points[[LEFT_WRIST, RIGHT_WRIST], 1].min() - body.centre[1]) / body.scale for body in bodies
    ]
    return bool(drops and np.median(drops) > LOWEST_GESTURE)


def _wrists_in_view(track: Track) -> bool:
    if track.body is None:
        return False
    wrists = track.body.points[[LEFT_WRIST, RIGHT_WRIST], :2]
    inside = ((wrists >= 0) & (wrists < track.size)).all()
    return bool(inside and track.body.visibility[[LEFT_WRIST, RIGHT_WRIST]].min() > 0.5)


def _wrists(tracks: Sequence[Track]) -> Points:
    bodies = [track.body for track in tracks if track.body and track.body_sought]
    if not bodies:
        return np.zeros((1, 2, 2), np.float32)
    scale = np.median([body.scale for body in bodies])
    return np.array([body.points[[LEFT_WRIST, RIGHT_WRIST], :2] / scale for body in bodies], np.float32)


def _travel(tracks: Sequence[Track]) -> float:
    return float(np.ptp(_wrists(tracks), axis=0).max())


def _drift(tracks: Sequence[Track]) -> float:
    wrists = _wrists(tracks)
    return float(np.linalg.norm(wrists[-1] - wrists[0], axis=1).max())
