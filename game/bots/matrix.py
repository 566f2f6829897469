"""Zero-sum matrix games, solved many at a time by the simplex method.

A sweep of the solver has some 350,000 small games, which SciPy's HiGHS takes one by one and far more slowly.
Solving them here also keeps SciPy out of the game. Tests and a benchmark check this against HiGHS.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

TOLERANCE = 1e-6
"""The most that either side could gain by leaving a solution."""
TREMBLE = 2e-5
"""Each side expects the other to slip this often. Of equally safe moves, that picks the ones that punish."""

_LIFT = 3.0  # Makes every payoff from −2 up positive, as the linear programme needs.
_SMALLEST_GAIN = 1e-10
_SMALLEST_PIVOT = 1e-9
_SLACK = 1e-10
_SMALLEST_WEIGHT = 1e-8
_MOST_PIVOTS = 100
_SHAKES = (1e-8, 1e-7, 1e-7, 4e-7, 4e-7, 4e-7)


class Solution(NamedTuple):
    value: Floats
    """To the row player."""
    rows: Floats
    columns: Floats


def equilibrium(payoffs: Floats) -> Solution:
    rows, columns = payoffs.shape
    solved = equilibria(payoffs[None], np.ones((1, rows), bool), np.ones((1, columns), bool))
    return Solution(*(part[0] for part in solved))


def equilibria(payoffs: Floats, rows: Flags, columns: Flags) -> Solution:
    """Solutions to play by: as `solve_games`, but with a tremble."""
    against_slips = payoffs.mean(axis=2, keepdims=True, where=columns[:, None, :])
    slipping = payoffs.mean(axis=1, keepdims=True, where=rows[:, :, None])
    return solve_games(payoffs + TREMBLE * (against_slips + slipping), rows, columns)


def solve_games(payoffs: Floats, rows: Flags, columns: Flags) -> Solution:
    """`payoffs[game, row, column]` goes to the row player. The flags say which moves each game has."""
    solved = _simplex(payoffs, rows, columns)
    # Many equal payoffs can send the method round in circles. A slight shake makes them unequal.
    for seed, size in enumerate(_SHAKES):
        failed = ~(_gaps(payoffs, rows, columns, solved) <= TOLERANCE)
        if not failed.any():
            break
        shake = size * np.random.default_rng(seed).uniform(-1, 1, payoffs.shape[1:])
        again = _simplex(payoffs[failed] + shake, rows[failed], columns[failed])
        for part, mended in zip(solved, again, strict=True):
            part[failed] = mended
    else:
        raise ArithmeticError("the simplex method did not settle")
    return solved


def _gaps(payoffs: Floats, rows: Flags, columns: Flags, solved: Solution) -> Floats:
    """What best replies would gain from both sides together."""
    most = (payoffs @ solved.columns[:, :, None])[:, :, 0].max(axis=1, where=rows, initial=-np.inf)
    least = (solved.rows[:, None, :] @ payoffs)[:, 0].min(axis=1, where=columns, initial=np.inf)
    return np.maximum(most, solved.value) - np.minimum(least, solved.value)


def _simplex(payoffs: Floats, rows: Flags, columns: Flags) -> Solution:
    count, height, width = payoffs.shape
    tableau = np.zeros((count, height + 1, width + 1))
    tableau[:, :-1, :-1] = (payoffs + _LIFT) * (rows[:, :, None] & columns[:, None, :])
    tableau[:, :-1, -1] = 1
    tableau[:, -1, :-1] = -1.0 * columns
    # Each line of a tableau stands for a move: the rows' moves are numbered first, then the columns'.
    row_moves = np.tile(np.arange(height), (count, 1))
    column_moves = np.tile(height + np.arange(width), (count, 1))
    games = np.arange(count)[:, None]
    weights = np.zeros((count, height + width))
    with np.errstate(all="ignore"):  # A run that goes astray is caught by its gap.
        _optimise(tableau, row_moves, column_moves)
        weights[games, column_moves] = tableau[:, -1, :-1] * (column_moves < height)
        weights[games, row_moves] = tableau[:, :-1, -1] * (row_moves >= height)
        value = 1 / tableau[:, -1, -1] - _LIFT
        return Solution(value, _shares(weights[:, :height] * rows), _shares(weights[:, height:] * columns))


def _shares(weights: Floats) -> Floats:
    weights = np.where(weights > _SMALLEST_WEIGHT, weights, 0)
    return weights / weights.sum(axis=1, keepdims=True)


def _optimise(tableau: Floats, row_moves: NDArray[np.int_], column_moves: NDArray[np.int_]) -> None:
    unsolved, working = np.arange(len(tableau)), tableau
    for _ in range(_MOST_PIVOTS):
        gains = working[:, -1, :-1]
        going = gains.min(axis=1) < -_SMALLEST_GAIN
        if not going.all():
            tableau[unsolved[~going]] = working[~going]
            unsolved, working = unsolved[going], working[going]
        if not len(unsolved):
            return
        row, column = _pivot(working)
        leaving = row_moves[unsolved, row]
        row_moves[unsolved, row] = column_moves[unsolved, column]
        column_moves[unsolved, column] = leaving


def _pivot(tableau: Floats) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    games = np.arange(len(tableau))
    column = tableau[:, -1, :-1].argmin(axis=1)
    entering = tableau[games, :, column]
    steps, bounds = entering[:, :-1], np.maximum(tableau[:, :-1, -1], 0)
    # Harris's rule: of the rows that are about as tight as any, the largest pivot loses the least precision.
    reach = np.where(steps > _SMALLEST_PIVOT, (bounds + _SLACK) / steps, np.inf).min(axis=1, keepdims=True)
    row = (steps * (bounds <= steps * reach)).argmax(axis=1)
    pivot = entering[games, row]

    tableau[games, :, column] = 0
    tableau[games, row, column] = 1
    pivot_row = tableau[games, row] / pivot[:, None]
    tableau -= entering[:, :, None] * pivot_row[:, None, :]
    tableau[games, row] = pivot_row
    return row, column
