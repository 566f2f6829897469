"""One round between two players, as a solved matrix game."""

from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from game.bots.abstraction import duel_between, situation_of, skills_altered, stand_in, with_ji
from game.bots.matrix import Floats, equilibrium
from game.bots.tables import StrategyTable, load_table
from game.rules import Move, Player, State, affordable_skills, possible_rounds, price


class Analysis(NamedTuple):
    """All from the side of the player who has `skills`. A win is worth 1 and a loss −1."""

    skills: tuple[str, ...]
    replies: tuple[str, ...]
    payoffs: Floats
    """[skill, reply], with best play afterwards."""
    shares: Floats
    reply_shares: Floats
    position: State
    table: StrategyTable

    @property
    def value(self) -> float:
        return float(self.shares @ self.payoffs @ self.reply_shares)

    def worth(self, skill: str) -> float:
        """Of any skill against the equilibrium, even a loan or a pass."""
        if skill in self.skills:
            return float(self.payoffs[self.skills.index(skill)] @ self.reply_shares)
        return sum(
            share * look_ahead(self.table, self.position, skill, reply)
            for reply, share in zip(self.replies, self.reply_shares.tolist(), strict=True)
            if share
        )


def analyse(state: State, seat: int, rival: int) -> Analysis:
    """As if the two were alone. One of them must be alive."""
    last_round = state.played + 1 == state.house.round_limit
    lead = state.players[seat].hp - state.players[rival].hp if last_round else None
    return _analyse(stand_in(duel_between(state, seat, rival)), lead)


def is_tabled(state: State, seat: int, rival: int) -> bool:
    """Whether the table holds this very position, so that nothing had to be rounded or left out."""
    duel, table = duel_between(state, seat, rival), load_table(state.mode)
    if state.house.round_limit or (state.house.thunder_seals_all and "thunder" in table.skills):
        return False
    situation, (_, first, second) = situation_of(duel), table.locate(duel)
    return situation in table.situations and duel == with_ji(situation, duel.mode, (first, second))


def look_ahead(table: StrategyTable, duel: State, skill: str, reply: str) -> float:
    """Plays one round through the real resolver, and takes the table's word for the rest."""
    outcomes = possible_rounds(duel, (Move(skill), Move(reply)))
    return sum(chance * float(table.values[table.locate(played.after)]) for chance, played in outcomes)


@lru_cache(maxsize=8192)
def _analyse(duel: State, last_lead: float | None) -> Analysis:
    table = load_table(duel.mode)
    if last_lead is not None:
        table = _ending_on_points(table, duel, last_lead)
    skills, replies = (tuple(affordable_skills(duel, seat)) for seat in (0, 1))
    payoffs = _tabled_payoffs(table, duel, skills, replies)
    own, others = skills_altered(*duel.players), skills_altered(*reversed(duel.players))
    if own or others:
        for (row, skill), (column, reply) in product(enumerate(skills), enumerate(replies)):
            if skill in own or reply in others:
                payoffs[row, column] = look_ahead(table, duel, skill, reply)
    solved = equilibrium(payoffs)
    return Analysis(skills, replies, payoffs, solved.rows, solved.columns, duel, table)


def _ending_on_points(table: StrategyTable, duel: State, lead: float) -> StrategyTable:
    """The table if the match stops after this round. `lead` is in real HP, which `duel` may have shrunk."""
    results = np.sign(table.hp_leads + lead - (duel.players[0].hp - duel.players[1].hp))
    return replace(table, values=np.broadcast_to(results[:, None, None], table.values.shape))


def _tabled_payoffs(
    table: StrategyTable, duel: State, skills: tuple[str, ...], replies: tuple[str, ...]
) -> Floats:
    (own, own_at), (others, others_at) = (
        np.unique([_lasting_ji(player, skill) for skill in choice], return_inverse=True)
        for player, choice in zip(duel.players, (skills, replies), strict=True)
    )
    games = table.games(table.locate(duel)[0], np.array(list(product(own, others))).T)
    rows, columns = np.ix_(*([table.skills.index(skill) for skill in choice] for choice in (skills, replies)))
    return games.payoffs[own_at[:, None] * len(others) + others_at, rows, columns]


def _lasting_ji(player: Player, skill: str) -> int:
    """The player's jí, less what a rod lent and this skill would leave to run out."""
    return player.ji - (player.lent and max(player.lent - price(player, skill).ji, 0))
