"""Which of a song's moves become takes in the player's profile.

The chart says what was asked, and not what was made. So a miss is believed only if it cannot well be a slip.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from game.learn.flaws import hands_hang
from game.songs.scoring import Judgement
from game.storage.profiles import SAMPLES_KEPT, Profile
from vision.window import MoveWindow

Takes = Mapping[str, Sequence[MoveWindow]]

TAKES_A_SONG = 3
"""Of each gesture. One day's light and seat must not fill the profile."""
NEAR_MISS = 0.2
"""The chance that a miss must have been given of being what was asked."""


def takes_from(judgements: Iterable[Judgement], profile: Profile) -> Takes:
    """Returns the moves to keep, by gesture."""
    tries: dict[str, list[Judgement]] = defaultdict(list)
    for each in judgements:
        if each.window and not each.flaw and not hands_hang(each.window):
            tries[each.asked].append(each)
    takes = {}
    for gesture, moves in tries.items():
        near = [each for each in moves if not each.hit and each.reading.scores.get(gesture, 0) >= NEAR_MISS]
        room = max(0, SAMPLES_KEPT - len(profile.samples.get(gesture, ())) - len(near))
        hits = [each for each in moves if each.hit][:room]
        if kept := [each.window for each in (*near, *hits)[:TAKES_A_SONG] if each.window]:
            takes[gesture] = kept
    return takes


def with_takes(profile: Profile, takes: Takes) -> Profile:
    for gesture, windows in takes.items():
        profile = profile.adding(gesture, windows)
    return profile
