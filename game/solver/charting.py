"""Asks the real resolver where every pair of moves leads, from every situation that a duel can reach."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache
from itertools import product
from math import inf
from typing import NamedTuple

import numpy as np

from game.bots.abstraction import Scope, Situation, hp_within, mirrored, statuses_kept, with_hp
from game.bots.tables import ENDINGS, PLENTY, StrategyTable, TransitionTable, blank_values, ending_of, needs
from game.rules import Move, Player, Round, State, possible_rounds

AMPLE_HP = 1000
"""Enough to live through any round, so that the round shows its whole change."""
LARGEST_SHIFT = 127
_DRAW = ENDINGS.index(0)

Report = Callable[[float], object]
"""Is told how much of the work is done, from 0 to 1."""


class TooLargeError(Exception):
    """The game has more situations than were allowed."""


class RoundOutcome(NamedTuple):
    statuses: Situation
    hp_changes: tuple[float, float]
    rises: tuple[bool, bool]
    """Whether each would come back as a revenant, if the change killed them."""


def chart(scope: Scope, most_states: float = inf, report: Report = lambda done: None) -> StrategyTable:
    """Returns a table that lacks only its values."""
    amounts = [step * scope.hp_step for step in range(1, round(scope.start_hp / scope.hp_step) + 1)]
    canonical_states: list[Situation] = []

    @cache
    def index_of(situation: Situation) -> int:
        image = mirrored(situation)
        if _rank(image) > _rank(situation):
            return ~index_of(image)
        if len(canonical_states) >= most_states:
            raise TooLargeError
        canonical_states.append(situation)
        return len(ENDINGS) + len(canonical_states) - 1

    @cache
    def successor(outcome: RoundOutcome, hp: tuple[float, float]) -> int:
        after = after_outcome(outcome, hp, scope)
        if after.over:
            return ending_of(after)
        first, second = after.players
        return index_of(with_hp(statuses_kept((first, second), scope), hp_within(first.hp, second.hp, scope)))

    charts: list[TransitionTable] = []

    @cache
    def charted(probe: Situation) -> tuple[int, list[RoundOutcome]]:
        found, outcomes = _chart_from(probe, scope)
        charts.append(found)
        return len(charts) - 1, outcomes

    for first, second in product(amounts, amounts):
        index_of((Player(first), Player(second)))
    chart_of, rows = [], []
    for half in canonical_states:
        number, outcomes = charted(half if scope.detail == "all" else at_ample_hp(half))
        chart_of.append(number)
        playable = np.logical_and.outer(*(needs(player, scope) < PLENTY for player in half))
        possible = set(charts[number].outcomes[playable.take(charts[number].cells)].tolist())
        hp = half[0].hp, half[1].hp
        rows.append(
            [successor(outcome, hp) if each in possible else _DRAW for each, outcome in enumerate(outcomes)]
        )
        report(len(rows) / len(canonical_states))
    successors = np.full((len(rows), max(map(len, rows))), _DRAW, np.int16)
    for padded, row in zip(successors, rows, strict=True):
        padded[: len(row)] = row
    table = StrategyTable(
        scope, canonical_states, charts, np.array(chart_of, np.int16), successors, np.empty(0)
    )
    table.values = blank_values(len(table.situations), scope)
    return table


def _rank(situation: Situation) -> tuple[object, ...]:
    """Statuses come before HP, so that situations that differ only in HP are turned the same way."""
    first, second = situation
    return first[2:], second[2:], first.hp, second.hp


def at_ample_hp(situation: Situation) -> Situation:
    first, second = (AMPLE_HP * (player.life == "alive") for player in situation)
    return with_hp(situation, (first, second))


def after_outcome(outcome: RoundOutcome, hp: tuple[float, float], scope: Scope) -> State:
    players = []
    for player, before, change, rises in zip(
        outcome.statuses, hp, outcome.hp_changes, outcome.rises, strict=True
    ):
        if player.life != "alive":
            players.append(player)
        elif before + change > 0:
            players.append(Player(before + change, *player[1:]))
        else:
            players.append(Player(0, life="revenant" if rises else "out"))
    return State(tuple(players), scope.mode, rules=scope.rules)


def _chart_from(probe: Situation, scope: Scope) -> tuple[TransitionTable, list[RoundOutcome]]:
    chances: dict[tuple[int, int, int, int], float] = defaultdict(float)
    outcomes: dict[RoundOutcome, int] = {}
    kept = cache(lambda outcome: outcome._replace(statuses=statuses_kept(outcome.statuses, scope)))
    duel = scope.duel(probe)
    for (row, move, first), (column, reply, second) in product(*(_options(each, scope) for each in probe)):
        for chance, played in possible_rounds(duel._replace(players=(first, second)), (move, reply)):
            outcome = outcomes.setdefault(kept(outcome_of(played)), len(outcomes))
            own, others = (player.ji - PLENTY for player in played.after.players)
            chances[row * len(scope.skills) + column, outcome, own, others] += chance
    branches = np.array(list(chances)).T
    shifts = branches[2:].clip(-LARGEST_SHIFT, LARGEST_SHIFT).astype(np.int8)
    cells, numbers = branches[:2].astype(np.int16)
    return TransitionTable(cells, np.array(list(chances.values()), np.float32), numbers, shifts), list(
        outcomes
    )


def _options(player: Player, scope: Scope) -> list[tuple[int, Move, Player]]:
    """Returns each skill playable at some jí and HP, with the player as they would have to be."""
    options = []
    for index, skill in enumerate(scope.skills):
        user = player._replace(hp=min(player.hp, scope.rules[skill].most_hp or inf))
        if needs(user, scope)[index] < PLENTY:
            options.append((index, Move(skill), user._replace(ji=PLENTY)))
    return options


def outcome_of(played: Round) -> RoundOutcome:
    (was_first, was_second), (first, second) = played.before.players, played.after.players
    taunting = [event.others[0] for event in played.events if event.cause == "taunted"]
    return RoundOutcome(
        (Player(0, 0, *first[2:]), Player(0, 0, *second[2:])),
        (first.hp - was_first.hp, second.hp - was_second.hp),
        (0 in taunting, 1 in taunting),
    )
