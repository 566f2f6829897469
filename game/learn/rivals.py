"""The gestures that there are to learn, and which can be taken for one another."""

from collections.abc import Iterable
from itertools import combinations
from statistics import median

from game.storage.profiles import Profile
from vision.gestures import SKILLS, THROWS
from vision.recognition.recogniser import TOO_ALIKE, Recogniser

ALL_GESTURES = (*SKILLS, *THROWS)
TAKES_COMPARED = 3


def family_of(gesture: str) -> tuple[str, ...]:
    """A throw is only ever told from throws, so `rock` may look like a skill."""
    return THROWS if gesture in THROWS else SKILLS


def too_alike(profile: Profile, among: Iterable[str] = ALL_GESTURES) -> list[tuple[str, str]]:
    """The pairs of the player's gestures that cannot be told apart, with one at least `among` these."""
    recogniser, wanted = Recogniser(), set(among)
    newest = {g: profile.samples[g][-TAKES_COMPARED:] for g in ALL_GESTURES if g in profile.samples}
    return [
        (first, second)
        for first, second in combinations(newest, 2)
        if wanted & {first, second}
        and second in family_of(first)
        and median(recogniser.likeness(a, b) for a in newest[first] for b in newest[second]) >= TOO_ALIKE
    ]
