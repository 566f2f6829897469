"""Where a player points in a single frame, to show whom they would hit before the move is read."""

from vision.gestures import AIMED
from vision.recognition.arrays import move_frames
from vision.recognition.network import AIMS, SKILL_CLASSES, shipped_network
from vision.recognition.reading import Aim
from vision.tracks import Track
from vision.window import MoveWindow

_IS_AIMED = [name in AIMED for name in SKILL_CLASSES]


def pointing(track: Track) -> Aim | None:
    """None unless the hands are in a gesture that takes a target."""
    if track.body is None or not track.hands_sought:
        return None
    seen = shipped_network().predict(move_frames(MoveWindow.held(track)))
    return AIMS[seen.aims[0].argmax()] if seen.skills[_IS_AIMED].sum() > 0.5 else None
