"""Zero-sum matrix games, solved many at a time by the simplex method.

A sweep of the solver has some 50,000 small games, which SciPy's HiGHS takes one by one and far more
slowly. Solving them here also keeps SciPy out of the game. Tests and the benchmark check this against HiGHS.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

_LIFT = 3.0  # Makes every payoff from −2 up positive, as the linear programme needs.
_SMALLEST_GAIN = 1e-10
_SMALLEST_PIVOT = 1e-9
_TIE_BREAK = 1e-11  # Unequal bounds keep the method from circling among equal corners.
_MOST_PIVOTS = 500


class Solution(NamedTuple):
    value: Floats
    """To the row player."""
    rows: Floats
    columns: Floats


def solve_game(payoffs: Floats) -> Solution:
    rows, columns = payoffs.shape
    solved = solve_games(payoffs[None], np.ones((1, rows), bool), np.ones((1, columns), bool))
    return Solution(*(part[0] for part in solved))


def solve_games(payoffs: Floats, rows: Flags, columns: Flags) -> Solution:
    """`payoffs[game, row, column]` goes to the row player. The flags say which moves each game has."""
    count, height, width = payoffs.shape
    tableau = np.zeros((count, height + 1, width + 1))
    tableau[:, :-1, :-1] = (payoffs + _LIFT) * (rows[:, :, None] & columns[:, None, :])
    tableau[:, :-1, -1] = 1 + _TIE_BREAK * np.arange(height)
    tableau[:, -1, :-1] = -1.0 * columns
    # Each line of a tableau stands for a move: the rows' moves are numbered first, then the columns'.
    row_moves = np.tile(np.arange(height), (count, 1))
    column_moves = np.tile(height + np.arange(width), (count, 1))
    _optimise(tableau, row_moves, column_moves)

    weights = np.zeros((count, height + width))
    np.put_along_axis(weights, column_moves, tableau[:, -1, :-1] * (column_moves < height), axis=1)
    np.put_along_axis(weights, row_moves, tableau[:, :-1, -1] * (row_moves >= height), axis=1)
    return Solution(
        1 / tableau[:, -1, -1] - _LIFT, _shares(weights[:, :height]), _shares(weights[:, height:])
    )


def _shares(weights: Floats) -> Floats:
    weights = np.where(weights > _SMALLEST_PIVOT, weights, 0)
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
    raise ArithmeticError("the simplex method did not settle")


def _pivot(tableau: Floats) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    games = np.arange(len(tableau))
    column = tableau[:, -1, :-1].argmin(axis=1)
    entering = tableau[games, :, column]
    usable = entering[:, :-1] > _SMALLEST_PIVOT
    room = np.divide(tableau[:, :-1, -1], entering[:, :-1], out=np.full(usable.shape, np.inf), where=usable)
    row = room.argmin(axis=1)
    pivot = entering[games, row]

    tableau[games, :, column] = 0
    tableau[games, row, column] = 1
    pivot_row = tableau[games, row] / pivot[:, None]
    tableau -= entering[:, :, None] * pivot_row[:, None, :]
    tableau[games, row] = pivot_row
    return row, column
