"""Whether each player is in the picture, and whether two have changed sides."""

from collections.abc import Sequence
from math import inf

import cv2
import numpy as np

from vision.tracks import LEFT_EAR, NOSE, RIGHT_EAR, Body, Image, Points, Track

# In seconds.
ABSENT_AFTER = 1.0
SWAPPED_AFTER = 1.0
LOOK_INTERVAL = 0.15

CLEARLY_CLOSER = 0.55
"""The swapped looks must be this much closer to the remembered ones than the unswapped are."""
LEAST_DIFFERENCE = 12.0
"""Two who differ by less, in `appearance_of`'s units, cannot be told apart."""
PATCH = 0.12


class PresenceMonitor:
    def __init__(self, players: int) -> None:
        self.swapped = False
        self._missing_since = [-inf] * players
        self._now = self._last_look = self._last_agreement = -inf
        self._looks: Points | None = None
        self._remembered: Points | None = None

    def see(self, image: Image, tracks: Sequence[Track]) -> None:
        self._now = tracks[0].time
        for player, track in enumerate(tracks):
            self._missing_since[player] = inf if track.body else min(self._missing_since[player], self._now)
        bodies = [track.body for track in tracks if track.body and track.body_sought]
        if len(bodies) < 2:
            self._last_agreement = self._now
        elif self._now - self._last_look >= LOOK_INTERVAL:
            self._last_look = self._now
            self._compare(np.array([appearance_of(image, body) for body in bodies]))

    def present(self, player: int) -> bool:
        """A player whom the tracker loses for a moment has not left."""
        return self._missing_since[player] > self._now - ABSENT_AFTER

    def remember(self) -> None:
        """The two who are there now, or who come next, are on their own sides."""
        self._remembered = self._looks = None
        self.swapped = False

    def _compare(self, looks: Points) -> None:
        # Smoothed, because hands pass over the chest.
        self._looks = looks if self._looks is None else (self._looks + looks) / 2
        if self._remembered is None:
            self._remembered = self._looks
        kept = np.linalg.norm(self._looks - self._remembered)
        crossed = np.linalg.norm(self._looks[::-1] - self._remembered)
        distinct = np.linalg.norm(self._remembered[0] - self._remembered[1]) > LEAST_DIFFERENCE
        changed = kept < CLEARLY_CLOSER * crossed if self.swapped else crossed < CLEARLY_CLOSER * kept
        if not (distinct and changed):
            self._last_agreement = self._now
        elif self._now - self._last_agreement >= SWAPPED_AFTER:
            self.swapped = not self.swapped
            self._last_agreement = self._now


def appearance_of(image: Image, body: Body) -> Points:
    """A few numbers, never stored: the colours of shirt, hair and face, and height for two in uniform."""
    flat, scale = body.points[:, :2], body.scale
    crown = (flat[LEFT_EAR] + flat[RIGHT_EAR]) / 2 - (0, 0.3 * scale)
    chest = [body.centre + np.multiply(step, scale) for step in ((-0.3, 0.1), (0, 0.2), (0.3, 0.1))]
    shirt = np.median([_colour_at(image, point, scale) for point in chest], axis=0)
    hair, face = _colour_at(image, crown, scale), _colour_at(image, flat[NOSE], scale)
    height = 150 * flat[NOSE, 1] / image.shape[0]
    return np.array([*shirt, *hair / 2, *face / 2, height], np.float32)


def _colour_at(image: Image, point: Points, scale: float) -> Points:
    """In Lab, with lightness counting less: one side of a room is often brighter."""
    side = max(int(PATCH * scale), 1)
    patch = cv2.getRectSubPix(image, (side, side), tuple(np.clip(point, 0, image.shape[1::-1]).tolist()))
    lab = cv2.cvtColor(patch, cv2.COLOR_BGR2Lab).reshape(-1, 3)
    return (np.median(lab, axis=0) * (0.3, 1, 1)).astype(np.float32)
