"""How far a move is from each of one player's gestures: a linear discriminant, fitted to their takes.

The directions in which the takes of one gesture differ are shrunk, since they tell of the tracker's noise and
of the player's habits, and not of what was meant.
"""

from collections.abc import Sequence

import numpy as np

from vision.recognition.arrays import Array
from vision.recognition.network import Prediction

HANDS_WEIGHT = 0.5
"""The hands' shapes are judged apart from the whole move, so that a fault in one does not drown the other."""
SHRINKAGE = 0.5
OTHER_HAND = 1.4
"""Either hand may lead, but a mirror image counts as this much farther: it may be a pose of its own."""
LEAST_DISTANCE = 0.03


class PersonalSpace:
    def __init__(self, takes: Sequence[Sequence[Prediction]]) -> None:
        """`takes` has a list for each gesture, and none is empty."""
        self._moves = _View([np.array([take.embedding[0] for take in each]) for each in takes])
        self._hands = _View([np.array([take.hand_shapes[0] for take in each]) for each in takes])

    def distances(self, moves: Sequence[Prediction]) -> Array:
        """A row for each move and a column for each gesture. Unrelated poses are nearly 1 apart."""
        whole = self._moves.distances(np.array([move.embedding for move in moves]))
        hands = self._hands.distances(np.array([move.hand_shapes for move in moves]))
        both = whole ** (1 - HANDS_WEIGHT) * hands**HANDS_WEIGHT
        return np.minimum(both[:, 0], OTHER_HAND * both[:, 1])


class _View:
    def __init__(self, takes: Sequence[Array]) -> None:
        # A move may be like the mean of a gesture's takes, or like just one of them.
        anchors = [np.vstack([each, each.mean(axis=0)]) for each in takes]
        self._firsts = np.cumsum([0, *map(len, anchors[:-1])])
        self._anchors = np.concatenate(anchors)
        deviations = np.concatenate([each - each.mean(axis=0) for each in takes])
        variances, mixes = np.linalg.eigh(deviations @ deviations.T)
        real = variances > 1e-5
        variances, mixes = variances[real], mixes[:, real]
        floor = SHRINKAGE * variances.sum() / max(len(variances), 1)
        self._discounted = (mixes / np.sqrt(variances + floor)).T @ deviations
        self._anchors_discounted = self._anchors @ self._discounted.T

    def distances(self, points: Array) -> Array:
        rows = points.reshape(-1, points.shape[-1])
        squares = _squares(rows, self._anchors) - _squares(
            rows @ self._discounted.T, self._anchors_discounted
        )
        nearest = np.minimum.reduceat(squares, self._firsts, axis=1)
        return (np.sqrt(np.maximum(nearest, 0)) + LEAST_DISTANCE).reshape(*points.shape[:-1], -1)


def _squares(first: Array, second: Array) -> Array:
    return (first**2).sum(axis=1)[:, None] + np.einsum("ij,ij->i", second, second) - 2 * first @ second.T
