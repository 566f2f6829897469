"""Zero-sum matrix games, solved many at a time by the simplex method.

A table has up to a million small games, which SciPy's HiGHS takes one by one and far more slowly. Solving
them here also keeps SciPy out of the game. Tests and a benchmark check this against HiGHS.
The game is the last axis of every array, so that NumPy's inner loops are long.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

TOLERANCE = 1e-6
"""The most that either side could gain by leaving a solution."""
TREMBLE = 2e-7
"""The opponent is expected to slip this often. Of equally safe moves, that picks the ones that punish."""
SHORTLIST = 12
"""The moves a side among which a game is solved again. An equilibrium seldom mixes more than eight."""

_LIFT = 3.0  # Makes every payoff from −2 up positive, as the linear programme needs.
_SMALLEST_GAIN = 1e-10
_SMALLEST_PIVOT = 1e-9
_SLACK = 1e-10
_SMALLEST_WEIGHT = 1e-8
_MOST_PIVOTS = 300
_SHAKES = (1e-8, 1e-7, 1e-7, 4e-7, 4e-7, 4e-7)


class Games(NamedTuple):
    payoffs: Floats
    """[row, column, game], to the row player."""
    rows: Flags
    """[row, game]: which moves each game has."""
    columns: Flags

    def only(self, chosen: Flags) -> "Games":
        return self if chosen.all() else Games._make(part.compress(chosen, axis=-1) for part in self)


class Solution(NamedTuple):
    value: Floats
    """To the row player."""
    rows: Floats
    columns: Floats


def equilibrium(payoffs: Floats) -> Solution:
    rows, columns = payoffs.shape
    solved = equilibria(Games(payoffs[..., None], np.ones((rows, 1), bool), np.ones((columns, 1), bool)))
    return Solution(*(part[..., 0] for part in solved))


def equilibria(games: Games) -> Solution:
    """Solutions for the row player to play by: as `solve_games`, but with a tremble."""
    against_slips = games.payoffs.mean(axis=1, keepdims=True, where=games.columns[None])
    return solve_games(games._replace(payoffs=games.payoffs + TREMBLE * against_slips))


def solve_games(games: Games) -> Solution:
    solved = _simplex(games)
    # Many equal payoffs can send the method round in circles. A slight shake makes them unequal.
    for seed, size in enumerate(_SHAKES):
        best, worst = row_worths(games, solved.columns).max(0), column_worths(games, solved.rows).min(0)
        failed = ~(np.maximum(best, solved.value) - np.minimum(worst, solved.value) <= TOLERANCE)
        if not failed.any():
            return solved
        left = games.only(failed)
        shake = size * np.random.default_rng(seed).uniform(-1, 1, (*left.payoffs.shape[:2], 1))
        _mend(solved, failed, _simplex(left._replace(payoffs=left.payoffs + shake)))
    raise ArithmeticError("the simplex method did not settle")


def solve_again(games: Games, earlier: Solution, tolerance: float, tries: int = 2) -> Solution:
    """Solves games that have changed little: `earlier` stays where it is within `tolerance`."""
    rows, columns = row_worths(games, earlier.columns), column_worths(games, earlier.rows)
    value = (earlier.rows * np.where(games.rows, rows, 0)).sum(axis=0)
    solved = Solution(value, earlier.rows.copy(), earlier.columns.copy())
    stale = rows.max(axis=0) - columns.min(axis=0) > tolerance
    if stale.any():
        left = games.only(stale)
        if tries and len(rows) > SHORTLIST + 2:
            merits = (
                (rows + 4 * (earlier.rows > 0))[:, stale],
                (4 * (earlier.columns > 0) - columns)[:, stale],
            )
            _mend(solved, stale, solve_again(left, _shortlisted(left, *merits), tolerance, tries - 1))
        else:
            _mend(solved, stale, solve_games(left))
    return solved


def row_worths(games: Games, columns: Floats) -> Floats:
    """[row, game]: of each move against that mixture."""
    return np.where(games.rows, np.einsum("rcg,cg->rg", games.payoffs, columns), -np.inf)


def column_worths(games: Games, rows: Floats) -> Floats:
    return np.where(games.columns, np.einsum("rcg,rg->cg", games.payoffs, rows), np.inf)


def _mend(solved: Solution, chosen: Flags, mended: Solution) -> None:
    for part, new in zip(solved, mended, strict=True):
        part[..., chosen] = new


def _shortlisted(games: Games, row_merits: Floats, column_merits: Floats) -> Solution:
    """Returns the solution if each side had only its most promising moves."""
    each = np.arange(games.rows.shape[1])
    rows, columns = (
        np.ascontiguousarray(np.argsort(-merits, axis=0)[:SHORTLIST])
        for merits in (row_merits, column_merits)
    )
    payoffs = games.payoffs.take((rows[:, None] * len(games.columns) + columns) * len(each) + each)
    small = solve_games(Games(payoffs, games.rows[rows, each], games.columns[columns, each]))
    solved = Solution(small.value, np.zeros(games.rows.shape), np.zeros(games.columns.shape))
    solved.rows[rows, each], solved.columns[columns, each] = small.rows, small.columns
    return solved


def _simplex(games: Games) -> Solution:
    payoffs, rows, columns = games
    height, width, count = payoffs.shape
    tableau = np.zeros((height + 1, width + 1, count))
    tableau[:-1, :-1] = (payoffs + _LIFT) * (rows[:, None] & columns)
    tableau[:-1, -1] = 1
    tableau[-1, :-1] = -1.0 * columns
    # Each line of a tableau stands for a move: the rows' moves are numbered first, then the columns'.
    moves = np.repeat(np.arange(height + width)[:, None], count, axis=1)
    row_moves, column_moves, each = moves[:height], moves[height:], np.arange(count)
    weights = np.zeros((height + width, count))
    with np.errstate(all="ignore"):  # A run that goes astray is caught by its gap.
        last_row, last_column = _optimise(tableau, row_moves, column_moves)
        weights[column_moves, each] = last_row[:-1] * (column_moves < height)
        weights[row_moves, each] = last_column[:-1] * (row_moves >= height)
        value = 1 / last_row[-1] - _LIFT
        return Solution(value, _shares(weights[:height] * rows), _shares(weights[height:] * columns))


def _shares(weights: Floats) -> Floats:
    weights = np.where(weights > _SMALLEST_WEIGHT, weights, 0)
    return weights / weights.sum(axis=0)


def _optimise(
    tableau: Floats, row_moves: NDArray[np.int_], column_moves: NDArray[np.int_]
) -> tuple[Floats, Floats]:
    """Returns the last row and the last column of each final tableau."""
    unsolved, last_row, last_column = np.arange(tableau.shape[2]), tableau[-1].copy(), tableau[:, -1].copy()
    for _ in range(_MOST_PIVOTS):
        going = tableau[-1, :-1].min(axis=0) < -_SMALLEST_GAIN
        if not going.all():
            done = unsolved[~going]
            last_row[:, done], last_column[:, done] = tableau[-1][:, ~going], tableau[:, -1][:, ~going]
            unsolved, tableau = unsolved[going], tableau.compress(going, axis=2)
        if not len(unsolved):
            break
        row, column = _pivot(tableau)
        leaving = row_moves[row, unsolved]
        row_moves[row, unsolved] = column_moves[column, unsolved]
        column_moves[column, unsolved] = leaving
    return last_row, last_column


def _pivot(tableau: Floats) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    each = np.arange(tableau.shape[2])
    column = tableau[-1, :-1].argmin(axis=0)
    entering = tableau.reshape(len(tableau), -1).take(column * len(each) + each, axis=1)
    steps, bounds = entering[:-1], np.maximum(tableau[:-1, -1], 0)
    # Harris's rule: of the rows that are about as tight as any, the largest pivot loses the least precision.
    reach = np.where(steps > _SMALLEST_PIVOT, (bounds + _SLACK) / steps, np.inf).min(axis=0)
    row = (steps * (bounds <= steps * reach)).argmax(axis=0)
    pivot = entering[row, each]

    tableau[:, column, each] = 0
    tableau[row, column, each] = 1
    pivot_row = np.ascontiguousarray(tableau[row, :, each].T) / pivot
    for line, factor in (
        zip(tableau, entering, strict=True) if len(each) > 64 else [(tableau, entering[:, None])]
    ):
        line -= factor * pivot_row  # A line at a time stays in the processor's cache.
    tableau[row, :, each] = pivot_row.T
    return row, column
