"""How far a player has come, as their profile keeps it.

Importing a profile merges numbers by the greater and lists by union, so all that is earned is one of those.
"""

from collections.abc import Iterable
from typing import Annotated

import msgspec
from msgspec.structs import replace

from assets.errors import UserError
from game.journey.chapters import CHAPTERS, Chapter, Star, events_of
from game.rules import HIDDEN_SKILLS, Match
from game.storage.profiles import Card, Profile

KEY, VERSION = "journey", 1
MOST_STARS = len(CHAPTERS) * len(Star)


class ChapterRecord(msgspec.Struct, frozen=True):
    stars: tuple[Star, ...] = ()
    won_in: tuple[int, ...] = ()
    """The rounds of each win that was the quickest so far."""
    losses: Annotated[int, msgspec.Meta(ge=0)] = 0

    @property
    def fewest_rounds(self) -> int | None:
        return min(self.won_in, default=None)


class Progress(msgspec.Struct, frozen=True):
    version: Annotated[int, msgspec.Meta(ge=1, le=VERSION)] = VERSION
    learnt: tuple[str, ...] = ()
    secrets: tuple[str, ...] = ()
    """The hidden skills that have been seen."""
    chapters: dict[str, ChapterRecord] = msgspec.field(default_factory=dict)
    by_keys: bool = False
    slow: bool = False
    """Keeps the first chapter's tempo throughout."""
    played_at: int = 0
    """Unix time. The journey opens for whoever played last."""

    def of(self, chapter: Chapter) -> ChapterRecord:
        return self.chapters.get(chapter.place, ChapterRecord())

    def has_won(self, chapter: Chapter) -> bool:
        return Star.WIN in self.of(chapter).stars

    def is_open(self, chapter: Chapter) -> bool:
        return chapter.number <= self.current.number

    @property
    def current(self) -> Chapter:
        """The first that is not won, or else the last."""
        return next((chapter for chapter in CHAPTERS if not self.has_won(chapter)), CHAPTERS[-1])

    @property
    def stars(self) -> int:
        return sum(len(set(self.of(chapter).stars)) for chapter in CHAPTERS)

    def next_skill(self, chapter: Chapter) -> str | None:
        return next((skill for skill in chapter.teaches if skill not in self.learnt), None)

    def learning(self, skills: Iterable[str]) -> "Progress":
        return replace(self, learnt=_joined(self.learnt, skills))

    def after(self, chapter: Chapter, match: Match) -> "Progress":
        """Returns the progress after a fight. A win counts the chapter's lessons as learnt."""
        record, stars, rounds = self.of(chapter), chapter.stars_of(match), match.state.played
        quickest = bool(stars) and all(rounds < earlier for earlier in record.won_in)
        record = ChapterRecord(
            tuple(star for star in Star if star in (*record.stars, *stars)),
            (*record.won_in, rounds) if quickest else record.won_in,
            record.losses + (not stars),
        )
        seen = (event.skill for event in events_of(match) if event.kind == "hidden")
        return replace(
            self.learning(chapter.teaches if stars else ()),
            secrets=_joined(self.secrets, (skill for skill in seen if skill in HIDDEN_SKILLS)),
            chapters=self.chapters | {chapter.place: record},
        )


def progress_of(profile: Profile | Card) -> Progress:
    try:
        return msgspec.convert(profile.progress.get(KEY, {}), Progress)
    except msgspec.ValidationError as error:
        raise UserError("journey.unreadable", name=profile.name) from error


def with_progress(profile: Profile, progress: Progress) -> Profile:
    return profile.with_progress(KEY, msgspec.json.decode(msgspec.json.encode(progress)))


def _joined(old: Iterable[str], new: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*old, *new)))
