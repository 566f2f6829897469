"""Keeps what the key frames' tracker remembers apart from all other frames.

Which other frames are tracked depends on the machine's speed, and a reading must not.
"""

from copy import deepcopy
from dataclasses import replace

from vision.capture.frames import Frame
from vision.tracking.messages import TrackerConfig, TrackRequest
from vision.tracking.multi_player import MultiPlayerTracker
from vision.tracks import Track

MOVES_KEPT = 12
"""A video runs on while a slow machine reads, so a second look may be asked several moves late."""


class Lanes:
    """Copies of one tracker, which share its models: for watching, for key frames and for a second look."""

    def __init__(self, setup: TrackerConfig) -> None:
        self._blank = MultiPlayerTracker(setup)
        self._watching, self._keys = deepcopy(self._blank), deepcopy(self._blank)
        self._moves: dict[float, MultiPlayerTracker] = {}
        """As each move's last key frame left it."""
        self._second_look: dict[float, MultiPlayerTracker] = {}
        self._origin = 0.0

    def track(self, request: TrackRequest) -> tuple[tuple[Track, ...], int]:
        """Everyone's track, and the quarter turns that stood the picture up."""
        frame = request.frame
        if request.afresh:
            self._keys, self._origin = self._blank, frame.time
            self._moves.clear()
        tracker = self._tracker_for(request)
        if request.move is not None:
            # The same numbers wherever the clock stood, so that no comparison of times can fall otherwise.
            request = replace(request, frame=Frame(frame.image, round(frame.time - self._origin, 4)))
        tracks = tuple(replace(track, time=frame.time) for track in tracker.track(request))
        return tracks, tracker.quarter_turns

    def _tracker_for(self, request: TrackRequest) -> MultiPlayerTracker:
        move = request.move
        if move is None:
            return self._watching
        if request.second_look:
            if move not in self._second_look:
                self._second_look = {move: deepcopy(self._moves.get(move, self._keys))}
            return self._second_look[move]
        if move not in self._moves:
            self._keys = self._moves[move] = deepcopy(self._keys)
            self._moves = dict(list(self._moves.items())[-MOVES_KEPT:])
        return self._moves[move]
