"""The master in real Standard matches, and what its solution teaches: `python -m benchmarks.master`."""

import argparse

import numpy as np

from benchmarks.arena import DRAWN_AT, contest
from benchmarks.opponents import EXPERTS, HABITS, at_random
from game.bots.library import shipped_table
from game.bots.matrix import equilibria
from game.bots.strategy import chances, strategy
from game.rules import EPIRUS_2, Player, State

OPENING = ((0, 0), (1, 0), (0, 1), (1, 1), (2, 1), (1, 2), (2, 2), (3, 3))
RARE = 0.01


def tell_opening() -> None:
    print("Under epirus-2 at 3 HP each, by own jí and the other's:")
    for own, others in OPENING:
        state = State((Player(3, own), Player(3, others)), rules=EPIRUS_2)
        shares = [f"{move.skill} {share:.0%}" for move, share in strategy(state, 0).items() if share >= RARE]
        print(f"  {own} to {others}: wins {chances(state)[0]:.0%}; {', '.join(shares)}")


def tell_skills(matches: int) -> None:
    table = shipped_table(EPIRUS_2, "standard")
    plain = [
        index for pair, index in table.situations.items() if all(each == Player(each.hp) for each in pair)
    ]
    most = np.max(
        [equilibria(table.games(index, table.every_ji)).rows.max(axis=1) for index in plain], axis=0
    )
    unused = [skill for skill, share in zip(table.skills, most, strict=True) if share < RARE]
    print(f"Under {RARE:.0%} in every position with no status: {', '.join(unused)}")
    thrown = contest(["master", "master"], matches).skills
    print(f"Against itself, {thrown.total() / matches / 2:.0f} rounds a match:")
    print("  " + ", ".join(f"{skill} {count / thrown.total():.1%}" for skill, count in thrown.most_common()))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.master", description=__doc__)
    parser.add_argument("--matches", type=int, default=2000)
    matches = parser.parse_args().matches
    print(f"The master's mean result ± its standard error: {matches} matches each, drawn at round {DRAWN_AT}")
    for name, script in {"random": at_random, **HABITS, **EXPERTS}.items():
        print(f"  {name:24}{contest(['master', script], matches)}", flush=True)
    tell_opening()
    tell_skills(matches)


if __name__ == "__main__":
    main()
