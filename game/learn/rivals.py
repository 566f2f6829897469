"""The gestures that there are to learn, how well a player's read, and which are taken for one another."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from itertools import combinations
from statistics import geometric_mean, mean

from game.rules import RuleSet
from vision.gestures import NO_GESTURE, SKILLS, THROWS
from vision.recognition.personal import HeldOut
from vision.recognition.recogniser import Recogniser

ALL_GESTURES = (*SKILLS, *THROWS)
CONFUSED = 0.05
"""The mean chance that a take of either gesture gets of being the other."""
NARROW_MARGIN = 1.33
"""One badly tracked take can be read as anything, so the pair's takes must also lie this close as a whole."""


def family_of(gesture: str, rules: RuleSet) -> tuple[str, ...]:
    """Returns the gestures that this one is told from. `rock` meets only throws, so may be like a skill."""
    if gesture in THROWS:
        return THROWS
    return tuple(
        dict.fromkeys(
            name for name in (*SKILLS, *rules.gestures(rules.skills), gesture) if name != NO_GESTURE
        )
    )


@dataclass(frozen=True, slots=True)
class Review:
    """Each take is read by a model that was fitted without it, as a move in play will be."""

    clearness: dict[str, float]
    """By gesture, the mean chance that its takes were given of being it."""
    too_alike: list[tuple[str, str]]
    """The most confused pair first."""


def review(recogniser: Recogniser, gestures: Collection[str], rules: RuleSet) -> Review:
    """Reviews these gestures, and the pairs that one of them is in."""
    takes: dict[str, list[HeldOut]] = defaultdict(list)
    skills = {*family_of(SKILLS[0], rules), *gestures}.difference(THROWS)
    for take in (*recogniser.held_out(skills), *recogniser.held_out(THROWS)):
        if take.gesture != NO_GESTURE:
            takes[take.gesture].append(take)
    wanted, margins = [gesture for gesture in gestures if gesture in takes], {}
    for pair in combinations(takes, 2):
        if set(pair).intersection(wanted) and (pair[0] in THROWS) == (pair[1] in THROWS):
            crossed = [(take, other) for meant, other in (pair, pair[::-1]) for take in takes[meant]]
            if mean(take.chances[other] for take, other in crossed) >= CONFUSED:
                margins[pair] = geometric_mean(take.margins[other] for take, other in crossed)
    return Review(
        {gesture: mean(take.chances[gesture] for take in takes[gesture]) for gesture in wanted},
        [pair for pair in sorted(margins, key=margins.__getitem__) if margins[pair] < NARROW_MARGIN],
    )
