"""One player on the journey: their seat, their fights, and the saving of what they earn."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from typing import Any

from msgspec.structs import replace

from assets.errors import UserError
from assets.text import text
from game.cast import character_of
from game.journey.chapters import Chapter, Star
from game.journey.progress import Progress, progress_of, with_progress
from game.journey.unlocks import dressed_as, locked_characters, opened_between
from game.journey.view import HERO
from game.learn.profile_editor import ProfileEditor
from game.play.context import MatchContext
from game.play.setup import SeatConfig, SeatKind
from game.rules import EPIRUS_2, Match
from game.storage.matches import Recording, unfinished
from game.storage.player_matches import players_of
from game.storage.profiles import Card, PlayerRef, Profile, profile_exists, roster, stored_or_new
from game.storage.series_score import context_key


@dataclass(frozen=True, slots=True)
class FightOutcome:
    chapter: Chapter
    rounds: int
    stars: tuple[Star, ...]
    """Those of this fight. With none, it was lost."""
    new_stars: tuple[Star, ...]
    beat_best: bool
    secrets: tuple[str, ...]
    """The hidden skills that were seen for the first time."""
    characters: tuple[str, ...]
    songs: int
    """What the new stars unlock."""
    hint: str


class JourneyPlayer:
    def __init__(self, name: str | None = None) -> None:
        """Loads the player, or whoever played last. A new profile is stored once it changes."""
        profile = _last_to_play() if name is None else stored_or_new(name)
        self.editor = ProfileEditor(profile, EPIRUS_2)
        self.progress = progress_of(self.profile)

    @property
    def profile(self) -> Profile:
        return self.editor.profile

    @property
    def look(self) -> str:
        return character_of(self.profile)

    def dress_as(self, character: str) -> None:
        self.editor.change(lambda profile: dressed_as(profile, character))

    def become(self, name: PlayerRef | str) -> None:
        self.editor.flush()
        profile = stored_or_new(name)
        self.editor = ProfileEditor(profile, EPIRUS_2)
        self.progress = progress_of(self.profile)

    def reload(self) -> None:
        """Takes in what others have added to the profile."""
        self.become(self.profile.ref)

    def choose(self, **choices: Any) -> None:
        self._change(lambda progress: replace(progress, **choices))

    def learn(self, *skills: str) -> None:
        self._change(lambda progress: progress.learning(skills))

    def sit_down(self, chapter: Chapter) -> SeatConfig:
        """Returns the player's seat, once the profile that the match will read is written."""
        self.choose()
        self.editor.flush()
        return SeatConfig(
            SeatKind.KEYS if self.progress.by_keys else SeatKind.CAMERA,
            profile=self.profile.ref,
            character=self.look,
        )

    def context(self, chapter: Chapter) -> MatchContext:
        return MatchContext(chapter.title, lambda match, _: self._settle(chapter, match), chapter.key)

    def cut_off_fight(self, chapter: Chapter) -> Recording | None:
        def is_ours(match: Match) -> bool:
            return context_key(match) == chapter.key and players_of(match)[HERO] == self.profile.ref

        return next((each for each in unfinished() if each.match and is_ours(each.match)), None)

    def hint(self, chapter: Chapter) -> str:
        return _hint(chapter, self.progress)

    def outcome_of(self, chapter: Chapter, match: Match) -> FightOutcome:
        """Returns what a finished fight will earn. It is kept once no correction can change it."""
        before, after = self.progress, self.progress.after(chapter, match)
        old, stars = before.of(chapter), tuple(chapter.stars_of(match))
        characters, songs = opened_between(before.stars, after.stars)
        return FightOutcome(
            chapter,
            match.state.played,
            stars,
            tuple(star for star in stars if star not in old.stars),
            old.fewest_rounds not in (None, after.of(chapter).fewest_rounds),
            tuple(skill for skill in after.secrets if skill not in before.secrets),
            tuple(character for character in characters if character in locked_characters(self.profile)),
            songs,
            _hint(chapter, after),
        )

    def _settle(self, chapter: Chapter, match: Match) -> None:
        self._change(lambda progress: progress.after(chapter, match))
        self.editor.flush()

    def _change(self, change: Callable[[Progress], Progress]) -> None:
        now = int(time.time())
        self.editor.change(
            lambda profile: with_progress(profile, replace(change(progress_of(profile)), played_at=now))
        )
        self.progress = progress_of(self.profile)


def _hint(chapter: Chapter, progress: Progress) -> str:
    """Returns a nudge at first, and the weakness itself after a loss."""
    return chapter.words("weakness" if progress.of(chapter).losses else "nudge")


def spare_name() -> str:
    names = (text("learn.first.player", number=number) for number in count(1))
    return next(name for name in names if not profile_exists(name))


def _last_to_play() -> Profile:
    def played_at(profile: Card) -> int:
        with suppress(UserError):
            return progress_of(profile).played_at
        return -1

    readable = [profile for profile in roster().values() if played_at(profile) >= 0]
    return stored_or_new(max(readable, key=played_at).ref if readable else spare_name())
