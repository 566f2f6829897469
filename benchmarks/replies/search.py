"""For a game too large to list: a best-first search through the real positions, with all their statuses.

The opponent plays the best that it has found, and the positions at which that is likeliest to leave the
searched part are searched next (LAO*). An unsearched position counts for what the master's table says.
While exploring it counts for more, the more so if it has a status that the table leaves out.
"""

from collections import Counter
from functools import cache
from typing import NamedTuple

import numpy as np
from scipy import sparse

from benchmarks.replies.decision import best_replies, visits
from game.bots.abstraction import Situation, ji_within
from game.bots.matrix import Floats
from game.bots.strategy import strategy
from game.bots.tables import ENDINGS, PLENTY, Amounts, StrategyTable, ending_of
from game.rules import PASS, Move, Player, State, affordable_skills, possible_rounds
from game.solver.charting import RoundOutcome, after_outcome, at_ample_hp, outcome_of

SIDE = 41
"""One more than the most jí. Past that both players' come down together."""
EXPLORING = 0.6
"""The share of the search that is hopeful. The rest follows up the best reply that it found."""
GROWTH = 0.2
HOPE, HOPE_A_STATUS = 0.02, 0.1


class Found(NamedTuple):
    gain: float
    positions: int
    unsearched: float
    """The share of the reply's matches that leave the searched positions."""
    skills: Counter[str]
    """How often it plays each, in a match."""


