"""Plays whole matches between computer players and scripts, through the real resolver."""

import gc
import statistics
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random

from benchmarks.opponents import Script
from game.bots import make_bot
from game.bots.library import LIBRARY
from game.rules import EPIRUS_2, Entrant, Match, Move, RuleSet, State, new_state, obstacle, resolve

DRAWN_AT = 200

Contestant = str | Script
"""A level, or a script."""


@dataclass
class Tally:
    """Of the first contestant: a win is 1, a draw 0 and a loss −1. The moves are those of every level."""

    results: list[int] = field(default_factory=list)
    skills: Counter[str] = field(default_factory=Counter)
    loans: int = 0
    slowest_move: float = 0

    @property
    def score(self) -> float:
        return statistics.fmean(self.results)

    @property
    def error(self) -> float:
        return statistics.stdev(self.results) / len(self.results) ** 0.5

    def __str__(self) -> str:
        return f"{self.score:+.3f} ± {self.error:.3f}"


def contest(
    contestants: Sequence[Contestant], matches: int, rules: RuleSet = EPIRUS_2, seed: int = 0
) -> Tally:
    """The seats turn from match to match, and every match has new bots that know nothing of the last."""
    tally, dice, start = Tally(), Random(seed), new_state(players=len(contestants), rules=rules)
    LIBRARY.table_for(start)  # Loaded here, so that no move is timed with it.
    for number in range(matches):
        seat = number % len(contestants)
        seated = [contestants[(other - seat) % len(contestants)] for other in range(len(contestants))]
        winner = _play([_chooser(each, dice, tally) for each in seated], start, dice).state.winner
        tally.results.append(0 if winner is None else 1 if winner == seat else -1)
    return tally


def _chooser(contestant: Contestant, dice: Random, tally: Tally) -> Callable[[Match, int], Move]:
    if not isinstance(contestant, str):
        return lambda match, seat: Move(contestant(match.state, seat, dice))
    bot = make_bot(contestant, dice.getrandbits(32))

    def choose(match: Match, seat: int) -> Move:
        gc.disable()  # As timeit does: a sweep of the whole heap would be timed as some move's.
        try:
            started = time.thread_time()
            move = bot.choose(match, seat)
            tally.slowest_move = max(tally.slowest_move, time.thread_time() - started)
        finally:
            gc.enable()
        tally.loans += obstacle(match.state, seat, move.skill) is not None
        tally.skills[move.skill] += 1
        return move

    return choose


def _play(choosers: list[Callable[[Match, int], Move]], start: State, dice: Random) -> Match:
    match = Match(start, (Entrant(),) * len(choosers))
    while not match.state.over and len(match.rounds) < DRAWN_AT:
        moves = [choose(match, seat) for seat, choose in enumerate(choosers)]
        match = match.then(resolve(match.state, moves, lambda duel: dice.choice(duel.seats)))
    return match
