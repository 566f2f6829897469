"""Value iteration: each position's value is that of its matrix game, given the values of the next ones."""

from collections import deque
from collections.abc import Iterator
from itertools import compress

import numpy as np
from scipy import sparse

from game.bots.abstraction import SCOPES, mirrored
from game.bots.matrix import Floats, solve_games
from game.bots.tables import StrategyTable

SETTLED = 0.005
"""The most that a sweep's change could add up to over an endless match. Real ones are far shorter."""
MOST_COASTING = 400
FEW = 0.1
"""When no more than this share of the situations still move, they are settled among themselves first."""

Halves = list[tuple[int, int]]


def improve(table: StrategyTable) -> Iterator[float]:
    """Sweeps until the values settle, yielding each sweep's largest change.

    A sweep carries values back by only a round or so, and a match may last hundreds. So after each, the
    values coast: they follow the strategies just found, which costs little. Coasting can overshoot, and
    is cut whenever it seems to have; the last word is always a plain sweep's.
    """
    table.values = table.values.astype(float)
    return _settle(table, _halves(table))


def _settle(table: StrategyTable, halves: Halves) -> Iterator[float]:
    settled = SETTLED * (1 - SCOPES[table.mode].discount)
    coasting, least = 4.0, np.inf
    while True:
        changes, flow = _sweep(table, halves)
        change = float(changes.max())
        yield change
        if change < settled:
            return
        coasting = min(coasting * 1.5, MOST_COASTING) if change < least else max(coasting / 2, 1)
        least = min(change, least * 1.5)
        _coast(table, halves, flow, int(coasting))
        moving = list(compress(halves, changes >= settled))
        if len(moving) <= FEW * len(halves):
            deque(_settle(table, moving), maxlen=0)


def _halves(table: StrategyTable) -> Halves:
    """Each situation with its mirror image, whose values are the opposite: only one of them is solved."""
    pairs = (
        (index, table.situations[mirrored(each, table.mode)]) for each, index in table.situations.items()
    )
    return [(index, image) for index, image in pairs if index <= image]


def _store(table: StrategyTable, index: int, image: int, values: Floats) -> None:
    grid = SCOPES[table.mode].discount * values.reshape(table.values.shape[1:])
    if index == image:
        grid = (grid - grid.T) / 2
    table.values[index], table.values[image] = grid, -grid.T


def _sweep(table: StrategyTable, halves: Halves) -> tuple[Floats, sparse.csr_array]:
    before = table.values.copy()
    flows = []
    for index, image in halves:
        solved = solve_games(*table.games(index, table.every_ji))
        _store(table, index, image, solved.value)
        flows.append(_flow_from(table, index, solved.rows, solved.columns))
    changes = np.abs(table.values - before).max(axis=(1, 2))
    return changes[[index for index, _ in halves]], sparse.vstack(flows, format="csr")


def _flow_from(table: StrategyTable, situation: int, rows: Floats, columns: Floats) -> sparse.csr_array:
    """[position of the situation, any position]: the chance of going there, under these strategies."""
    span = table.branches(situation)
    row, column = np.divmod(table.cells[span], len(table.skills))
    chances = rows[:, row] * columns[:, column] * table.chances[span]
    taken = np.nonzero(chances)
    arrivals = table.arrivals(situation, table.every_ji)[taken]
    return sparse.csr_array((chances[taken], (taken[0], arrivals)), shape=(len(rows), table.values.size))


def _coast(table: StrategyTable, halves: Halves, flow: sparse.csr_array, rounds: int) -> None:
    indices, images = np.array(halves).T
    discount, values = SCOPES[table.mode].discount, table.values
    for _ in range(rounds):
        grids = discount * (flow @ values.ravel()).reshape(-1, *values.shape[1:])
        values[images] = -grids.transpose(0, 2, 1)
        values[indices] = grids
