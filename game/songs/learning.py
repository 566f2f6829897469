"""Which of a song's moves become takes in the player's profile.

The chart says what was asked, and not what was made. So a miss is believed only if it cannot well be a slip.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.camera.recognisers import recogniser_of
from game.learn.calibration import TAKES
from game.learn.flaws import hands_hang
from game.learn.rivals import family_of
from game.rules import RuleSet
from game.songs.scoring import Judgement
from game.storage.profiles import SAMPLES_KEPT, Profile
from vision.recognition.reading import Reading
from vision.recognition.recogniser import Recogniser
from vision.window import MoveWindow

Takes = Mapping[str, Sequence[MoveWindow]]

TAKES_A_SONG = 4
"""Of each gesture. One day's light and seat must not fill the profile."""
BROAD = 20
"""A gesture with fewer takes than calibration asks for claims too much around it, unless the profile has this
many gestures to hold it in."""
NEAR_MISS = 0.1
"""The chance that a lone miss must have been given of being what was asked. Lower lets more slips in."""
HABIT, HABIT_MISSES = 0.002, 2
"""The same for misses that were read as no other gesture, if there are this many and they are most tries."""


class _Try(NamedTuple):
    window: MoveWindow
    reading: Reading
    """At the first look, since a take holds only the move window."""


def takes_from(
    judgements: Iterable[Judgement], profile: Profile, recogniser: Recogniser, rules: RuleSet
) -> Takes:
    """Returns the moves to keep, by gesture. `recogniser` is the profile's."""
    tries: dict[str, list[_Try]] = defaultdict(list)
    for each in judgements:
        if each.window and not each.flaw and not hands_hang(each.window):
            window = replace(each.window, later=()) if each.window.later else each.window
            reading = recogniser.read(window, family_of(each.asked, rules))
            if reading.doubt != "late":
                tries[each.asked].append(_Try(each.window, reading))
    hits = {gesture: _hits(gesture, moves, profile) for gesture, moves in tries.items()}
    misses = {gesture: _believable_misses(gesture, moves) for gesture, moves in tries.items()}
    # What the player makes for another gesture is a slip here, however like this one the network finds it.
    taught = recogniser_of(with_takes(profile, hits)) if any(misses.values()) else recogniser
    takes = {}
    for gesture, windows in misses.items():
        own = [
            each
            for each in windows
            if not _is_another(gesture, taught.read(each, family_of(gesture, rules)), hits, profile)
        ]
        if kept := [*own, *hits[gesture]][:TAKES_A_SONG]:
            takes[gesture] = kept
    broad = len({*takes, *profile.samples}) >= BROAD
    return {
        name: kept for name, kept in takes.items() if broad or name in profile.samples or len(kept) >= TAKES
    }


def with_takes(profile: Profile, takes: Takes) -> Profile:
    for gesture, windows in takes.items():
        if windows:
            profile = profile.adding(gesture, windows)
    return profile


def _hits(gesture: str, tries: Sequence[_Try], profile: Profile) -> list[MoveWindow]:
    """They only fill free places: what is read well already is no reason to drop an older take."""
    room = max(0, SAMPLES_KEPT - len(profile.samples.get(gesture, ())))
    return [each.window for each in tries if each.reading.gesture == gesture][: min(room, TAKES_A_SONG)]


def _believable_misses(gesture: str, tries: Sequence[_Try]) -> list[MoveWindow]:
    misses = [each for each in tries if each.reading.gesture != gesture]
    unread = [each for each in misses if each.reading.gesture is None and _chance(gesture, each) >= HABIT]
    habit = unread if len(unread) >= HABIT_MISSES and 2 * len(unread) >= len(tries) else []
    return [each.window for each in misses if each in habit or _chance(gesture, each) >= NEAR_MISS]


def _chance(gesture: str, one: _Try) -> float:
    return one.reading.scores.get(gesture, 0.0)


def _is_another(gesture: str, reading: Reading, hits: Takes, profile: Profile) -> bool:
    other = reading.gesture
    return other not in (None, gesture) and bool(hits.get(str(other)) or other in profile.samples)
