"""How much the best possible opponent gains against the master: `python -m benchmarks.best_reply`.

The master's strategy is fixed, which leaves the opponent a decision problem. That is solved afresh, with no
help from the values in the tables.
"""

import argparse
import time
from collections import defaultdict
from random import Random

import numpy as np
from scipy import sparse
from scipy.optimize import linprog

from game.bots.abstraction import SCOPES
from game.bots.matrix import Floats, equilibria, solve_games
from game.bots.strategy import strategy
from game.bots.tables import ENDINGS, ending_of, load_table
from game.rules import PASS, State, legal_moves, new_state, possible_rounds
from training.solver.replies import Replies, against_best_reply, joined, replies_in

PATIENCE = 1 - 1e-6
"""The opponent's discount in the real game: it will wait a million rounds for a chance."""
HORIZON = 500
"""The abstraction is too large for that, so it is solved backwards from a draw after this many rounds."""
REAL_JI = 44
"""Well beyond the tables, so that hoarding is tried too. Past this, both players' jí come down together."""
SAMPLED_GAMES = 300


def in_the_real_game(mode: str) -> tuple[float, int]:
    """The master as it plays, against every legal move, through the resolver. Also counts the positions."""
    queue = [new_state(mode)]
    indices = {queue[0]: len(ENDINGS)}

    def index_of(state: State) -> int:
        if state.over:
            return ending_of(state)
        excess = max(0, *(player.ji - REAL_JI for player in state.players))
        state = State(tuple(player._replace(ji=max(player.ji - excess, 0)) for player in state.players), mode)
        if state not in indices:
            indices[state] = len(ENDINGS) + len(queue)
            queue.append(state)
        return indices[state]

    owners: list[int] = []
    entries: list[tuple[float, int, int]] = []
    for state in queue:
        shares = strategy(state, 0)
        for reply in [*legal_moves(state, 1), PASS]:
            for move, share in shares.items():
                for chance, played in possible_rounds(state, (move, reply)):
                    entries.append((share * chance, len(owners), index_of(played.after)))
            owners.append(indices[state])
    chances, rows, columns = zip(*entries, strict=True)
    endings = np.array([*ENDINGS, *[0] * len(queue)], float)
    flow = sparse.csr_array((chances, (rows, columns)), shape=(len(owners), len(endings)))
    values = against_best_reply(Replies(flow, np.array(owners)), endings, PATIENCE, PATIENCE)
    return -values[len(ENDINGS)], len(queue)


def in_the_abstraction(mode: str) -> tuple[float, int]:
    table = load_table(mode)
    area = table.values[0].size
    start = int(np.ravel_multi_index(table.locate(new_state(mode)), table.values.shape))
    endings = np.zeros(table.values.size)
    endings[: len(ENDINGS) * area] = np.repeat(ENDINGS, area)
    met = np.arange(table.values.size) < len(ENDINGS) * area
    met[start] = True
    waiting, parts = defaultdict(list, {start // area: [start % area]}), []
    while waiting:
        situation = max(waiting, key=lambda each: len(waiting[each]))
        parts.append(replies_in(table, situation, np.array(waiting.pop(situation)), equilibria))
        reached = parts[-1].flow.indices
        for position in np.unique(reached[~met[reached]]).tolist():
            waiting[position // area].append(position % area)
        met[reached] = True
    return -_backwards(joined(parts), endings)[start], int(met.sum()) - len(ENDINGS) * area


def _backwards(replies: Replies, values: Floats) -> Floats:
    firsts = replies.firsts
    positions = replies.owners[firsts]
    for _ in range(HORIZON):
        before = values[positions]
        values[positions] = np.minimum.reduceat(replies.flow @ values, firsts)
        if np.abs(values[positions] - before).max() < 1e-6:
            break
    return values


def value_by_highs(payoffs: Floats) -> float:
    rows, columns = payoffs.shape
    solved = linprog(
        [0] * rows + [-1],
        A_ub=np.hstack([-payoffs.T, np.ones((columns, 1))]),
        b_ub=np.zeros(columns),
        A_eq=[[1] * rows + [0]],
        b_eq=[1],
        bounds=[(0, None)] * rows + [(None, None)],
        method="highs",
    )
    return -float(solved.fun)


def against_highs(mode: str) -> str:
    """Solves a sample of positions again, to check our own simplex method."""
    table, dice = load_table(mode), Random(0)
    error = ours = theirs = 0.0
    for _ in range(SAMPLED_GAMES // 10):
        situation = dice.randrange(len(ENDINGS), len(table.values))
        games = table.games(situation, table.every_ji)
        started = time.process_time()
        values = solve_games(*games).value
        ours += (time.process_time() - started) / len(games.payoffs) * 10
        for place in dice.sample(range(len(games.payoffs)), 10):
            started = time.process_time()
            value = value_by_highs(games.payoffs[place][np.ix_(games.rows[place], games.columns[place])])
            theirs += time.process_time() - started
            error = max(error, abs(value - values[place]))
    return f"HiGHS differs by {error:.0e} at most, and takes {theirs / ours:.0f} times as long"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.best_reply", description=__doc__)
    parser.add_argument("--modes", nargs="+", choices=list(SCOPES), default=list(SCOPES))
    for mode in parser.parse_args().modes:
        whole = mode in ("quick", "lucky")
        gained, positions = in_the_real_game(mode) if whole else in_the_abstraction(mode)
        where = f"the real game up to {REAL_JI} jí" if whole else "the abstraction"
        print(f"{mode}: a best reply gains {gained:.5f} a match in {where} ({positions:,} positions reached)")
        print(f"  {against_highs(mode)}", flush=True)


if __name__ == "__main__":
    main()
