"""For a small game: every position that the master can be brought to, with no help from its values."""

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import spsolve

from game.bots.strategy import strategy
from game.bots.tables import ENDINGS, ending_of
from game.rules import PASS, State, legal_moves, possible_rounds

PATIENCE = 1 - 1e-6
"""The opponent's discount: it will wait a million rounds for a chance."""
MOST_TALISMANS = 4
MOST_IMPROVEMENTS = 200
_NOISE = 1e-11


def exact_gain(start: State, most_ji: int) -> tuple[float, int]:
    """Against every legal move. Also counts the positions.

    Past `most_ji` both players' jí come down together, but neither's below half of it.
    """
    queue, indices = [start], {start: len(ENDINGS)}

    def index_of(state: State) -> int:
        if state.over:
            return ending_of(state)
        excess = max(0, *(player.ji - most_ji for player in state.players))
        players = (
            player._replace(
                ji=max(player.ji - excess, min(player.ji, most_ji // 2)),
                talismans=min(player.talismans, MOST_TALISMANS),
            )
            for player in state.players
        )
        state = start._replace(players=tuple(players))
        if state not in indices:
            indices[state] = len(ENDINGS) + len(queue)
            queue.append(state)
        return indices[state]

    owners: list[int] = []
    entries: list[tuple[float, int, int]] = []
    for number, state in enumerate(queue):
        shares = strategy(state, 0)
        for reply in [*legal_moves(state, 1), PASS]:
            for move, share in shares.items():
                for chance, played in possible_rounds(state, (move, reply)):
                    entries.append((share * chance, len(owners), index_of(played.after)))
            owners.append(number)
    chances, rows, columns = zip(*entries, strict=True)
    flow = sparse.csr_array((chances, (rows, columns)), shape=(len(owners), len(ENDINGS) + len(queue)))
    return -_least_value(PATIENCE * flow, np.array(owners)), len(queue)


def _least_value(flow: sparse.csr_array, owners: np.ndarray) -> float:
    """Of the first position, by policy iteration. `flow` is [reply, position]."""
    ending, onward = flow[:, : len(ENDINGS)] @ np.array(ENDINGS), flow[:, len(ENDINGS) :]
    chosen = firsts = np.flatnonzero(np.diff(owners, prepend=-1))
    for _ in range(MOST_IMPROVEMENTS):
        values = np.atleast_1d(
            spsolve((sparse.eye_array(len(firsts)) - onward[chosen]).tocsc(), ending[chosen])
        )
        worths = ending + onward @ values
        best = np.lexsort((worths, owners))[firsts]
        better = worths[best] < worths[chosen] - _NOISE
        if not better.any():
            return float(values[0])
        chosen = np.where(better, best, chosen)
    raise ArithmeticError("the best reply did not settle")
