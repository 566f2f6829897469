"""Which moves of a match refine a profile. The recogniser bounds what they can change."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.learn.flaws import flaw_in_window
from game.storage.profiles import Profile
from vision.gestures import NO_GESTURE
from vision.window import MoveWindow

CLEAR_MOVE = 0.95
"""More than earlier moves can lift a doubtful reading to, so learning never feeds on itself."""
MOVES_PER_MATCH = 2
"""Of each gesture, so that one bad evening does not replace all that was learnt."""


class SeenMove(NamedTuple):
    window: MoveWindow
    scores: Mapping[str, float]


def refined(profile: Profile, moves: Sequence[SeenMove]) -> Profile:
    """`moves` are those of one match that stood as they were read."""
    taken = Counter[str]()
    for window, scores in moves if profile.learns else ():
        gesture = max(scores, key=scores.__getitem__, default=NO_GESTURE)
        clear = gesture != NO_GESTURE and scores[gesture] >= CLEAR_MOVE and not flaw_in_window(window)
        if clear and taken[gesture] < MOVES_PER_MATCH:
            taken[gesture] += 1
            profile = profile.adding_played(gesture, window)
    return profile
