"""A solved game: its situations, where each pair of moves leads, and each position's value."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.bots.abstraction import Scope, Situation, ji_within, mirrored, situation_of
from game.bots.matrix import Floats, Games
from game.rules import Player, State, obstacle, price

ENDINGS = (-1, 0, 1)
"""Seat 0's results. They stand first in a table, as situations that lead nowhere."""
PLENTY = 1000
"""Jí enough for any move."""

Amounts = NDArray[np.int_]


@dataclass(eq=False)
class TransitionTable:
    """Where each pair of playable skills leads from one pair of statuses, at any jí and often at any HP.

    A branch is one way in which a pair can end. Jí only moves by an amount, or falls to 0. The rest is a
    numbered `RoundOutcome`, which each situation that shares the table turns into a successor of its own.
    """

    cells: NDArray[np.int16]
    """[branch]: seat 0's skill × the number of skills + seat 1's. The branches of a cell stand together."""
    chances: NDArray[np.float32]
    outcomes: NDArray[np.int16]
    shifts: NDArray[np.int8]
    """[seat, branch]: the change in jí."""

    def turned(self, skills: int) -> "TransitionTable":
        """Returns the table with the seats changed over."""
        row, column = np.divmod(self.cells, skills)
        return TransitionTable(column * skills + row, self.chances, self.outcomes, self.shifts[::-1])

    @cached_property
    def distinct_branches(self) -> tuple[Amounts, Amounts]:
        """Returns one example of each set of branches that end alike, and the set of each branch."""
        first, second = self.shifts.astype(int)
        _, examples, kinds = np.unique((self.outcomes * np.int_(512) + first) * 512 + second, True, True)
        return examples, kinds

    @cached_property
    def lotteries(self) -> tuple[Amounts, Amounts]:
        """The branches that hang on a duel, and where among them each cell's begin."""
        chancy = np.flatnonzero(self.chances < 1)
        return chancy, np.flatnonzero(np.diff(self.cells[chancy], prepend=-1))


