"""From a game to its table: how much of it can be solved in a reasonable time, and the solving itself."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil, isqrt

from game.bots.abstraction import Detail, Scope, dearest
from game.bots.tables import StrategyTable, blank_values
from game.rules import Match, State
from game.solver.charting import Report, TooLargeError, chart
from game.solver.iteration import improve
from game.solver.patience import harden

MOST_HP = 5
FEWER_HP = 3
"""Tried where a set is too large at its own HP."""
MOST_ROUNDS_CHARTED = 120_000
"""Through the resolver, for a table that keeps every status."""
MOST_STATES = 2500
MOST_DUEL_SKILLS = 48
MOST_WORK = 2.5e8
"""Positions × what one takes. It comes to a minute or two."""
POSITION_OVERHEAD = 60
"""A position takes as long as this many pairs of skills, besides its own pairs."""
EASY_WORK = 4e5
"""Up to here there is time for a higher cap on jí."""
MOST_PATIENT_WORK = 8e5
LEAST_CAP, USUAL_CAP, HIGH_CAP = 10, 24, 36
PATIENT_DISCOUNT = 0.9998
CHARTING_SHARE = 0.25


def fill(table: StrategyTable) -> Iterator[float]:
    """Finds the values of a table that is charted, yielding the share that is done."""
    scope = table.scope
    parts = 2 if scope.patient else 1
    yield from (share / parts for share in improve(table))
    if scope.patient:
        yield from ((1 + share) / parts for share in harden(table))


def wanted_scope(match: Match) -> Scope:
    """Returns the table that would hold the whole match. Its cap on jí is left to `solve`."""
    state = match.state
    hp = max(player.hp for player in (*match.start.players, *state.players))
    return _scope(state, min(ceil(max(hp, state.house.hp or 1)), MOST_HP))


def _scope(state: State, hp: float) -> Scope:
    scope = Scope(state.rules, state.mode, hp, hp, LEAST_CAP, "all")
    healed = 2 * hp if state.rules.mode(state.mode).hits_heal else hp
    if {"talisman", "purify"} <= scope.kinds:
        healed += 2
    most_hp = min(max(healed, 2 if "soul_hook" in scope.kinds else 1), MOST_HP)
    seals_all = state.house.thunder_seals_all and "thunder" in scope.kinds
    return replace(scope, most_hp=most_hp, seals_all=seals_all)


def solve(wanted: Scope, report: Report = lambda done: None) -> StrategyTable | None:
    """Solves as much of `wanted` as there is time for. Returns None if even the least is too much."""
    for scope in _ever_smaller(wanted) if len(wanted.skills) <= MOST_DUEL_SKILLS else ():
        try:
            table = chart(scope, _most_states(scope), lambda done: report(CHARTING_SHARE * done))
        except TooLargeError:
            continue
        table.scope = _affordable(scope, len(table.canonical_states))
        table.values = blank_values(len(table.situations), table.scope)
        for share in fill(table):
            report(CHARTING_SHARE + (1 - CHARTING_SHARE) * share)
        return table
    return None


def _ever_smaller(wanted: Scope) -> list[Scope]:
    hp = wanted.start_hp
    ladder: list[tuple[Detail, float, float]] = [("all", hp, wanted.most_hp)]
    ladder += [
        ("core", min(hp, most), most) for most in (wanted.most_hp, FEWER_HP, 2) if most <= wanted.most_hp
    ]
    return [
        replace(wanted, detail=detail, start_hp=start, most_hp=most)
        for detail, start, most in dict.fromkeys(ladder)
    ]


def _position_work(scope: Scope) -> int:
    return len(scope.skills) ** 2 + POSITION_OVERHEAD


def _least_cap(scope: Scope) -> int:
    return max(LEAST_CAP, dearest(scope.rules, scope.mode) + 5)


def _most_states(scope: Scope) -> float:
    most = min(MOST_STATES, MOST_WORK / _position_work(scope) / (_least_cap(scope) + 1) ** 2)
    return min(most, MOST_ROUNDS_CHARTED / len(scope.skills) ** 2) if scope.detail == "all" else most


def _affordable(scope: Scope, canonical_states: int) -> Scope:
    work = canonical_states * _position_work(scope)
    wished = min(max(USUAL_CAP, 5 * dearest(scope.rules, scope.mode)), HIGH_CAP)
    cap = max(min(isqrt(int(EASY_WORK / work)) - 1, wished), _least_cap(scope))
    if not scope.precise:
        return replace(scope, most_ji=cap, patient=True)
    if work * (cap + 1) ** 2 > MOST_PATIENT_WORK:
        return replace(scope, most_ji=cap)
    return replace(scope, most_ji=cap, discount=PATIENT_DISCOUNT, patient=True)
