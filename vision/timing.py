"""When the claps and the move arrived.

Read from the pose's wrists, because the hand tracker loses fast hands and takes joined palms for one.
"""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from vision.tracks import LEFT_SHOULDER, LEFT_WRIST, RIGHT_SHOULDER, RIGHT_WRIST, Track

Series = NDArray[np.float64]

SHALLOWEST_CLAP = 0.15
"""Shoulder widths by which the wrists must close. Still wrists jitter by a third of that."""
WIDEST_CLAP = 0.8
"""Shoulder widths between the wrists while the palms touch, generously."""
LONGEST_GAP_IN_BEATS = 0.45
"""With poses further apart than this, a clap can fall between two of them unseen."""
SETTLED = 0.15
"""Shoulder widths from their final place within which the wrists have arrived."""


@dataclass(frozen=True, slots=True)
class RoundTiming:
    """Seconds late, or early if negative. None for what was not seen."""

    claps: tuple[float | None, float | None]
    move: float | None


@dataclass(frozen=True, slots=True, eq=False)
class WristPath:
    times: Series
    wrists: Series
    """Frames × (left, right) × (x, y), in shoulder widths."""

    @classmethod
    def of(cls, tracks: Iterable[Track]) -> "WristPath":
        poses = {track.time: track.body.points[:, :2] for track in tracks if track.body and track.body_sought}
        if not poses:
            return cls(np.empty(0), np.empty((0, 2, 2)))
        times = sorted(poses)
        points = np.array([poses[time] for time in times], dtype=np.float64)
        width = np.median(np.linalg.norm(points[:, LEFT_SHOULDER] - points[:, RIGHT_SHOULDER], axis=1))
        return cls(np.array(times), points[:, [LEFT_WRIST, RIGHT_WRIST]] / max(float(width), 1.0))

    def between(self, start: float, end: float) -> "WristPath":
        inside = (start <= self.times) & (self.times <= end)
        return WristPath(self.times[inside], self.wrists[inside])

    @property
    def gaps(self) -> Series:
        return np.linalg.norm(self.wrists[:, 0] - self.wrists[:, 1], axis=1)


def round_timing(tracks: Iterable[Track], move_time: float, beat_length: float) -> RoundTiming:
    """`move_time` is the move beat on the tracks' clock. The claps are due one and two beats before it."""
    path = WristPath.of(tracks)
    first, second = (clap_lateness(path, move_time - beats * beat_length, beat_length) for beats in (2, 1))
    return RoundTiming((first, second), move_lateness(path, move_time, beat_length))


def clap_lateness(path: WristPath, due: float, beat_length: float) -> float | None:
    """How long after `due` the palms met, if they did so within half a beat of it."""
    near = path.between(due - 0.75 * beat_length, due + 0.75 * beat_length)
    candidates = np.flatnonzero(np.abs(near.times - due) <= beat_length / 2)
    if not candidates.size:
        return None
    gaps = near.gaps
    closest = int(candidates[np.argmin(gaps[candidates])])
    if closest == 0 or gaps[closest] > WIDEST_CLAP or gaps[:closest].max() - gaps[closest] < SHALLOWEST_CLAP:
        return None
    return float(near.times[closest] - due)


def move_lateness(path: WristPath, due: float, beat_length: float) -> float | None:
    """How long after `due` the wrists reached the place where they then stayed."""
    near = path.between(due - beat_length, due + beat_length)
    if not near.times.size or near.times[-1] < due:
        return None
    away = np.linalg.norm(near.wrists - near.wrists[-1], axis=2).max(axis=1)
    travelling = np.flatnonzero(away > SETTLED)
    if not travelling.size:
        return None
    last = travelling[-1]
    return float(np.interp(SETTLED, away[[last + 1, last]], near.times[[last + 1, last]]) - due)