@dataclass(eq=False)
class StrategyTable:
    scope: Scope
    canonical_states: list[Situation]
    """One of each situation and its mirror image. In `values` they follow the endings, and images follow."""
    charts: list[TransitionTable]
    chart_of: NDArray[np.int16]
    """[canonical state]"""
    successors: NDArray[np.int16]
    """[canonical state, outcome]: a situation's index, or the complement (~) of it for its mirror image."""
    values: Floats
    """[situation, seat 0's jí, seat 1's]: what arriving there is worth to seat 0."""

    @cached_property
    def situations(self) -> dict[Situation, int]:
        found = dict.fromkeys([*self.canonical_states, *map(mirrored, self.canonical_states)])
        return {situation: index for index, situation in enumerate(found, len(ENDINGS))}

    @cached_property
    def players(self) -> dict[int, Situation]:
        return {index: situation for situation, index in self.situations.items()}

    @cached_property
    def images(self) -> Amounts:
        """[situation]: its mirror image."""
        images = (self.situations[mirrored(situation)] for situation in self.situations)
        return np.array([*reversed(range(len(ENDINGS))), *images])

    @property
    def skills(self) -> tuple[str, ...]:
        return self.scope.skills

    @cached_property
    def every_ji(self) -> Amounts:
        """[seat, position]: both amounts for each position of a situation, in the order of `values`."""
        return np.indices((self.scope.most_ji + 1,) * 2).reshape(2, -1)

    @cached_property
    def hp_leads(self) -> Floats:
        """[situation]: by how much seat 0 is ahead. No lead counts for more than an ending."""
        endings = [ending and ending * np.inf for ending in ENDINGS]
        return np.array(endings + [first.hp - second.hp for first, second in self.situations])

    def is_canonical(self, situation: int) -> bool:
        return situation < len(ENDINGS) + len(self.canonical_states)

    def exits(self, situation: int) -> tuple[TransitionTable, Amounts]:
        """Returns its transitions, and the situation that each outcome leads to."""
        if not self.is_canonical(situation):
            chart, successors = self.exits(int(self.images[situation]))
            return _turned(chart, len(self.skills)), self.images[successors]
        state = situation - len(ENDINGS)
        signed = self.successors[state].astype(int)
        return self.charts[self.chart_of[state]], np.where(signed < 0, self.images[~signed], signed)

    def arrivals(self, situation: int, branches: Amounts, ji: Amounts) -> Amounts:
        """[branch, position]: where each leads, as an index into the flattened `values`."""
        (chart, successors), places = self.exits(situation), _places(self.scope)
        amounts = (chart.shifts[:, branches, None] + np.arange(self.scope.most_ji + 1)).clip(
            0, len(places) - 1
        )
        place = (amounts[0] * len(places)).take(ji[0], axis=1) + amounts[1].take(ji[1], axis=1)
        return places.take(place) + (successors[chart.outcomes[branches]] * self.values[0].size)[:, None]

    def games(self, situation: int, ji: Amounts) -> Games:
        """Returns seat 0's games, at each pair of amounts in `ji`."""
        chart, size = self.exits(situation)[0], len(self.skills)
        (examples, outcome_of), (chancy, firsts) = chart.distinct_branches, chart.lotteries
        worths = self.values.take(self.arrivals(situation, examples, ji)).astype(float, copy=False)
        outcomes = np.zeros(size * size, int)
        outcomes[chart.cells] = outcome_of
        payoffs = worths.take(outcomes, axis=0)
        if len(chancy):
            shares = worths[outcome_of[chancy]] * chart.chances[chancy, None]
            payoffs[chart.cells[chancy[firsts]]] = np.add.reduceat(shares, firsts)
        first, second = (needs(player, self.scope)[:, None] for player in self.players[situation])
        return Games(payoffs.reshape(size, size, -1), first <= ji[0], second <= ji[1])

    def flow(self, situation: int, rows: Floats, columns: Floats) -> tuple[Amounts, Amounts, Floats]:
        """Returns each step that these mixtures take there: its place, its arrival and its chance."""
        chart = self.exits(situation)[0]
        row, column = np.divmod(chart.cells, len(self.skills))
        used = np.flatnonzero(rows.sum(axis=1)[row] * columns.sum(axis=1)[column])
        chances = rows[row[used]] * columns[column[used]] * chart.chances[used, None]
        taken = np.flatnonzero(chances)
        arrivals = self.arrivals(situation, used, self.every_ji)
        return taken % rows.shape[1], arrivals.take(taken), chances.take(taken)

    def locate(self, duel: State) -> tuple[int, int, int]:
        """Returns the nearest position: its situation and both amounts of jí."""
        if duel.over:
            return ending_of(duel), 0, 0
        first, second = duel.players
        return self._nearest(situation_of(duel, self.scope)), *ji_within(first.ji, second.ji, self.scope)

    def value_of(self, duel: State) -> float:
        return float(self.values[self.locate(duel)])

    def _nearest(self, situation: Situation) -> int:
        """Returns a third player can leave two in a situation that they could not have come to alone."""
        forgettings: tuple[dict[str, Any], ...] = ({"chains": ()}, {"taunters": ()})
        for forgotten in forgettings:
            if situation in self.situations:
                break
            situation = (situation[0]._replace(**forgotten), situation[1]._replace(**forgotten))
        if situation not in self.situations:
            first, second = (Player(min(player.hp or 1, self.scope.start_hp)) for player in situation)
            situation = (first, second)
        return self.situations[situation]


_turned = lru_cache(maxsize=2048)(TransitionTable.turned)


@lru_cache(maxsize=8192)
def needs(player: Player, scope: Scope) -> Amounts:
    """[skill]: the jí that it takes, or `PLENTY` if no jí would do."""
    rich = scope.duel((player, player), (PLENTY, PLENTY))
    return np.array(
        [
            PLENTY if obstacle(rich, 0, skill) else price(player, skill, scope.rules).ji
            for skill in scope.skills
        ]
    )


@lru_cache(maxsize=16)
def _places(scope: Scope) -> Amounts:
    """[seat 0's jí, seat 1's]: the place in a situation's values, for whatever one round can lead to."""
    side = scope.most_ji + 1
    reach = range(2 * side)
    capped = np.array([[ji_within(first, second, scope) for second in reach] for first in reach])
    return capped @ (side, 1)


def ending_of(duel: State) -> int:
    return ENDINGS.index({0: 1, None: 0, 1: -1}[duel.winner])


def blank_values(situations: int, scope: Scope) -> Floats:
    values = np.zeros((len(ENDINGS) + situations, scope.most_ji + 1, scope.most_ji + 1))
    values[: len(ENDINGS)] = np.reshape(ENDINGS, (-1, 1, 1))
    return values
