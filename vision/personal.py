"""Moves a reading towards one player's own way of making each gesture.

The network still reads the move. Whatever it read is then shared out among the player's gestures: by how
often it read their samples as that, and by how like those samples the move is.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from vision.arrays import Array
from vision.network import Impression

# Chosen on held-out studio performers: see `models.training.evaluate`.
POSTURE_SPREAD = 2.2
TRAITS_SPREAD = 0.45
SHARPNESS = 3.0
USUAL_DISTANCE = 1.6
STRAY = 0.02
"""The chance that the network reads a player's gesture as something that it never read their samples as."""
BOOK_WAY = 0.05
"""What is left to the rule book's way of a calibrated gesture, unless the player gave it to another."""


def distance(first: Impression, second: Impression) -> float:
    """About 1 between two takes of one gesture. Either hand may lead."""
    return float(_distances(first, [second])[0])


def _distances(move: Impression, samples: Sequence[Impression]) -> Array:
    postures = np.array([sample.posture for sample in samples])
    traits = np.array([sample.traits for sample in samples])
    cosines = (
        traits @ move.traits[0] / (np.linalg.norm(traits, axis=-1) * np.linalg.norm(move.traits[0]) + 1e-9)
    )
    apart = np.linalg.norm(postures - move.posture[0], axis=-1)
    return (apart / POSTURE_SPREAD + np.sqrt(np.maximum(1 - cosines, 0)) / TRAITS_SPREAD).min(axis=-1) / 2


def personal_chances(move: Impression, head: str, samples: Mapping[int, Sequence[Impression]]) -> Array:
    """`head` names the probabilities to move, and `samples` holds the player's takes by their place in it."""
    chances: Array = getattr(move, head)
    claims = np.zeros((len(chances), len(chances)))
    habits = np.zeros_like(claims)
    for meant, takes in samples.items():
        read_as = np.array([getattr(take, head) for take in takes])
        nearness = np.exp(SHARPNESS * (USUAL_DISTANCE**2 - _distances(move, takes) ** 2))
        habits[:, meant] = read_as.mean(axis=0)
        claims[:, meant] = (nearness[:, None] * (read_as + STRAY)).max(axis=0)
    np.fill_diagonal(habits, 0)
    by_the_book = np.ones(len(chances))
    # There is no one way to make no gesture, so samples of it take nothing from the network's idea of it.
    calibrated = [meant for meant in samples if meant != len(chances) - 1]
    by_the_book[calibrated] = BOOK_WAY * (1 - habits[calibrated].max(axis=1)) ** 4
    claims += np.diag(by_the_book)
    return chances @ (claims / claims.sum(axis=1, keepdims=True))
