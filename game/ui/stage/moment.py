"""What the stage is told: who is on it, and how things stand just now."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from game.beat.bars import Bar
from game.beat.scheduler import ScheduledBar
from game.cast import cast_of
from game.journey.chapters import place_of, scene_of
from game.narration.verdicts import short_names
from game.rules import Match, State
from game.storage.series_score import SeriesScore
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import Colour
from game.ui.stage.round_animation import RoundAnimation, Spot


@dataclass(frozen=True, slots=True)
class Lineup:
    """What stays the same for a whole match."""

    names: Sequence[str]
    characters: Sequence[str]
    start: State
    order: Sequence[int]
    """The seats from the left of the screen."""
    score: SeriesScore
    cameras: Sequence[Sequence[int]] = ()
    """The seats in each camera's picture. The others are drawn as their characters."""
    reminded: Mapping[int, float] = field(default_factory=dict)
    """The seats that have reminders, with the width that those need beside a player."""
    advised: bool = False
    """Keeps a line for the coach."""
    foot: float = 0
    """The height to leave free at the bottom."""
    place: str = ""
    """One of the journey's, or else the schoolyard."""

    @classmethod
    def of(cls, match: Match) -> "Lineup":
        seats = range(len(match.entrants))
        return cls(
            short_names(match),
            cast_of(match),
            match.start,
            seats,
            SeriesScore.of(match),
            place=place_of(match),
        )

    def scene_in(self, state: State) -> str:
        """Returns the name of the scenery and of the tune."""
        return scene_of(self.place, self.start, state)


@dataclass(frozen=True, slots=True)
class Moment:
    now: float
    state: State
    """After the latest round, even while that round's skills are still in flight."""
    turn: ScheduledBar | None = None
    """The bar that is sounding."""
    asked: Collection[int] = ()
    next_bar: Bar | None = None
    """In which the next moves are thrown."""
    show: RoundAnimation | None = None
    headline: str = ""
    """Under the beat."""
    words: str = ""
    """For the caption, when no round is being told."""
    choices: Mapping[int, str | None] = field(default_factory=dict)
    """Of those who have chosen by key: the skill, or None if it is secret."""
    notes: Mapping[int, tuple[str, Colour]] = field(default_factory=dict)
    """Beside a name."""

    def is_news(self, until_beat: float) -> bool:
        """Whether the last verdict is still on show, which it is until this beat of the next asking."""
        if self.show is None or self.next_bar is None:
            return self.show is not None
        return self.now < max(self.next_bar.time_of(until_beat), self.show.start + self.next_bar.beat_length)


class LivePicture(Protocol):
    """One camera's picture."""

    def fill(self, canvas: Canvas, box: Box, seats: Sequence[int], clear: Box) -> Mapping[int, Spot]:
        """Covers the box with these players, keeps their faces inside `clear`, and says where they are."""
