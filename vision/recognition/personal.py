"""One player's own model: their takes of each gesture, with the rule book's gestures and none as rivals.

Each gesture has a reach, fitted from takes that were held out. A move within it is that gesture, whatever the
network read. Beyond every reach the network's reading stands, unless the player has given that pose up.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from vision.gestures import NO_GESTURE
from vision.recognition.arrays import Array
from vision.recognition.network import SKILL_CLASSES, THROW_CLASSES, Prediction
from vision.recognition.personal_space import PersonalSpace

Takes = Mapping[str, Sequence[Prediction]]

FOLDS = 3
# A reach lies between the spread of a player's takes and the distance to the gesture's nearest rival.
REACH = 1.18
SPREAD_WEIGHT = 0.45
USUAL_SPREAD = 0.25
"""Counts as two more takes, and is all that is known with one take of each gesture."""
LEAST_SPREAD = 0.12
"""Takes in a row can be more alike than the moves of another day will be."""
UNSEEN_RIVAL, UNSEEN_RIVAL_PER_GESTURE = 0.5, 0.06
"""The fewer gestures a player has recorded, the nearer some other pose is assumed to be."""
BORROWED_REACH = 1.25
UNRECORDED_REACH = 0.6
"""Of a gesture that is known from moves alone: one correction must not swallow the gesture it was read as."""
POORLY_SEEN_REACH = 1.45
"""Of an odd pose. Without the body or a hand, a move is farther from all its takes."""
NEAR_MISS = 1.6
"""In reaches. The network takes odd poses for no gesture, so this near to one it cannot vouch for a pass."""
EDGE_SHARPNESS = 20
CHOICE_SHARPNESS = 30
RARE_READING = 0.02
# A gesture's claim on one of the network's readings grows with the share of its takes that got it, up to
# the rule book's own claim of 1.
STRAY = 0.001
"""The claim if none of them did."""
STRAY_OF_ODD_POSE = 0.5
"""The same where the network has no settled opinion of the pose."""
INHERITED, SETTLED_HABIT = 1e4, 0.8
"""After a swap a gesture has another's rule-book pose, and the network knows that pose from every side."""
LIKE_THE_BOOK = 0.1
"""From this chance on, as the network reads it, a pose is the rule book's in the player's own style."""
DOUBT_PER_ODD_POSE = 0.3
"""A badly tracked odd pose gets any reading, so with many of them the network must be surer."""


@dataclass(frozen=True, slots=True)
class HeldOut:
    """A take, as it is read by a model that was fitted without it."""

    gesture: str
    chances: Mapping[str, float]
    margins: Mapping[str, float]
    """How many times as far it is from each of the player's gestures as from its own."""


