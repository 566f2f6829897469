"""A rule of thumb for a position's value, for a set that is not solved yet or is too large to be."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from game.bots.abstraction import duel_skills
from game.bots.tables import ENDINGS, ending_of
from game.rules import RuleSet, Skill, State

STEEPNESS = 0.45
"""Fitted to Standard, where one jí at 3 HP each is worth a quarter of a win."""
ROUNDS_PER_HIT = 1.4
"""A point of damage is worth its price and this much gathering. Over 1, or nobody would ever attack."""
MOST_GATHERERS, MOST_SHIELDS, MOST_WEAPONS = 2, 4, 7
"""Every pair of them goes through the resolver while the game is drawing."""


def rough_value(duel: State) -> float:
    if duel.over:
        return ENDINGS[ending_of(duel)]
    return float(rough_values(duel, duel.players[0].ji, duel.players[1].ji))


def rough_values(duel: State, own_ji: Any, others_ji: Any) -> Any:
    """Returns a position's value by rule of thumb, for these amounts of jí, or arrays of them."""
    (first, second), (gain, price) = duel.players, _going_rates(duel.rules, duel.mode)
    lead = own_ji - others_ji + (first.hp - second.hp) * (price + ROUNDS_PER_HIT * gain)
    return np.tanh(STEEPNESS * lead / (gain * max(price, gain) * (first.hp + second.hp) / 2) ** 0.5)


@lru_cache(maxsize=64)
def _going_rates(rules: RuleSet, mode: str) -> tuple[int, float]:
    """Returns the jí that a round gathers, and the jí that a point of damage costs."""
    rows = [rules[skill] for skill in duel_skills(rules, mode)]
    gain = max([1, *(row.gain[0] - row.cost for row in rows if row.gain)])
    prices = [row.cost / row.damage for row in rows if _is_weapon(row) and not row.needs_charge]
    return gain, min(prices, default=1)


def _is_weapon(row: Skill) -> bool:
    return bool(row.damage and row.targets)


def shortlist(skills: Sequence[str], rules: RuleSet) -> tuple[str, ...]:
    """Returns the skills that give most for their jí."""
    if len(skills) <= MOST_GATHERERS + MOST_SHIELDS + MOST_WEAPONS:
        return tuple(skills)
    rows = sorted((rules[skill] for skill in skills), key=lambda row: row.cost)
    weapons = sorted(
        filter(_is_weapon, rows), key=lambda row: (1 + row.cost) / row.damage / (3 + len(row.breaks))
    )
    chosen = (
        *[row for row in rows if row.gain][:MOST_GATHERERS],
        *[row for row in rows if row.shield][:MOST_SHIELDS],
        *weapons[:MOST_WEAPONS],
    )
    return tuple(dict.fromkeys(row.id for row in chosen or rows[:1]))
