"""The move window: the stretch of time around a beat from which a move is read."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from vision.tracks import Track

LATEST = 0.35
"""Seconds after the move beat at which the window closes."""
LATEST_IN_BEATS = 0.75


def window_span(beat_length: float) -> tuple[float, float]:
    """When the window opens (the last clap) and closes, in seconds from the move beat."""
    return -beat_length, min(LATEST, LATEST_IN_BEATS * beat_length)


def key_times(beat_length: float) -> tuple[float, ...]:
    """The moments, in seconds from the move beat, whose frames are enough for a full reading.

    The hands are on their way before these, or still clapping. A tracker that can afford more frames may
    add them; one that cannot afford these should drop the earliest first.
    """
    end = window_span(beat_length)[1]
    lead = min(beat_length, 0.6)
    return (-0.5 * lead, -0.33 * lead, -0.17 * lead, 0.0, 0.28 * end, 0.52 * end, 0.76 * end, 0.96 * end)


@dataclass(frozen=True, slots=True, weakref_slot=True, eq=False)
class MoveWindow:
    tracks: tuple[Track, ...]
    """In order, with times counted from the move beat."""
    beat_length: float

    @classmethod
    def around(cls, tracks: Iterable[Track], beat_time: float, beat_length: float) -> "MoveWindow":
        """`beat_time` is on the capture clock: add the camera's delay to the time of the beat."""
        start, end = window_span(beat_length)
        inside = (replace(t, time=t.time - beat_time) for t in tracks if start <= t.time - beat_time <= end)
        return cls(tuple(sorted(inside, key=lambda track: track.time)), beat_length)

    @classmethod
    def held(cls, track: Track) -> "MoveWindow":
        """A single frame, taken as a pose that was held throughout."""
        beat_length = 0.6
        return cls(tuple(replace(track, time=time) for time in key_times(beat_length)), beat_length)
