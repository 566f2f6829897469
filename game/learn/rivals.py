"""The gestures that there are to learn, how well a player's read, and which are taken for one another."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from itertools import combinations
from statistics import mean

from game.rules import EPIRUS_2, RuleSet
from vision.gestures import NO_GESTURE, SKILLS, THROWS
from vision.recognition.recogniser import Recogniser

ALL_GESTURES = (*SKILLS, *THROWS)
CONFUSED = 0.15
"""The mean chance that a take of either gesture gets of being the other. This is one take of six."""


def family_of(gesture: str, rules: RuleSet = EPIRUS_2) -> tuple[str, ...]:
    """A throw is only ever told from throws, so `rock` may look like a skill."""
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


def review(recogniser: Recogniser, gestures: Collection[str], rules: RuleSet = EPIRUS_2) -> Review:
    """Of these gestures, and of the pairs that one of them is in."""
    chances = defaultdict(list)
    skills = {*family_of(SKILLS[0], rules), *gestures}.difference(THROWS)
    for take in (*recogniser.held_out(skills), *recogniser.held_out(THROWS)):
        if take.gesture != NO_GESTURE:
            chances[take.gesture].append(take.chances)
    wanted = [gesture for gesture in gestures if gesture in chances]
    mistaken = {
        pair: mean(reading[other] for meant, other in (pair, pair[::-1]) for reading in chances[meant])
        for pair in combinations(chances, 2)
        if set(pair).intersection(wanted) and (pair[0] in THROWS) == (pair[1] in THROWS)
    }
    confused = [pair for pair, share in mistaken.items() if share >= CONFUSED]
    return Review(
        {gesture: mean(reading[gesture] for reading in chances[gesture]) for gesture in wanted},
        sorted(confused, key=mistaken.__getitem__, reverse=True),
    )
