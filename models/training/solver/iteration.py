"""Value iteration: each position's value is that of its matrix game, given the values of the next ones."""

from collections.abc import Iterator

import numpy as np
from scipy import sparse

from game.bots.abstraction import SCOPES, mirrored
from game.bots.matrix import Floats, solve_games
from game.bots.tables import Table

SETTLED = 0.005
"""The most that a sweep's change could add up to over an endless match. Real ones are far shorter."""
MOST_COASTING = 400


def improve(table: Table) -> Iterator[float]:
    """Sweeps until the values settle, yielding each sweep's largest change.

    A sweep carries values back by only a round or so, and a match may last hundreds. So after each, the
    values coast: they follow the strategies just found, which costs little. Coasting can overshoot, and
    is cut whenever it seems to have; the last word is always a plain sweep's.
    """
    table.values = table.values.astype(float)
    coasting, least = 4.0, np.inf
    while True:
        change, flow = _sweep(table)
        yield change
        if change < SETTLED * (1 - SCOPES[table.mode].discount):
            return
        coasting = min(coasting * 1.5, MOST_COASTING) if change < least else max(coasting / 2, 1)
        least = min(change, least * 1.5)
        _coast(table, flow, int(coasting))


def _halves(table: Table) -> list[tuple[int, int]]:
    """Each situation with its mirror image, whose values are the opposite: only one of them is solved."""
    pairs = (
        (index, table.situations[mirrored(each, table.mode)]) for each, index in table.situations.items()
    )
    return [(index, image) for index, image in pairs if index <= image]


def _store(table: Table, index: int, image: int, values: Floats) -> None:
    grid = SCOPES[table.mode].discount * values.reshape(table.values.shape[1:])
    if index == image:
        grid = (grid - grid.T) / 2
    table.values[index], table.values[image] = grid, -grid.T


def _sweep(table: Table) -> tuple[float, sparse.csr_array]:
    before = table.values.copy()
    flows = []
    for index, image in _halves(table):
        solved = solve_games(*table.games(index, table.every_ji))
        _store(table, index, image, solved.value)
        flows.append(flow_from(table, index, solved.rows, solved.columns))
    return float(np.abs(table.values - before).max()), sparse.vstack(flows, format="csr")


def flow_from(table: Table, situation: int, rows: Floats, columns: Floats) -> sparse.csr_array:
    """[position of the situation, any position]: the chance of going there, under these strategies."""
    span = table.branches(situation)
    row, column = np.divmod(table.cells[span], len(table.skills))
    chances = rows[:, row] * columns[:, column] * table.chances[span]
    taken = np.nonzero(chances)
    arrivals = table.arrivals(situation, table.every_ji)[taken]
    return sparse.csr_array((chances[taken], (taken[0], arrivals)), shape=(len(rows), table.values.size))


def _coast(table: Table, flow: sparse.csr_array, rounds: int) -> None:
    indices, images = np.array(_halves(table)).T
    discount, values = SCOPES[table.mode].discount, table.values
    for _ in range(rounds):
        grids = discount * (flow @ values.ravel()).reshape(-1, *values.shape[1:])
        values[images] = -grids.transpose(0, 2, 1)
        values[indices] = grids
