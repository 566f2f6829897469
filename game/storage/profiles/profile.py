from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar

from vision.tracks import Track
from vision.window import MoveWindow, key_times

SAMPLES_KEPT = 8
"""Of each gesture, the newest."""
FRAMES_KEPT = 16
"""Of each sample. With SAMPLES_KEPT this holds a full profile to about 9 MB."""

T = TypeVar("T")


@dataclass(frozen=True, slots=True, eq=False)
class Profile:
    name: str
    samples: Mapping[str, tuple[MoveWindow, ...]] = field(default_factory=dict)
    """By gesture id, or "none". Oldest first."""
    offset: float | None = None
    """Seconds by which the player's calibration video ran behind the beat. A live camera has its own."""
    own: frozenset[str] = frozenset()
    """The gestures that the player has bound to a pose other than the rule book's."""
    mastery: Mapping[str, float] = field(default_factory=dict)
    """How well each gesture has gone in recent drills, from 0 to 1."""

    def adding(self, gesture: str, windows: Iterable[MoveWindow]) -> "Profile":
        samples = (*self.samples.get(gesture, ()), *map(_thinned, windows))[-SAMPLES_KEPT:]
        return replace(self, samples={**self.samples, gesture: samples}) if samples else self

    def without(self, gesture: str) -> "Profile":
        return replace(
            self,
            samples=_without(self.samples, gesture),
            own=self.own - {gesture},
            mastery=_without(self.mastery, gesture),
        )

    def reverted(self, gesture: str, earlier: "Profile") -> "Profile":
        """With this one gesture as it was then."""
        then = {gesture: earlier.samples[gesture]} if gesture in earlier.samples else {}
        own = self.own - {gesture} | earlier.own & {gesture}
        return replace(self, samples=_without(self.samples, gesture) | then, own=own)


def _without(table: Mapping[str, T], gesture: str) -> dict[str, T]:
    return {key: value for key, value in table.items() if key != gesture}


def _thinned(window: MoveWindow) -> MoveWindow:
    """Keeps the frames with fingers before those without, and those nearest to the key times first."""
    moments = key_times(window.beat_length)

    def rank(track: Track) -> tuple[bool, float]:
        return not track.hands_sought, min(abs(track.time - moment) for moment in moments)

    kept = sorted(window.tracks, key=rank)[:FRAMES_KEPT]
    return replace(window, tracks=tuple(sorted(kept, key=lambda track: track.time)))
