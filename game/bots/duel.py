"""One round between two players, as a solved matrix game."""

from collections.abc import Callable
from copy import copy
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from game.bots.abstraction import (
    duel_between,
    duel_skills,
    skills_altered,
    stand_in,
    without_idle_statuses,
)
from game.bots.estimate import rough_value, shortlist
from game.bots.library import LIBRARY
from game.bots.matrix import Floats, equilibrium
from game.bots.tables import StrategyTable
from game.rules import PASS, Move, Player, State, obstacle, possible_rounds, price

ROUNDING_SHARE = 0.002
"""In a large table a smaller share comes of rounding, and an opponent who can stall would wait for it."""

Appraisal = Callable[[State], float]
"""What arriving at a position is worth to seat 0."""


class Analysis(NamedTuple):
    """All from the side of the player who has `skills`. A win is worth 1 and a loss −1."""

    skills: tuple[str, ...]
    replies: tuple[str, ...]
    payoffs: Floats
    """[skill, reply], with best play afterwards."""
    shares: Floats
    reply_shares: Floats
    position: State
    value_of: Appraisal

    @property
    def value(self) -> float:
        return float(self.shares @ self.payoffs @ self.reply_shares)

    def worth(self, skill: str) -> float:
        """Returns the value of any skill against the equilibrium, even a loan or a pass."""
        if skill in self.skills:
            return float(self.payoffs[self.skills.index(skill)] @ self.reply_shares)
        return sum(
            share * look_ahead(self.value_of, self.position, skill, reply)
            for reply, share in zip(self.replies, self.reply_shares.tolist(), strict=True)
            if share
        )


def analyse(state: State, seat: int, rival: int) -> Analysis:
    """Solves the position as if the two were alone. One of them must be alive."""
    duel, table = duel_between(state, seat, rival), LIBRARY.table_for(state)
    last_round = state.played + 1 == state.house.round_limit
    if table is None:
        return _estimated(duel, last_round)
    lead = state.players[seat].hp - state.players[rival].hp if last_round else None
    return _tabled(stand_in(duel, table.scope), table, lead)


def is_tabled(state: State, seat: int, rival: int) -> bool:
    """Returns whether a table holds this very position, with nothing rounded or left out."""
    duel, table = duel_between(state, seat, rival), LIBRARY.table_for(state)
    if table is None or state.house.round_limit:
        return False
    scope, (situation, first, second) = table.scope, table.locate(duel)
    if "thunder" in scope.kinds and state.house.thunder_seals_all != scope.seals_all:
        return False
    tabled = scope.duel(table.players[situation], (first, second)).players
    return tabled == tuple(without_idle_statuses(player, scope) for player in duel.players)


def look_ahead(value_of: Appraisal, duel: State, skill: str, reply: str) -> float:
    """Plays one round through the real resolver, and takes `value_of`'s word for the rest."""
    outcomes = possible_rounds(duel, (Move(skill), Move(reply)))
    return sum(chance * value_of(played.after) for chance, played in outcomes)


def _choices(duel: State, seat: int) -> tuple[str, ...]:
    playable = (skill for skill in duel_skills(duel.rules, duel.mode) if not obstacle(duel, seat, skill))
    return tuple(playable) or (PASS.skill,)


@lru_cache(maxsize=2048)
def _estimated(duel: State, last_round: bool) -> Analysis:
    value_of = _on_points if last_round else rough_value
    skills, replies = (shortlist(_choices(duel, seat), duel.rules) for seat in (0, 1))
    payoffs = np.array([[look_ahead(value_of, duel, skill, reply) for reply in replies] for skill in skills])
    solved = equilibrium(payoffs.astype(float))
    return Analysis(skills, replies, payoffs, solved.rows, solved.columns, duel, value_of)


def _on_points(duel: State) -> float:
    return float(np.sign(duel.players[0].hp - duel.players[1].hp))


@lru_cache(maxsize=8192)
def _tabled(duel: State, table: StrategyTable, last_lead: float | None) -> Analysis:
    if last_lead is not None:
        table = _ending_on_points(table, duel, last_lead)
    skills, replies = _choices(duel, 0), _choices(duel, 1)
    situation = table.locate(duel)[0]
    payoffs, (own, others) = _tabled_payoffs(table, duel, situation, (skills, replies))
    if own or others:
        for (row, skill), (column, reply) in product(enumerate(skills), enumerate(replies)):
            if skill in own or reply in others:
                payoffs[row, column] = look_ahead(table.value_of, duel, skill, reply)
    solved = equilibrium(payoffs)
    shares = solved.rows if table.scope.precise else np.where(solved.rows < ROUNDING_SHARE, 0, solved.rows)
    return Analysis(skills, replies, payoffs, shares / shares.sum(), solved.columns, duel, table.value_of)


def _ending_on_points(table: StrategyTable, duel: State, lead: float) -> StrategyTable:
    """Returns the table if this round is the last. `lead` is in real HP, which `duel` may have shrunk."""
    results = np.sign(table.hp_leads + lead - (duel.players[0].hp - duel.players[1].hp))
    ending = copy(table)
    small: Any = results.astype(np.int8)  # Millions of floats would make this move late.
    ending.values = small.repeat(table.values[0].size).reshape(table.values.shape)
    return ending


def _tabled_payoffs(
    table: StrategyTable, duel: State, situation: int, choices: tuple[tuple[str, ...], tuple[str, ...]]
) -> tuple[Floats, list[list[str]]]:
    """Returns the table's payoffs, and each side's skills for which they are wrong."""
    (first, second), kept, scope = duel.players, table.players[situation], table.scope
    (own, own_at), (others, others_at) = (
        np.unique([_lasting_ji(duel, player, held, skill) for skill in choice], return_inverse=True)
        for player, held, choice in zip(duel.players, kept, choices, strict=True)
    )
    games = table.games(situation, np.array(list(product(own, others))).T)
    rows, columns = np.ix_(*([table.skills.index(skill) for skill in choice] for choice in choices))
    altered = [
        skills_altered((first, second), kept, scope),
        skills_altered((second, first), kept[::-1], scope),
    ]
    return games.payoffs[rows, columns, own_at[:, None] * len(others) + others_at], altered


def _lasting_ji(duel: State, player: Player, kept: Player, skill: str) -> int:
    """Returns the jí, less a rod's loan that this skill would let run out, unless the table knows."""
    if player.lent == kept.lent:
        return player.ji
    return player.ji - max(player.lent - price(player, skill, duel.rules).ji, 0)
