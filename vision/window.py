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


def move_start(beat_length: float) -> float:
    """Seconds from the move beat at which the hands leave the last clap."""
    return -0.5 * min(beat_length, 0.6)


def key_times(beat_length: float) -> tuple[float, ...]:
    """The moments whose frames are read, in seconds from the move beat: one on the way, and two of the pose.

    Every machine tracks these and no others. More frames read no better.
    """
    end = window_span(beat_length)[1]
    return 0.34 * move_start(beat_length), 0.52 * end, 0.96 * end


def hold_times(beat_length: float) -> tuple[float, ...]:
    """The moments of the second look: after the window, and before the hands leave for the next clap."""
    return tuple(time * min(1, beat_length / 0.6) for time in (0.53, 0.63))


@dataclass(frozen=True, slots=True, weakref_slot=True, eq=False)
class MoveWindow:
    tracks: tuple[Track, ...]
    """In order, with times counted from the move beat."""
    beat_length: float
    later: tuple[Track, ...] = ()
    """At the `hold_times`, if a second look was asked for. They are never stored."""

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
