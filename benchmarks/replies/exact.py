"""For a small game: every position that the master can be brought to, with no help from its values."""

import numpy as np
from scipy import sparse

from benchmarks.replies.decision import best_replies
from game.bots.strategy import strategy
from game.bots.tables import ENDINGS, ending_of
from game.rules import PASS, State, legal_moves, possible_rounds

MOST_TALISMANS = 4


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
    leaving, firsts = flow[:, : len(ENDINGS)] @ np.array(ENDINGS), np.flatnonzero(np.diff(owners, prepend=-1))
    values, _ = best_replies(leaving, flow[:, len(ENDINGS) :], firsts, np.zeros(len(queue)))
    return -float(values[0]), len(queue)
