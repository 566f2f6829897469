"""Finds the values at which each position is worth what its matrix game is, given the next ones."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np

from game.bots.abstraction import Situation, with_hp
from game.bots.estimate import rough_values
from game.bots.matrix import Floats, Games, Solution, solve_again, solve_games
from game.bots.tables import ENDINGS, StrategyTable
from game.solver.flow import Flow

ROUGH = 3e-3
"""How far a value may be from that of its position's game, in a large table."""
ONE_STEP_FROM_ROUGH = 0.05
"""The error falls about as its square, so from here a sweep to check is not worth its time."""
PRECISE = 0.02
"""The error allowed in a small table, as a share of what a round's delay costs."""
MOST_TOLD_APART = 600
"""Situations. Where there are more, those with the same HP are always solved together."""
MOST_SWEEPS = 36
FIRST_HORIZON = 30.0
"""In rounds, where there is a guess to start from."""
GAMES_AT_ONCE = 1000
"""Enough to make NumPy's overhead small, and few enough for the processor's cache."""


def improve(table: StrategyTable) -> Iterator[float]:
    """Solves stage after stage, yielding the share that is done. Any values there are a first guess."""
    done = 0
    for stage in stages(table, with_images=True):
        if not table.scope.precise:  # From 0, a dead draw stays at exactly 0.
            _guess(table, stage)
        for share in _settle(table, stage):
            yield (done + share * len(stage)) / len(table.canonical_states)
        done += len(stage)


def stages(table: StrategyTable, *, with_images: bool) -> list[list[int]]:
    """Returns the situations in groups, none leading to a later one. HP mostly falls, so most are small.

    `with_images` lets each half stand for its mirror image too.
    """
    pairs = np.array([(first.hp, second.hp) for first, second in table.situations])
    if len(pairs) <= MOST_TOLD_APART:
        pairs = np.array([(index, table.images[index]) for index in table.players])
    _, levels = np.unique(np.sort(pairs) if with_images else pairs, axis=0, return_inverse=True)
    level_of = np.array([-1] * len(ENDINGS) + levels.ravel().tolist())
    members = [each for each in table.players if table.is_canonical(each) or not with_images]
    leads = np.eye(levels.max() + 2, dtype=bool)
    for situation in members:
        leads[level_of[situation], level_of[table.exits(situation)[1]]] = True
    for between in range(len(leads)):
        leads |= leads[:, between, None] & leads[between]
    groups = defaultdict(list)
    for situation in members:
        reach = leads[level_of[situation]]
        groups[reach.sum(), reach.tobytes()].append(situation)
    return [groups[key] for key in sorted(groups)]


def _guess(table: StrategyTable, stage: Sequence[int]) -> None:
    for index in stage:
        if not table.values[index].any():
            known = (table.values[table.situations[each]] for each in _likenesses(table, index))
            rough = rough_values(table.scope.duel(table.players[index]), *table.every_ji)
            _store(table, [index], next((grid for grid in known if grid.any()), rough))


def _likenesses(table: StrategyTable, index: int) -> Iterator[Situation]:
    """Yields the same statuses with less HP, which are solved earlier."""
    situation = table.players[index]
    for hp in product(*((player.hp - 1, player.hp) for player in situation)):
        if min(hp) > 0 and with_hp(situation, (hp[0], hp[1])) in table.situations:
            yield with_hp(situation, (hp[0], hp[1]))


def _store(table: StrategyTable, stage: Sequence[int], values: Floats) -> None:
    grids, images = values.reshape(-1, *table.values.shape[1:]), table.images[list(stage)]
    opposites = -grids.transpose(0, 2, 1)
    table.values[list(stage)] = grids
    table.values[images] = np.where((images == stage)[:, None, None], (grids + opposites) / 2, opposites)


def _settle(table: StrategyTable, stage: list[int]) -> Iterator[float]:
    """Solves every game, then values those mixtures: Newton's method (Pollatschek and Avi-Itzhak).

    That can overshoot, so it looks only as far as a horizon, which grows while the error falls.
    """
    discount, batches = table.scope.discount, batched(table, stage)
    tolerance = PRECISE * (1 - discount) if table.scope.precise else ROUGH
    solutions: list[Solution] = []
    horizon, last_error = FIRST_HORIZON if table.values[stage].any() else 1.5, np.inf
    for sweep in range(MOST_SWEEPS):
        for number, batch in enumerate(batches):
            games = games_of(table, batch)
            if sweep:
                solutions[number] = solve_again(games, solutions[number], tolerance)
            else:
                solutions.append(solve_games(games))
            yield 1 - 0.7 ** (sweep + (number + 1) / len(batches))
        before = table.values[stage].ravel()
        errors = discount * np.concatenate([solved.value for solved in solutions]) - before
        error = float(np.abs(errors).max())
        if error < tolerance:
            _store(table, stage, before + errors)
            return
        horizon, last_error = (horizon * 2.5 if error < last_error else max(horizon / 4, 1)), error
        flow = Flow(table, stage, mixtures_of(table, solutions), with_images=True)
        discounts = np.full(len(errors), discount * (1 - 1 / horizon))
        _store(table, stage, (before + flow.accumulated(errors, discounts, error / 100)).clip(-1, 1))
        if error < ONE_STEP_FROM_ROUGH and not table.scope.precise:
            return


def batched(table: StrategyTable, stage: list[int]) -> list[list[int]]:
    size = max(GAMES_AT_ONCE * max(30 // len(table.skills), 1) // table.values[0].size, 1)
    return [stage[start : start + size] for start in range(0, len(stage), size)]


def games_of(table: StrategyTable, situations: Sequence[int]) -> Games:
    parts = zip(*(table.games(situation, table.every_ji) for situation in situations), strict=True)
    return Games._make(np.concatenate(part, axis=-1) for part in parts)


def mixtures_of(table: StrategyTable, solutions: Sequence[Solution]) -> Iterator[tuple[Floats, Floats]]:
    """Returns the mixtures of each situation in turn."""
    area = table.values[0].size
    for solved in solutions:
        for start in range(0, len(solved.value), area):
            yield solved.rows[:, start : start + area], solved.columns[:, start : start + area]
