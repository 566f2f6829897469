"""Moves a reading towards one player's own way of making each gesture.

The network still reads the move. Whatever it read is then shared out among the player's gestures: by how
often it read their samples as that, and by how like those samples the move is.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from vision.recognition.arrays import Array
from vision.recognition.network import Prediction

# Chosen on studio performers that the network was not trained on. Two takes of a gesture lie about 0.3 apart.
REACH = 0.6
"""At this distance a sample has as much claim on a move as the rule book has."""
SHARPNESS = 10
HABIT_POWER = 0.65
"""Below 1, since a reading that was a close second in the sample may come first in play."""
UNSAMPLED_POWER = 4
"""A gesture that has no sample to speak for it gives way only to a sample that was itself read as it."""
STRAY = 0.002
"""The chance that the network reads a player's gesture as something that it never read their samples as."""
BOOK_WAY = 0.01
"""What is left to the rule book's way of a calibrated gesture, unless the player gave it to another."""


def likeness(first: Prediction, second: Prediction) -> float:
    """Near 1 only if the two are read alike and also look alike."""
    overlap = min(np.sqrt(first.skills * second.skills).sum(), np.sqrt(first.throws * second.throws).sum())
    nearness = _nearness(first, [second])[0]
    return float(overlap * nearness / (1 + nearness))


def personal_chances(move: Prediction, head: str, samples: Mapping[int, Sequence[Prediction]]) -> Array:
    """`head` names the probabilities to move, and `samples` holds the player's takes by their place in it."""
    chances: Array = getattr(move, head)
    claims = np.zeros((len(chances), len(chances)))
    habits = np.zeros_like(claims)
    no_gesture = len(chances) - 1
    unsampled = [place not in samples and place != no_gesture for place in range(len(chances))]
    for meant, takes in samples.items():
        read_as = np.array([getattr(take, head) for take in takes])
        habits[:, meant] = read_as.mean(axis=0)
        excuses = np.where(unsampled, read_as**UNSAMPLED_POWER, read_as**HABIT_POWER + STRAY)
        claims[:, meant] = (_nearness(move, takes)[:, None] * excuses).max(axis=0)
    np.fill_diagonal(habits, 0)
    by_the_book = np.ones(len(chances))
    # There is no one way to make no gesture, so samples of it take nothing from the network's idea of it.
    calibrated = [meant for meant in samples if meant != no_gesture]
    by_the_book[calibrated] = BOOK_WAY * (1 - habits[calibrated].max(axis=1)) ** 4
    claims += np.diag(by_the_book)
    return chances @ (claims / claims.sum(axis=1, keepdims=True))


def _nearness(move: Prediction, samples: Sequence[Prediction]) -> Array:
    """Either hand may lead, so a sample counts as it was made or mirrored, whichever is nearer."""
    cosines = (np.array([sample.embedding for sample in samples], float) @ move.embedding[0]).max(axis=-1)
    distances = np.sqrt(np.maximum(1 - cosines, 0))
    return (REACH / (distances + 0.015)) ** SHARPNESS
