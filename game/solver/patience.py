"""Makes a table proof against an opponent who can wait for ever, as one can in Lucky mode.

Under a discount, the player who is behind gives up a little each round to put off the end. An opponent
who does not mind waiting collects that again and again: in Lucky, about 0.4 a match. Standard has such
loops too, as when Lightning answers a Ring time after time. So here delay costs the master when it is
ahead, and earns it nothing when it is behind (Everett's condition for recursive games).
The values become what seat 0 can guarantee, a little under the true ones on both sides.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.bots.matrix import Floats, Games, Solution, column_worths, solve_again, solve_games
from game.bots.tables import StrategyTable
from game.rules import Player
from game.solver.flow import LARGEST_DENSE, Flow
from game.solver.iteration import batched, games_of, mixtures_of, stages


class Effort(NamedTuple):
    behind: float
    """The discount when behind. Short of 1, so that endless play is worth 0."""
    noise: float
    """The error in a value that is let pass."""
    settled: float
    most_answers: int


FINE = (Effort(1 - 1e-5, 2e-7, 3e-4, 25), Effort(1 - 3e-7, 6e-9, 3e-4, 25), Effort(1 - 1e-8, 5e-10, 3e-4, 25))
"""Tried in turn, since the last alone would multiply what error is left by a hundred million."""
COARSE = Effort(1 - 1e-5, 5e-5, 6e-3, 8)
DRAWN = 2e-3
"""A value that is nearer to 0 is at first taken for a dead draw, in which no risk at all is worth taking."""
COLLAPSE = 0.02
"""A fall in the mean value that only rounding explains. The values before it then have to do."""
MOST_IMPROVEMENTS = 12


def harden(table: StrategyTable) -> Iterator[float]:
    """Yields the share that is done."""
    if table.scope.precise:
        table.values[np.abs(table.values) < DRAWN] = 0
    done = 0
    for stage in stages(table, with_images=False):
        if table.scope.precise:
            # Only exact elimination sees as far as the fine efforts look.
            _try_in_turn(table, stage, FINE if table.values[stage].size <= LARGEST_DENSE else (COARSE,))
            yield (done := done + len(stage)) / len(table.situations)
            continue
        loops, passing = _loops_and_passing(table, stage)
        for group in loops:
            _try_in_turn(table, group, (COARSE,))
            yield (done := done + len(group)) / len(table.situations)
        for batch in batched(table, passing):
            worths = solve_games(games_of(table, batch)).value
            table.values[batch] = (_discounts(table, worths, COARSE) * worths).reshape(
                table.values[batch].shape
            )
            yield (done := done + len(batch)) / len(table.situations)


def _loops_and_passing(table: StrategyTable, stage: list[int]) -> tuple[list[list[int]], list[int]]:
    """Returns small groups of situations in which play can loop, and those whose status soon passes."""
    loops, passing = defaultdict(list), []
    for index in stage:
        first, second = table.players[index]
        if _can_last(first) and _can_last(second):
            counts, both_on_streaks = (
                (first.overloads, second.overloads),
                bool(first.streak and second.streak),
            )
            loops[-sum(counts), counts, first.hp, second.hp, both_on_streaks].append(index)
        else:
            passing.append(index)
    return [loops[key] for key in sorted(loops)], passing


def _can_last(player: Player) -> bool:
    return player._replace(streak="", streak_length=0, overloads=0) == Player(player.hp)


def _try_in_turn(table: StrategyTable, group: list[int], efforts: tuple[Effort, ...]) -> None:
    for effort in efforts:
        before = table.values[group]
        _answer_best_replies(table, group, effort)
        if table.scope.precise and (before - table.values[group]).mean() > COLLAPSE:
            table.values[group] = before
            return


def _answer_best_replies(table: StrategyTable, group: list[int], effort: Effort) -> None:
    """Answers the best reply until the guarantee stops growing (Hoffman and Karp)."""
    solved = None
    for _ in range(effort.most_answers):
        before, games = table.values[group], games_of(table, group)
        solved = solve_again(games, solved, effort.noise) if solved else solve_games(games)
        _meet_best_reply(table, group, games, solved, effort)
        if np.abs(table.values[group] - before).max() < effort.settled:
            return


def _meet_best_reply(
    table: StrategyTable, group: list[int], games: Games, solved: Solution, effort: Effort
) -> None:
    """Sets the values to what seat 0's mixtures guarantee, by policy iteration for seat 1."""
    for _ in range(MOST_IMPROVEMENTS):
        worths = column_worths(games, solved.rows)
        held = (np.where(games.columns, worths, 0) * solved.columns).sum(axis=0)
        better = worths.min(axis=0) < held - effort.noise / 5
        best = np.arange(len(worths))[:, None] == worths.argmin(axis=0)
        value = np.where(better, worths.min(axis=0), held)
        solved = Solution(value, solved.rows, np.where(better, best, solved.columns))
        before, discounts = table.values[group], _discounts(table, value, effort)
        errors = discounts * value - before.ravel()
        error = float(np.abs(errors).max())
        if error < effort.noise:
            return
        flow = Flow(table, group, mixtures_of(table, [solved]), with_images=False)
        table.values[group] = before + flow.accumulated(errors, discounts, error / 1000).reshape(before.shape)
        games = games_of(table, group)


def _discounts(table: StrategyTable, worths: Floats, effort: Effort) -> Floats:
    return np.where(worths > 0, table.scope.discount, effort.behind)
