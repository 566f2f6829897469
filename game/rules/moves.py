"""Moves: which can be made in a position, and at what price."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import Literal, NamedTuple

from game.rules.errors import IllegalError
from game.rules.modes import MODES
from game.rules.skills import MOVE_SKILLS, NO_SKILL, UNSEALABLE
from game.rules.state import EVERY_SKILL, Player, State

Obstacle = Literal["outside_mode", "too_healthy", "third_guard", "sealed", "unaffordable"]

SOUL_HOOK_HP = 1
LASER_EYES_STREAK_COST = 2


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
_FIRST_PRICES = {skill.id: Price(skill.cost, skill.needs_charge) for skill in MOVE_SKILLS.values()}


def price(player: Player, skill: str) -> Price:
    if player.life == "revenant" or skill == player.streak == "ring":
        return _FREE
    if skill == player.streak == "laser_eyes":
        return Price(LASER_EYES_STREAK_COST)
    if skill == "overload" and player.overloads:
        return Price(max(player.ji, 1)) if player.overloads == 1 else Price(player.ji, hp=1)
    return _FIRST_PRICES[skill]


def shortfall(player: Player, cost: Price) -> int:
    """In jí, of which a missing charge counts as one."""
    return max(cost.ji - player.ji, 0) + (cost.charge and not player.charged)


def obstacle(state: State, seat: int, skill: str) -> Obstacle | None:
    """Why the skill would be void before it began, if it would."""
    player, mode = state.players[seat], MODES[state.mode]
    if skill not in mode.skills and skill != NO_SKILL.id:
        return "outside_mode"
    if skill == "soul_hook" and player.hp > SOUL_HOOK_HP:
        return "too_healthy"
    if skill == player.streak == "guard" and player.streak_length == mode.guard_limit:
        return "third_guard"
    for sealed, _ in player.seals:
        if sealed in (skill, EVERY_SKILL) and skill not in UNSEALABLE:
            return "sealed"
    return "unaffordable" if shortfall(player, price(player, skill)) else None


def complete_move(state: State, seat: int, move: Move) -> Move:
    """The move with all its targets, which may be left out against one opponent. Raises if it is illegal."""
    skill = MOVE_SKILLS.get(move.skill)
    if skill is None:
        raise IllegalError("no_such_skill", seat, word=move.skill)
    if state.players[seat].life == "out" and skill is not NO_SKILL:
        raise IllegalError("seat_is_out", seat, skill=skill.id)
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
    if skill.id == "dual_guns" and move.targets[0] == move.targets[1]:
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
    """The mode's skills that have someone to aim at, whatever they cost."""
    if state.players[seat].life == "out":
        return []
    crowded = len(state.opponents(seat)) > 1
    return [skill for skill in MODES[state.mode].skills if crowded or skill != "dual_guns"]


def affordable_skills(state: State, seat: int) -> list[str]:
    """The legal skills that would be paid for: no loan, no seal, no unmet condition."""
    return [skill for skill in legal_skills(state, seat) if obstacle(state, seat, skill) is None]


def legal_moves(state: State, seat: int) -> list[Move]:
    """Each legal skill with each choice of targets; only `PASS` for a seat that is out."""
    return list(_aimed(legal_skills(state, seat), state.opponents(seat))) or [PASS]


def affordable_moves(state: State, seat: int) -> list[Move]:
    return list(_aimed(affordable_skills(state, seat), state.opponents(seat))) or [PASS]


def _aimed(skills: list[str], opponents: tuple[int, ...]) -> Iterator[Move]:
    for skill in skills:
        count = MOVE_SKILLS[skill].targets
        choices = combinations(opponents, count) if skill == "dual_guns" else product(opponents, repeat=count)
        yield from (Move(skill, targets) for targets in choices)