class PersonalModel:
    def __init__(
        self, takes: Takes, moves: Takes, *, thrown: bool, own: Collection[str], borrowed: Collection[str]
    ) -> None:
        """`takes` say how a gesture is made, and `moves` only add ways to it. Not both are empty.

        The player has given up the rule book's pose of each of `own`, and `borrowed` are another's takes.
        """
        self._thrown = thrown
        self._book = THROW_CLASSES if thrown else SKILL_CLASSES
        self._gestures = list(dict.fromkeys([*takes, *moves]))
        self._classes = list(dict.fromkeys([*self._book, *self._gestures]))
        self._examples = [[*takes.get(name, ()), *moves.get(name, ())] for name in self._gestures]
        self._space = PersonalSpace(self._examples)
        self._held_out = _held_out_distances(self._examples)
        self._spread = _spread(self._held_out)
        rivals = np.maximum(_rivals(self._held_out), self._spread)
        self._reaches = REACH * self._spread**SPREAD_WEIGHT * rivals ** (1 - SPREAD_WEIGHT)
        self._reaches[[name in borrowed for name in self._gestures]] *= BORROWED_REACH
        self._reaches[[name not in takes for name in self._gestures]] *= UNRECORDED_REACH
        self._habits = np.array([self._read(each).mean(axis=0) for each in self._examples]).T
        """By the network's reading, how often each gesture got it."""
        unlike = {name for name, each in takes.items() if name != NO_GESTURE and self._is_unlike(name, each)}
        self._odd = np.array([name in unlike for name in self._gestures])
        oddness = (1 - self._habits[:-1].max(axis=0)) * self._odd
        self._given_up = np.array(
            [name in unlike and (name in own or self._is_taken(name)) for name in self._book]
        )
        self._unrecorded = np.array([name not in takes and name != NO_GESTURE for name in self._book])
        self._strays = np.where(self._unrecorded[:, None], STRAY + STRAY_OF_ODD_POSE * oddness, 1)
        self._doubt = DOUBT_PER_ODD_POSE * oddness.sum()

    def chances(self, move: Prediction, poorly_seen: bool) -> dict[str, float]:
        stretch = np.where(self._odd & poorly_seen, POORLY_SEEN_REACH, 1)
        return self._chances(move, self._space.distances([move])[0], self._habits, stretch * self._reaches)

    def held_out(self) -> list[HeldOut]:
        """An only take is given the benefit of the doubt: a second one would have been very like it."""
        found = []
        for place, (examples, rows) in enumerate(zip(self._examples, self._held_out, strict=True)):
            for number, (take, distances) in enumerate(zip(examples, rows, strict=True)):
                habits = self._habits.copy()
                habits[:, place] = self._read([*examples[:number], *examples[number + 1 :]] or [take]).mean(0)
                known = np.nan_to_num(distances, posinf=LEAST_SPREAD)
                margins = dict(zip(self._gestures, (known / known[place]).tolist(), strict=True))
                chances = self._chances(take, known, habits, self._reaches)
                found.append(HeldOut(self._gestures[place], chances, margins))
        return found

    def _chances(self, move: Prediction, distances: Array, habits: Array, reaches: Array) -> dict[str, float]:
        distances = distances.astype(float)
        inherited = INHERITED * self._given_up[:, None] * (habits > SETTLED_HABIT)
        claims = (self._strays + habits**2 + inherited) * (reaches / distances) ** EDGE_SHARPNESS
        odds = claims.max(axis=1)
        choice = np.sqrt(RARE_READING + habits) * (distances.min() / distances) ** CHOICE_SHARPNESS
        [read] = self._read([move])
        unclaimed = read / (1 + odds)
        trust = np.where(self._unrecorded, read**self._doubt, ~self._given_up)
        trust[-1] /= 1 + (NEAR_MISS * (reaches / distances)[self._odd].max(initial=0)) ** EDGE_SHARPNESS
        # What is neither claimed nor trusted is spread over everything, which makes the reading unsure.
        chances = np.full(len(self._classes), unclaimed @ (1 - trust) / len(self._classes))
        chances[: len(read)] += unclaimed * trust
        own = [self._classes.index(name) for name in self._gestures]
        chances[own] += (unclaimed * odds) @ (choice / choice.sum(axis=1, keepdims=True))
        return dict(zip(self._classes, chances.tolist(), strict=True))

    def _is_unlike(self, gesture: str, takes: Sequence[Prediction]) -> bool:
        """Unlike the rule book's pose. One take that the network misread is too little to tell."""
        if gesture not in self._book:
            return True
        chance = self._read(takes)[:, self._book.index(gesture)].mean()
        return chance < LIKE_THE_BOOK and (len(takes) > 1 or self._is_taken(gesture))

    def _is_taken(self, gesture: str) -> bool:
        """Whether some gesture of the player's has this one's rule-book pose."""
        return self._habits[self._book.index(gesture)].max() > 0.5

    def _read(self, moves: Sequence[Prediction]) -> Array:
        return np.array([move.throws if self._thrown else move.skills for move in moves])


def _held_out_distances(examples: Sequence[Sequence[Prediction]]) -> list[Array]:
    """For each gesture, from each take to every gesture. An only take is infinitely far from its own."""
    found = [np.zeros((len(each), len(examples))) for each in examples]
    for fold in range(min(FOLDS, max(map(len, examples)))):
        kept = [[take for n, take in enumerate(each) if n % FOLDS != fold] or each for each in examples]
        left_out = [each[fold::FOLDS] for each in examples]
        distances = PersonalSpace(kept).distances([take for each in left_out for take in each])
        for rows, part in zip(found, np.split(distances, np.cumsum(list(map(len, left_out)))), strict=False):
            rows[fold::FOLDS] = part
    for place, rows in enumerate(found):
        if len(rows) == 1:
            rows[0, place] = np.inf
    return found


def _spread(held_out: Sequence[Array]) -> float:
    """How far a take usually is from the others of its gesture."""
    own = np.concatenate([[USUAL_SPREAD] * 2, *(rows[:, place] for place, rows in enumerate(held_out))])
    return max(_geometric_mean(own[np.isfinite(own)]), LEAST_SPREAD)


def _rivals(held_out: Sequence[Array]) -> Array:
    """How far each gesture's takes usually are from the nearest other gesture."""
    unseen = UNSEEN_RIVAL + UNSEEN_RIVAL_PER_GESTURE * len(held_out)
    others = (np.delete(rows, place, axis=1) for place, rows in enumerate(held_out))
    return np.array([_geometric_mean(rows.min(axis=1, initial=unseen)) for rows in others])


def _geometric_mean(values: Array) -> float:
    return float(np.exp(np.log(values).mean()))
