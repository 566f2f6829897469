"""Where play goes among some situations once both sides' mixtures are fixed."""

from collections.abc import Iterable, Sequence

import numpy as np

from game.bots.matrix import Floats
from game.bots.tables import StrategyTable

LARGEST_DENSE = 1400
"""Positions. Up to here exact elimination is affordable, which matters where a player can stall."""
MOST_ROUNDS = 250
SQUARE_PER_ROUND = 4000
"""Adding up round by round is tried first, for about as long as elimination would take."""


class Flow:
    """The positions are those of `stage` in order. Steps that leave them lead to values that are final."""

    def __init__(
        self,
        table: StrategyTable,
        stage: Sequence[int],
        mixtures: Iterable[tuple[Floats, Floats]],
        *,
        with_images: bool,
    ) -> None:
        """Gathers the steps. `with_images` counts one to a mirror image as one to its original, negated."""
        side, area = table.scope.most_ji + 1, table.values[0].size
        slots = np.full(len(table.values), -1)
        if with_images:
            slots[table.images[list(stage)]] = range(len(stage))
        turned = slots >= 0
        slots[list(stage)], turned[list(stage)] = range(len(stage)), False
        transposed = np.arange(area).reshape(side, side).T.ravel()
        steps = []
        for slot, (situation, (rows, columns)) in enumerate(zip(stage, mixtures, strict=True)):
            places, arrivals, chances = table.flow(situation, rows, columns)
            inside = slots[arrivals // area] >= 0
            reached, place = np.divmod(arrivals[inside], area)
            targets = slots[reached] * area + np.where(turned[reached], transposed[place], place)
            signed = np.where(turned[reached], -chances[inside], chances[inside])
            steps.append((slot * area + places[inside], targets, signed))
        self._sources, self._targets, self._chances = map(np.concatenate, zip(*steps, strict=True))

    def accumulated(self, gains: Floats, discounts: Floats, tolerance: float) -> Floats:
        """Returns what each position's `gains`, had on every visit, add up to over the rest of the match."""
        size, sources, targets = len(gains), self._sources, self._targets
        weights = self._chances * discounts[sources]
        stays = sources == targets
        leaving = 1 - np.bincount(sources[stays], weights[stays], size)
        onward = np.where(stays, 0, weights) / leaving[sources]
        total = step = gains / leaving
        for _ in range(MOST_ROUNDS if size > LARGEST_DENSE else size**2 // SQUARE_PER_ROUND):
            step = np.bincount(sources, onward * step[targets], size).astype(float, copy=False)
            total = total + step
            if np.abs(step).max() < tolerance:
                return total
        if size > LARGEST_DENSE:
            return total
        matrix = np.bincount(sources * size + targets, weights, size * size).reshape(size, size)
        return np.linalg.solve(np.eye(size) - matrix, gains).astype(float, copy=False)
