"""Once the master's strategy is fixed, the opponent faces a plain decision problem."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import spsolve

from game.bots.matrix import Floats, Solution
from game.bots.tables import Amounts, StrategyTable

MOST_IMPROVEMENTS = 100
_NOISE = 1e-12


class Replies(NamedTuple):
    flow: sparse.csr_array
    """[reply, position]: the chance that the reply leads there."""
    owners: Amounts
    """[reply]: the position in which it is played. Those of one position stand together."""

    @property
    def firsts(self) -> Amounts:
        return np.flatnonzero(np.diff(self.owners, prepend=-1))


def replies_in(
    table: StrategyTable, situation: int, places: Amounts, solve: Callable[..., Solution]
) -> Replies:
    """Seat 1's, in some positions of a situation, where seat 0 plays what `solve` finds."""
    ji, span = table.every_ji[:, places], table.branches(situation)
    games = table.games(situation, ji)
    skill, reply = np.divmod(table.cells[span], len(table.skills))
    chances = solve(*games).rows[:, skill] * games.columns[:, reply] * table.chances[span]
    place, branch = np.nonzero(chances)
    rows = (np.cumsum(games.columns).reshape(games.columns.shape) - 1)[place, reply[branch]]
    arrivals = table.arrivals(situation, ji)[place, branch]
    flow = sparse.csr_array(
        (chances[place, branch], (rows.astype(np.int32), arrivals.astype(np.int32))),
        shape=(games.columns.sum(), table.values.size),
    )
    return Replies(flow, situation * table.values[0].size + places[np.nonzero(games.columns)[0]])


def joined(parts: list[Replies]) -> Replies:
    flows, owners = zip(*parts, strict=True)
    return Replies(sparse.vstack(flows, format="csr"), np.concatenate(owners))


def against_best_reply(replies: Replies, values: Floats, ahead: float, behind: float) -> Floats:
    """Seat 0's values, by policy iteration from `values`, of which those that have no replies are final.

    A round's delay leaves `ahead` of a positive value, and `behind` of a negative one.
    """
    firsts = replies.firsts
    positions = replies.owners[firsts]
    groups = np.cumsum(np.diff(replies.owners, prepend=-1) != 0)
    final, values = values.copy(), values.copy()
    final[positions] = 0
    chosen, discounts = firsts, np.zeros(len(firsts))
    for _ in range(MOST_IMPROVEMENTS):
        worths = replies.flow @ values
        best = np.lexsort((worths, groups))[firsts]
        better = worths[best] < worths[chosen] - _NOISE
        chosen = np.where(better, best, chosen)
        due = np.where(worths[chosen] > 0, ahead, behind)
        if not better.any() and np.abs((due - discounts) * worths[chosen]).max() < _NOISE:
            return values
        discounts = due
        step = sparse.diags_array(discounts) @ replies.flow[chosen]
        values[positions] = spsolve(
            (sparse.eye_array(len(firsts)) - step[:, positions]).tocsc(), step @ final
        )
    raise ArithmeticError("the best reply did not settle")
