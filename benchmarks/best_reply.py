"""How much a best reply gains against the master, in the real game: `python -m benchmarks.best_reply`."""

import argparse
import time
from random import Random

import numpy as np
from scipy.optimize import linprog

from benchmarks.replies.exact import exact_gain
from benchmarks.replies.search import Search
from game.bots.library import LIBRARY
from game.bots.matrix import Floats, solve_games
from game.bots.tables import StrategyTable
from game.rules import MODES, RULE_SETS, HouseRules, State, new_state

REAL_JI = 44
"""Well beyond the tables, so that hoarding is tried too."""
SAMPLED_GAMES = 300
LISTABLE = ("quick", "lucky")


def tell_gain(start: State, positions: int) -> None:
    table = LIBRARY.table_for(start)
    assert table
    print(f"{start.rules.id}, {start.mode} at {start.players[0].hp:g} HP: ", end="")
    if start.mode in LISTABLE:
        gain, reached = exact_gain(start, REAL_JI)
        print(f"the best reply gains {gain:.4f} a match ({reached:,} positions)", flush=True)
        return
    found = Search(start, table).run(positions)
    print(f"the best reply found in {found.positions:,} positions gains {found.gain:.4f} a match")
    print(f"  {found.unsearched:.1%} of its matches leave them, and count for what the table says")
    played = (f"{skill} {count:.2f}" for skill, count in found.skills.most_common() if count >= 0.01)
    print(f"  in a match it plays {', '.join(played)}", flush=True)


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


def against_highs(table: StrategyTable) -> str:
    """Solves a sample of positions again, to check our own simplex method."""
    dice = Random(0)
    error = ours = theirs = 0.0
    for situation in dice.choices(list(table.players), k=SAMPLED_GAMES // 10):
        games = table.games(situation, table.every_ji)
        started = time.process_time()
        values = solve_games(games).value
        ours += (time.process_time() - started) / len(values) * 10
        for place in dice.sample(range(len(values)), 10):
            payoffs, rows, columns = games.payoffs[..., place], games.rows[:, place], games.columns[:, place]
            started = time.process_time()
            value = value_by_highs(payoffs[np.ix_(rows, columns)])
            theirs += time.process_time() - started
            error = max(error, abs(value - values[place]))
    return f"HiGHS differs by {error:.0e} at most, and takes {theirs / ours:.0f} times as long"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.best_reply", description=__doc__)
    editions = ["epirus-2", "epirus-1"]
    parser.add_argument("--rules", nargs="+", choices=editions, default=editions[:1])
    parser.add_argument("--modes", nargs="+", choices=list(MODES), default=list(MODES))
    parser.add_argument("--hp", nargs="+", type=int, help="default: the mode's, and 5 in Standard too")
    parser.add_argument("--positions", type=int, default=4000, help="searched in Standard and Vampire")
    arguments = parser.parse_args()
    for rules in map(RULE_SETS.__getitem__, arguments.rules):
        for mode in arguments.modes:
            for hp in arguments.hp or [MODES[mode].hp, *([5] if mode == "standard" else [])]:
                tell_gain(new_state(mode, 2, HouseRules(hp=hp), rules), arguments.positions)
    if table := LIBRARY.table_for(new_state(rules=RULE_SETS[editions[0]])):
        print(against_highs(table))


if __name__ == "__main__":
    main()