class Search:
    """A position is a number: (situation × SIDE + seat 0's jí) × SIDE + seat 1's."""

    def __init__(self, start: State, table: StrategyTable) -> None:
        self._start, self._table = start, table
        self._situations: list[State] = []
        self._tabled, self._hopes = list(range(len(ENDINGS))), [0.0] * len(ENDINGS)
        self._number_of, self._steps, self._outcomes = (
            cache(self._number),
            cache(self._play),
            cache(self._rounds),
        )
        self._searched: list[int] = []
        self._replies: list[list[str]] = []
        self._flows: list[tuple[Amounts, Amounts, Floats]] = []
        self._within = np.array([[ji_within(a, b, table.scope) for b in range(SIDE)] for a in range(SIDE)])
        self._expand(self._number_of(start.players) * SIDE**2)

    def run(self, positions: int) -> Found:
        while True:
            count = len(self._searched)
            gain, leaves, reach, skills = self._solve(hopeful=count < EXPLORING * positions)
            likeliest = np.argsort(-reach)[: min(50 + int(GROWTH * count), positions - count)]
            wanted = leaves[likeliest[reach[likeliest] > 0]].tolist()
            if not wanted:
                return Found(gain, count, float(reach.sum()), skills)
            for position in wanted:
                self._expand(position)

    def _number(self, situation: Situation) -> int:
        state = self._start._replace(players=situation)
        if state.over:
            return ending_of(state)
        self._situations.append(state)
        self._tabled.append(self._table.locate(state)[0])
        (master, opponent), (kept, _) = situation, self._table.players[self._tabled[-1]]
        left_out = len(master.fuses) - len(kept.fuses) + master.weak - kept.weak + len(master.seals)
        helps = (opponent.streak == "laser_eyes") + (opponent.ward + opponent.hooked) / 6
        self._hopes.append(HOPE + HOPE_A_STATUS * (left_out + helps))
        return len(self._tabled) - 1

    def _rounds(
        self, situation: Situation, moves: tuple[Move, Move]
    ) -> list[tuple[float, RoundOutcome, int, int]]:
        rich = self._start._replace(players=tuple(player._replace(ji=PLENTY) for player in situation))
        return [
            (
                chance,
                outcome_of(played),
                played.after.players[0].ji - PLENTY,
                played.after.players[1].ji - PLENTY,
            )
            for chance, played in possible_rounds(rich, moves)
        ]

    def _play(self, number: int, moves: tuple[Move, Move]) -> list[tuple[float, int, int, int]]:
        """Each outcome's chance, situation and changes in jí. One that kills nobody serves at any HP."""
        first, second = self._situations[number - len(ENDINGS)].players
        hp, rounds = (first.hp, second.hp), self._outcomes(at_ample_hp((first, second)), moves)
        lethal = any(
            min(hp[0] + outcome.hp_changes[0], hp[1] + outcome.hp_changes[1]) <= 0
            for _, outcome, _, _ in rounds
        )
        if lethal or any(self._start.rules[move.skill].most_hp for move in moves):
            rounds = self._rounds((first, second), moves)
        return [
            (chance, self._number_of(after_outcome(outcome, hp, self._table.scope).players), own, others)
            for chance, outcome, own, others in rounds
        ]

    def _expand(self, position: int) -> None:
        number, place = divmod(position, SIDE**2)
        ji, players = divmod(place, SIDE), self._situations[number - len(ENDINGS)].players
        state = self._start._replace(
            players=tuple(
                Player(player.hp, amount, *player[2:]) for player, amount in zip(players, ji, strict=True)
            )
        )
        shares, replies = strategy(state, 0), [*affordable_skills(state, 1), PASS.skill]
        steps = np.array(
            [
                (row, share * chance, *arrival)
                for row, reply in enumerate(map(Move, replies))
                for move, share in shares.items()
                for chance, *arrival in self._steps(number, (move, reply))
            ]
        ).T
        rows, situations = steps[[0, 2]].astype(int)
        amounts = (steps[3:].astype(int) + np.array(ji)[:, None]).clip(0) * (situations >= len(ENDINGS))
        own, others = (amounts - (amounts.max(axis=0) - SIDE + 1).clip(0)).clip(0)
        self._searched.append(position)
        self._replies.append(replies)
        self._flows.append((rows, (situations * SIDE + own) * SIDE + others, steps[1].copy()))

    def _solve(self, *, hopeful: bool) -> tuple[float, Amounts, Floats, Counter[str]]:
        """The gain; the unsearched positions, each with the chance of coming to it; the skills played."""
        searched = np.array(self._searched)
        firsts = np.cumsum([0, *map(len, self._replies)])
        rows = np.concatenate([flow[0] + first for flow, first in zip(self._flows, firsts, strict=False)])
        arrivals = np.concatenate([flow[1] for flow in self._flows])
        chances = np.concatenate([flow[2] for flow in self._flows])
        slots = np.full(len(self._tabled) * SIDE**2, -1, np.int32)
        slots[searched] = range(len(searched))
        inside = (targets := slots[arrivals]) >= 0
        flow = sparse.csr_array(
            (chances[inside], (rows[inside], targets[inside])), (firsts[-1], len(searched))
        )
        rows, arrivals, chances = rows[~inside], arrivals[~inside], chances[~inside]
        outside = np.bincount(rows, chances * self._guesses(arrivals, hopeful), firsts[-1]).astype(float)
        values, chosen = best_replies(outside, flow, firsts[:-1], self._guesses(searched, False))
        played = np.zeros(firsts[-1])
        played[chosen] = visits(flow[chosen])
        leaving = (played[rows] > 1e-12) & (arrivals >= len(ENDINGS) * SIDE**2)
        leaves, which = np.unique(arrivals[leaving], return_inverse=True)
        skills = Counter[str]()
        for replies, reply, count in zip(self._replies, chosen - firsts[:-1], played[chosen], strict=True):
            skills[replies[reply]] += count
        return (
            -float(values[0]),
            leaves,
            np.bincount(which, (played[rows] * chances)[leaving]).astype(float),
            skills,
        )

    def _guesses(self, positions: Amounts, hopeful: bool) -> Floats:
        situations, places = np.divmod(positions, SIDE**2)
        first, second = self._within.reshape(-1, 2)[places].T
        values = self._table.values[np.array(self._tabled)[situations], first, second]
        return values - hopeful * np.array(self._hopes)[situations] * (1 - values**2)
