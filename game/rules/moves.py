"""Moves: which can be made in a position, and at what price."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, product
from typing import Literal, NamedTuple

from game.rules.errors import IllegalError
from game.rules.modes import Mode
from game.rules.ruleset import EPIRUS_1, RuleSet
from game.rules.skills import NO_SKILL
from game.rules.state import EVERY_SKILL, Player, State

Obstacle = Literal["outside_mode", "too_healthy", "third_guard", "sealed", "unaffordable"]


class Move(NamedTuple):
    skill: str
    targets: tuple[int, ...] = ()

    def __str__(self) -> str:
        return ">".join((self.skill, *map(str, self.targets)))


PASS = Move(NO_SKILL.id)


class Price(NamedTuple):
    ji: int
    charge: bool = False
    hp: int = 0


_FREE = Price(0)


def price(player: Player, skill: str, rules: RuleSet = EPIRUS_1) -> Price:
    row = rules.rows[skill]
    if player.life == "revenant":
        return _FREE
    if skill == player.streak and row.streak_cost is not None:
        return Price(row.streak_cost)
    if player.overloads and row.kind == "overload":
        return Price(max(player.ji, 1)) if player.overloads == 1 else Price(player.ji, hp=1)
    return _first_price(row.cost, row.needs_charge)


_first_price = cache(Price)


def shortfall(player: Player, cost: Price) -> int:
    """Returns the jí that are lacking, of which a missing charge counts as one."""
    return (cost.ji - player.ji if cost.ji > player.ji else 0) + (cost.charge and not player.charged)


def obstacle(state: State, seat: int, skill: str) -> Obstacle | None:
    """Returns why the skill would be void before it began, if it would."""
    player = state.players[seat]
    if cause := forbidden(player, skill, state.rules, state.rules.modes[state.mode]):
        return cause
    return "unaffordable" if shortfall(player, price(player, skill, state.rules)) else None


def forbidden(player: Player, skill: str, rules: RuleSet, mode: Mode) -> Obstacle | None:
    """Returns any obstacle but the price."""
    if skill not in mode.skills and skill != NO_SKILL.id:
        return "outside_mode"
    row = rules.rows[skill]
    if row.most_hp is not None and player.hp > row.most_hp:
        return "too_healthy"
    if skill == player.streak and row.kind == "guard" and player.streak_length == mode.guard_limit:
        return "third_guard"
    for sealed, _ in player.seals:
        if sealed in (skill, EVERY_SKILL) and row.sealable:
            return "sealed"
    return None


def complete_move(state: State, seat: int, move: Move) -> Move:
    """Returns the move with its targets, optional against one opponent. Raises if it is illegal."""
    skill = state.rules.rows.get(move.skill)
    if skill is None or skill.family == "hidden":
        raise IllegalError("no_such_skill", seat, word=move.skill)
    if state.players[seat].life == "out" and skill.id != NO_SKILL.id:
        raise IllegalError("seat_is_out", seat, skill=skill.id)
    if not (move.targets or skill.targets):
        return move
    if len(move.targets) > skill.targets:
        raise IllegalError("too_many_targets" if skill.targets else "takes_no_target", seat, skill=skill.id)
    for target in move.targets:
        _check_target(state, seat, skill.id, target)
    if len(move.targets) < skill.targets:
        opponents = state.opponents(seat)
        if len(opponents) != 1:
            code = "missing_target" if skill.targets == 1 else "missing_targets"
            raise IllegalError(code, seat, skill=skill.id, example=Move(skill.id, opponents[: skill.targets]))
        move = Move(skill.id, opponents * skill.targets)
    if skill.spreads and move.targets[0] == move.targets[1]:
        raise IllegalError("same_target", seat, skill=skill.id)
    return move


def _check_target(state: State, seat: int, skill: str, target: int) -> None:
    if not 0 <= target < len(state.players):
        raise IllegalError("no_such_seat", seat, skill=skill, target=target, last=len(state.players) - 1)
    if target == seat:
        raise IllegalError("own_target", seat, skill=skill)
    if state.players[target].life == "out":
        raise IllegalError("target_is_out", seat, skill=skill, target=target)


def legal_skills(state: State, seat: int) -> list[str]:
    """Returns the mode's skills that have someone to aim at, whatever they cost."""
    if state.players[seat].life == "out":
        return []
    crowded = len(state.opponents(seat)) > 1
    return [skill for skill in state.skills if crowded or not state.rules.rows[skill].spreads]


def affordable_skills(state: State, seat: int) -> list[str]:
    """Returns the legal skills that would be paid for: no loan, no seal, no unmet condition."""
    return [skill for skill in legal_skills(state, seat) if obstacle(state, seat, skill) is None]


def legal_moves(state: State, seat: int) -> list[Move]:
    """Returns each legal skill with each choice of targets; only `PASS` for a seat that is out."""
    return list(_aimed(state, seat, legal_skills(state, seat))) or [PASS]


def affordable_moves(state: State, seat: int) -> list[Move]:
    return list(_aimed(state, seat, affordable_skills(state, seat))) or [PASS]


def _aimed(state: State, seat: int, skills: list[str]) -> Iterator[Move]:
    opponents = state.opponents(seat)
    for skill in skills:
        row = state.rules.rows[skill]
        count = row.targets
        choices = combinations(opponents, count) if row.spreads else product(opponents, repeat=count)
        yield from (Move(skill, targets) for targets in choices)
