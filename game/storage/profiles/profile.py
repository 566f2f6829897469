from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

import numpy as np

from game.storage.profiles.names import PlayerRef
from vision.tracks import Track
from vision.window import MoveWindow, key_times

SAMPLES_KEPT = 8
"""Of each gesture, the newest."""
MOVES_KEPT = 4
"""Of each gesture, the newest corrections."""
FRAMES_KEPT = 16
"""Of each sample or move. This holds a full profile to about 19 MB."""

T = TypeVar("T")
Windows = Mapping[str, tuple[MoveWindow, ...]]
"""By gesture id, or "none". Oldest first."""


@dataclass(frozen=True, slots=True, eq=False)
class Profile:
    name: str
    samples: Windows = field(default_factory=dict)
    """The takes of calibration. Nothing that happens in play displaces them."""
    offset: float | None = None
    """Seconds by which the player's calibration video ran behind the beat. A live camera has its own."""
    own: frozenset[str] = frozenset()
    """The gestures that the player has bound to a pose other than the rule book's."""
    mastery: Mapping[str, float] = field(default_factory=dict)
    """How well each gesture has gone in recent songs, from 0 to 1."""
    corrections: Windows = field(default_factory=dict)
    """Moves that were misread, under what the player said that they meant."""
    played: Windows = field(default_factory=dict)
    learns: bool = True
    """With `played`, what release 0.1 kept of clear moves. Both stay in the file, and change no reading."""
    borrowed: frozenset[str] = frozenset()
    """The gestures whose samples are someone else's, from a shared set of poses."""
    progress: Mapping[str, Any] = field(default_factory=dict)
    """Whatever else is this player's, as JSON data by the part of the game that keeps it."""
    id: str = ""
    """Permanent, and given by the store. A guest has none."""
    character: str = ""
    """One of `game.cast.CAST`. Read it with `character_of`."""

    @property
    def ref(self) -> PlayerRef:
        return PlayerRef(self.id, self.name)

    def adding(self, gesture: str, windows: Iterable[MoveWindow]) -> "Profile":
        return replace(self, samples=_added(self.samples, gesture, windows, SAMPLES_KEPT))

    def correcting(self, window: MoveWindow, meant: str | None) -> "Profile":
        """Returns the profile with this correction of a move in place of any earlier. None only withdraws."""
        move = _thinned(window)
        others = {
            gesture: kept
            for gesture, moves in self.corrections.items()
            if (kept := tuple(each for each in moves if not _same_move(each, move)))
        }
        return replace(self, corrections=_added(others, meant, [move], MOVES_KEPT) if meant else others)

    def with_progress(self, part: str, data: Any) -> "Profile":
        return replace(self, progress={**self.progress, part: data})

    def unlearnt(self) -> "Profile":
        """Returns the profile as calibration left it."""
        return replace(self, corrections={}, played={})

    def without_pose(self, gesture: str) -> "Profile":
        return self.reverted(gesture, Profile(self.name))

    def without(self, gesture: str) -> "Profile":
        return replace(self.without_pose(gesture), mastery=_as_in({}, gesture, self.mastery))

    def reverted(self, gesture: str, earlier: "Profile") -> "Profile":
        """Returns the profile with this one gesture's pose as it was then."""
        return replace(
            self,
            samples=_as_in(earlier.samples, gesture, self.samples),
            corrections=_as_in(earlier.corrections, gesture, self.corrections),
            played=_as_in(earlier.played, gesture, self.played),
            own=self.own - {gesture} | earlier.own & {gesture},
            borrowed=self.borrowed - {gesture} | earlier.borrowed & {gesture},
        )

    def updated_from(self, newer: "Profile") -> "Profile":
        """Takes the poses that `newer` has and keeps the rest. Progress is the further of the two."""
        profile = self
        for gesture in (*newer.samples, *newer.corrections, *newer.played):
            if gesture in newer.samples or gesture not in self.samples:
                profile = profile.reverted(gesture, newer)
        return replace(
            profile,
            character=newer.character or self.character,
            offset=self.offset if newer.offset is None else newer.offset,
            learns=newer.learns,
            mastery=_further(dict(self.mastery), dict(newer.mastery)),
            progress=_further(dict(self.progress), dict(newer.progress)),
        )


def _added(table: Windows, gesture: str, windows: Iterable[MoveWindow], most: int) -> Windows:
    kept = (*table.get(gesture, ()), *map(_thinned, windows))[-most:]
    return {**table, gesture: kept} if kept else table


def _as_in(source: Mapping[str, T], gesture: str, table: Mapping[str, T]) -> dict[str, T]:
    others = {key: value for key, value in table.items() if key != gesture}
    return others | {gesture: source[gesture]} if gesture in source else others


def _further(ours: Any, theirs: Any) -> Any:
    match ours, theirs:
        case dict(), dict():
            return ours | {key: _further(ours.get(key), value) for key, value in theirs.items()}
        case list(), list():
            return ours + [item for item in theirs if item not in ours]
        case int() | float(), int() | float():
            return max(ours, theirs)
    return ours if theirs is None else theirs


def _same_move(first: MoveWindow, second: MoveWindow) -> bool:
    """Landmarks are stored exactly, and no two moves have the same."""
    one, other = (
        [part.points for track in window.tracks for part in (track.body, track.left, track.right) if part]
        for window in (first, second)
    )
    return len(one) == len(other) and all(map(np.array_equal, one, other))


def _thinned(window: MoveWindow) -> MoveWindow:
    """Keeps the frames with fingers before those without, and those nearest to the key times first."""
    if len(window.tracks) <= FRAMES_KEPT:
        return window
    moments = key_times(window.beat_length)

    def rank(track: Track) -> tuple[bool, float]:
        return not track.hands_sought, min(abs(track.time - moment) for moment in moments)

    kept = sorted(window.tracks, key=rank)[:FRAMES_KEPT]
    return replace(window, tracks=tuple(sorted(kept, key=lambda track: track.time)))
