"""Rounds that the resolver settles a second, with events and no cache: `python -m benchmarks.resolver`."""

import argparse
import json
import time
from pathlib import Path
from random import Random

from game.rules import (
    EPIRUS_2,
    Move,
    Round,
    State,
    affordable_moves,
    listed,
    match_from_data,
    new_state,
    resolve,
)

PASSES = 15


def recorded_rounds(path: Path) -> list[Round]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [played for line in lines for played in match_from_data(json.loads(line)["match"]).rounds]


def random_rounds() -> list[Round]:
    dice, rounds = Random(0), []
    for players in (2, 6) * 100:
        state = new_state("standard", players, rules=EPIRUS_2)
        while not state.over:
            moves = [_random_move(state, seat, dice) for seat in range(players)]
            rounds.append(resolve(state, moves, lambda duel: dice.choice(duel.seats)))
            state = rounds[-1].after
    return rounds


def _random_move(state: State, seat: int, dice: Random) -> Move:
    """Half are jí, the first of the moves, so that the dear skills come up too."""
    moves = affordable_moves(state, seat)
    return moves[0] if dice.random() < 0.5 else dice.choice(moves)


def rounds_a_second(rounds: list[Round]) -> float:
    """In the median pass, by this process's own CPU time."""
    seconds = []
    for _ in range(PASSES):
        started = time.process_time()
        for played in rounds:
            resolve(played.before, played.moves, listed(played.duels))
        seconds.append(time.process_time() - started)
    return len(rounds) / sorted(seconds)[PASSES // 2]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.resolver", description=__doc__)
    parser.add_argument(
        "matches", nargs="?", type=Path, help='lines of {"match": ...}; default: random matches'
    )
    path = parser.parse_args().matches
    rounds = recorded_rounds(path) if path else random_rounds()
    for players in (2, 6):
        chosen = [played for played in rounds if len(played.moves) == players]
        print(f"{players} players: {rounds_a_second(chosen):,.0f} rounds a second ({len(chosen):,} rounds)")


if __name__ == "__main__":
    main()
