"""The end of a song: what goes into each player's profile, and what they are told and may report."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from game.learn.profile_editor import ProfileEditor
from game.rules import RuleSet
from game.songs.learning import Takes, takes_from, with_takes
from game.songs.performance import Performance
from game.songs.performers import Performer
from game.songs.practice import with_mastery
from game.songs.records import Controls, records_of, with_score
from game.songs.scoring import Judgement, Tally
from game.songs.shelf import PRACTICE, Song
from game.storage.profiles import Profile
from game.storage.reports import CorrectedRound, reported_round
from vision.gestures import NO_GESTURE

MOST_REPORTED = 120
"""Rounds, which keeps a report well under its limit."""


@dataclass(frozen=True, slots=True)
class Result:
    editor: ProfileEditor
    rules: RuleSet
    controls: Controls
    tally: Tally
    best_before: int | None
    learnt: Takes

    @property
    def is_best(self) -> bool:
        return self.tally.complete and self.best_before is not None and self.tally.score > self.best_before

    @property
    def tries(self) -> list[Judgement]:
        """The moves at the camera in which the player took part."""
        return [
            each for each in self.tally.judgements if each.window and (each.hit or each.flaw != "resting")
        ]

    @property
    def readings(self) -> Counter[str]:
        """How many tries were read "as_asked", as "another" gesture, or were "unclear"."""
        return Counter(
            "as_asked" if each.hit else "another" if each.reading.gesture else "unclear"
            for each in self.tries
        )


def conclude(performance: Performance) -> list[Result]:
    """Keeps what was played in each profile, and returns the results by seat. Call it once."""
    performance.stop()
    pairs = zip(performance.performers, performance.tallies, strict=True)
    return [_conclude(performance.song, performer, tally) for performer, tally in pairs]


def reported_rounds(results: Iterable[Result]) -> list[CorrectedRound]:
    """Returns the tries as a report holds them. A miss that was not learnt from may be the player's slip."""
    return [
        reported_round(
            each.asked,
            each.reading.gesture or NO_GESTURE,
            each.window,
            doubtful=not each.hit and each.window not in result.learnt.get(each.asked, ()),
        )
        for result in results
        for each in result.tries
        if each.window and each.window.tracks
    ][-MOST_REPORTED:]


def _conclude(song: Song, performer: Performer, tally: Tally) -> Result:
    editor, controls = performer.editor, performer.controls
    best_before = records_of(editor.profile).best(song.id, controls)
    seen = [each for each in tally.judgements if each.window]
    takes = takes_from(seen, editor.profile, editor.recogniser, song.rules) if seen else {}
    # The practice song is never the same twice, so it has no best.
    score = tally.score if tally.complete and song.id != PRACTICE else None

    def played(profile: Profile) -> Profile:
        profile = with_takes(with_mastery(profile, seen), takes)
        return profile if score is None else with_score(profile, song.id, controls, score)

    if seen or score is not None:
        editor.change(played)
    return Result(editor, song.rules, controls, tally, best_before, takes)
