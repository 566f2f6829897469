"""When the claps and the move arrived.

Read from the pose's wrists, because the hand tracker loses fast hands and takes joined palms for one.
Distances are in shoulder widths.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import median

import numpy as np
from numpy.typing import NDArray

from vision.tracks import LEFT_WRIST, RIGHT_WRIST, Track

Series = NDArray[np.float64]

SHALLOWEST_CLAP = 0.15
"""By how much the wrists must close. Still wrists jitter by a third of that."""
WIDEST_CLAP = 0.8
"""Between the wrists while the palms touch, generously."""
FINAL_APPROACH = 0.6
"""Only this much of the way in is timed: before it the hands may be coming out of the last gesture."""
SLOWEST_APPROACH = 0.3
"""Seconds for the middle half of the way in. Slower is no clap, or one that fell between two poses."""
SETTLED = 0.15
"""Within this of their held place, the wrists have arrived."""

EARLIEST_OFFSET, LATEST_OFFSET = -0.25, 0.6
"""Seconds, for claps among gestures. A wider search would take a gesture's closing hands for a clap."""
SAME_CLAP = 0.15
"""Seconds within which a clap is taken to be the one that was due."""
FEWEST_CLAPS = 6
WIDEST_SPREAD = 0.05
"""Seconds of median deviation. Claps at random give about 0.075, and people who keep time under 0.035."""


@dataclass(frozen=True, slots=True)
class RoundTiming:
    """Seconds late, or early if negative. None for what was not seen."""

    claps: tuple[float | None, float | None]
    move: float | None


@dataclass(frozen=True, slots=True)
class Offset:
    """How far a run of claps lay behind the beat."""

    seconds: float
    errors: tuple[float, ...]
    """How late each clap was that could be matched to a beat."""
    due: int
    """The number of claps that there should have been."""

    @property
    def enough(self) -> bool:
        return len(self.errors) >= FEWEST_CLAPS

    @property
    def spread(self) -> float:
        return median(abs(error - self.seconds) for error in self.errors) if self.errors else 0.0

    @property
    def steady(self) -> bool:
        return self.enough and len(self.errors) >= 0.6 * self.due and self.spread <= WIDEST_SPREAD


def round_timing(tracks: Iterable[Track], move_time: float, beat_length: float) -> RoundTiming:
    """`move_time` is the move beat on the tracks' clock. The claps are due one and two beats before it."""
    tracks = tuple(tracks)
    claps = clap_times(tracks)
    first, second = (_lateness(claps, move_time - beats * beat_length, beat_length / 2) for beats in (2, 1))
    return RoundTiming((first, second), _arrival(tracks, move_time, beat_length))


def clap_times(tracks: Iterable[Track]) -> list[float]:
    """Every moment at which the hands came together briskly."""
    times, wrists = _wrist_path(tracks)
    gaps = np.linalg.norm(wrists[:, 0] - wrists[:, 1], axis=1)
    contacts = (
        _contact(times[widest : closest + 1], gaps[widest : closest + 1])
        for widest, closest in _closings(gaps)
        if gaps[closest] <= WIDEST_CLAP
    )
    return [contact for contact in contacts if contact is not None]


def find_offset(claps: Sequence[float], due: Sequence[float], latest: float = LATEST_OFFSET) -> Offset:
    """The delay that best explains `claps` as those that were `due`. It may exceed half a beat."""

    def errors_at(shift: float, reach: float = SAME_CLAP) -> list[float]:
        found = (_lateness(claps, time + shift, reach) for time in due)
        return [shift + error for error in found if error is not None]

    def fit(shift: float) -> tuple[float, float]:
        return sum(SAME_CLAP - abs(error - shift) for error in errors_at(shift)), -abs(shift)

    best = max(np.arange(EARLIEST_OFFSET, latest, 0.01).tolist(), key=fit)
    # Near misses count too, or an uneven player would be judged by their better half.
    errors = errors_at(best, 1.5 * SAME_CLAP)
    return Offset(median(errors or [0.0]), tuple(errors), len(due))


def _wrist_path(tracks: Iterable[Track]) -> tuple[Series, Series]:
    """Times, and frames × (left, right) × (x, y)."""
    bodies = {track.time: track.body for track in tracks if track.body and track.body_sought}
    if not bodies:
        return np.empty(0), np.empty((0, 2, 2))
    times = sorted(bodies)
    wrists = np.array([bodies[time].points[[LEFT_WRIST, RIGHT_WRIST], :2] for time in times], np.float64)
    return np.array(times), wrists / median(body.scale for body in bodies.values())


def _closings(gaps: Series) -> Iterator[tuple[int, int]]:
    """The frames at which the wrists were widest, and then closest, in each swing."""
    widest = closest = 0
    for frame, gap in enumerate(gaps):
        closed = gaps[widest] - gaps[closest] >= SHALLOWEST_CLAP
        if closed and gap - gaps[closest] >= SHALLOWEST_CLAP:
            yield widest, closest
            widest = closest = frame
        elif gap >= gaps[widest]:
            widest = closest = frame
        elif gap < gaps[closest]:
            closest = frame
    if gaps.size and gaps[widest] - gaps[closest] >= SHALLOWEST_CLAP:
        yield widest, closest


def _contact(times: Series, gaps: Series) -> float | None:
    """Carries the way in on to its end. The closest frame is too late, since the palms linger together."""
    depth = min(gaps[0] - gaps[-1], FINAL_APPROACH)
    far, near = (_last_fall_below(gaps[-1] + share * depth, times, gaps) for share in (0.75, 0.25))
    if near - far > SLOWEST_APPROACH:
        return None
    return min(near + (near - far) / 2, float(times[-1]))


def _arrival(tracks: Iterable[Track], due: float, beat_length: float) -> float | None:
    """How long after `due` the wrists reached the place where they then stayed."""
    times, wrists = _wrist_path(track for track in tracks if abs(track.time - due) <= beat_length)
    if not (times >= due).any():
        return None
    held = np.median(wrists[times >= (due + times[-1]) / 2], axis=0)
    away = np.linalg.norm(wrists - held, axis=2).max(axis=1)
    settled = np.flatnonzero(away <= SETTLED)
    # A wrist that the tracker misplaces for a frame of the hold does not arrive a second time.
    farthest = int(np.argmax(away[: settled[-1] + 1])) if settled.size else 0
    if not settled.size or away[farthest] <= SETTLED:
        return None
    arrived = settled[settled > farthest][0] + 1
    return _last_fall_below(SETTLED, times[:arrived], away[:arrived]) - due


def _last_fall_below(level: float, times: Series, values: Series) -> float:
    above = np.flatnonzero(values > level)[-1]
    return float(np.interp(level, values[[above + 1, above]], times[[above + 1, above]]))


def _lateness(claps: Sequence[float], due: float, reach: float) -> float | None:
    return min((clap - due for clap in claps if abs(clap - due) <= reach), key=abs, default=None)
