"""What a table keeps of a match between two, and what it leaves out.

A *situation* is a pair of players without their jí. A *position* is a situation and two amounts of jí.
"""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import ceil
from typing import Literal

from game.rules import PASS, HouseRules, Player, RuleSet, State

Situation = tuple[Player, Player]
Detail = Literal["core", "all"]

MOST_TALISMANS = 3
"""Counted for Purify. Without a limit there would be no end of situations."""


@dataclass(frozen=True)
class Scope:
    """Which game a table solves, and how much of it."""

    rules: RuleSet
    mode: str
    start_hp: float
    """It holds the matches in which nobody starts with more."""
    most_hp: float
    most_ji: int
    detail: Detail = "core"
    discount: float = 0.999
    """What a round's delay leaves of a result. Just under 1, so that a won position is not dawdled in."""
    patient: bool = False
    """Whether it is proof against an opponent who waits for ever. Then the values are seat 0's guarantees."""
    seals_all: bool = False

    @property
    def precise(self) -> bool:
        """Whether its values are far finer than the discount. In small games a match can last very long."""
        return self.detail == "all"

    @cached_property
    def skills(self) -> tuple[str, ...]:
        return duel_skills(self.rules, self.mode)

    @cached_property
    def kinds(self) -> frozenset[str]:
        return frozenset(self.rules[skill].kind for skill in self.skills)

    @cached_property
    def elements(self) -> frozenset[str]:
        hidden = ("zigzag",) * ("mirror" in self.kinds)
        return frozenset(each for skill in self.skills + hidden for each in self.rules[skill].elements)

    @cached_property
    def uses_charge(self) -> bool:
        return any(self.rules[skill].needs_charge for skill in self.skills)

    @cached_property
    def hp_step(self) -> float:
        return 0.5 if any(self.rules[skill].damage % 1 for skill in self.skills) else 1

    @cached_property
    def enough_ji(self) -> int:
        return min(dearest(self.rules, self.mode), self.most_ji)

    def duel(self, situation: Situation, ji: tuple[int, int] = (0, 0)) -> State:
        players = tuple(player._replace(ji=amount) for player, amount in zip(situation, ji, strict=True))
        return State(players, self.mode, HouseRules(thunder_seals_all=self.seals_all), rules=self.rules)


@lru_cache(maxsize=64)
def duel_skills(rules: RuleSet, mode: str) -> tuple[str, ...]:
    """Returns the skills for one opponent, and the pass if a player could be left with nothing else."""
    rows = [rules[skill] for skill in rules.mode(mode).skills if not rules[skill].spreads]
    always = any(row.kind == "ji" and not (row.cost or row.needs_charge) for row in rows)
    return tuple(row.id for row in rows) + (PASS.skill,) * (not always)


@lru_cache(maxsize=64)
def dearest(rules: RuleSet, mode: str) -> int:
    """Returns jí enough for any skill."""
    return max(rules[skill].cost for skill in rules.mode(mode).skills)


@lru_cache(maxsize=64)
def game_key(rules: RuleSet, mode: str) -> str:
    """Returns a key shared by the sets that one table can serve, whatever their HP and loans."""
    played = replace(rules, skills=rules.mode(mode).skills, house=HouseRules(), unaffordable="loan")
    return f"{played.key}-{mode}"


def duel_between(state: State, seat: int, rival: int) -> State:
    """Returns the two alone at the table, as seats 0 and 1."""
    players = (_facing(state.players[seat], rival, 1), _facing(state.players[rival], seat, 0))
    house = HouseRules(thunder_seals_all=state.house.thunder_seals_all)
    return State(players, state.mode, house, rules=state.rules)


def mirrored(situation: Situation) -> Situation:
    return _facing(situation[1], 0, 1), _facing(situation[0], 1, 0)


def _facing(player: Player, rival: int, rivals_new_seat: int) -> Player:
    if not (player.fuses or player.taunters or player.chains or player.sealers):
        return player
    return player._replace(
        fuses=tuple((rivals_new_seat, rounds) for owner, rounds in player.fuses if owner == rival),
        taunters=(rivals_new_seat,) * (rival in player.taunters),
        chains=(rivals_new_seat,) * (rival in player.chains),
        sealers=tuple((skill, rivals_new_seat) for skill, owner in player.sealers if owner == rival),
    )


def stand_in(duel: State, scope: Scope) -> State:
    """Returns the duel with all its statuses, but with HP and jí that the table reaches."""
    first, second = duel.players
    within = hp_within(first.hp, second.hp, scope), ji_within(first.ji, second.ji, scope)
    players = (
        player._replace(hp=hp, ji=ji, lent=min(player.lent, ji))
        for player, hp, ji in zip(duel.players, *within, strict=True)
    )
    return duel._replace(players=tuple(players))


def ji_within(first: int, second: int, scope: Scope) -> tuple[int, int]:
    """Returns both amounts lowered together to the cap. Were the lead lost, hoarding would seem harmless."""
    excess = max(first, second) - scope.most_ji
    if excess <= 0:
        return first, second
    enough = scope.enough_ji
    return max(first - excess, min(first, enough)), max(second - excess, min(second, enough))


def hp_within(first: float, second: float, scope: Scope) -> tuple[float, float]:
    """Returns HP shrunk in proportion to fit the table, but never to 1, where play is quite different."""
    shrink, step = min(scope.most_hp / max(first, second), 1), scope.hp_step
    first, second = (
        ceil(round(max(hp * shrink, min(hp, 2, scope.most_hp)) / step, 6)) * step for hp in (first, second)
    )
    return first, second


def situation_of(duel: State, scope: Scope) -> Situation:
    first, second = duel.players
    return with_hp(statuses_kept((first, second), scope), hp_within(first.hp, second.hp, scope))


def with_hp(situation: Situation, hp: tuple[float, float]) -> Situation:
    return Player(hp[0], *situation[0][1:]), Player(hp[1], *situation[1][1:])


def statuses_kept(players: Situation, scope: Scope) -> Situation:
    """Returns the statuses that the table tracks, with neither HP nor jí."""
    first, second = (_kept(Player(0, 0, *player[2:]), scope) for player in players)
    return first, second


@lru_cache(maxsize=8192)
def _kept(player: Player, scope: Scope) -> Player:
    player = without_idle_statuses(player, scope)
    if scope.detail == "all":
        return player._replace(talismans=min(player.talismans, MOST_TALISMANS))
    if player.life != "alive":
        return Player(0, life=player.life)
    streak = player.streak and player.streak * (scope.rules[player.streak].kind != "laser_eyes")
    return Player(
        0,
        charged=player.charged,
        streak=streak,
        streak_length=player.streak_length if streak else 0,
        stepless=player.stepless,
        taunters=player.taunters,
        chains=player.chains,
        # Three overloads kill for 3 jí in all, so their count must be kept. It multiplies the tables by
        # nine, which a chain is too rare to be worth.
        overloads=0 if player.chains else player.overloads,
    )


def without_idle_statuses(player: Player, scope: Scope) -> Player:
    """Less those that no skill of the set takes any notice of."""
    return player._replace(
        charged=player.charged and scope.uses_charge,
        talismans=player.talismans if "purify" in scope.kinds else 0,
        fuses=player.fuses if "skyfire" in scope.kinds else (),
        ward=player.ward if "electric" in scope.elements else 0,
        weak=player.weak and "fire" in scope.elements,
    )


def skills_altered(players: Situation, kept: Situation, scope: Scope) -> list[str]:
    """Returns the first player's skills that the table has wrong, for a status that it left out."""
    (player, rival), (own, others) = players, kept
    if players[0][2:] == own[2:] and players[1][2:] == others[2:]:
        return []
    fire, light = player.weak != own.weak or rival.weak != others.weak, player.duke != own.duke
    light = light or rival.duke != others.duke
    kinds = {
        "skyfire": rival.fuses != others.fuses,
        "purify": player.talismans > max(own.talismans, 1),
        "overload": player.overloads != own.overloads,
        "soul_hook": player.duke != own.duke,
        "mirror": fire or light,
    }
    elements = {"fire": fire, "light": light, "electric": rival.ward != others.ward}
    mined = rival.mine_rounds != others.mine_rounds
    return [
        row.id
        for row in map(scope.rules.rows.__getitem__, scope.skills)
        if kinds.get(row.kind)
        or any(elements[element] for element in row.elements)
        or (mined and row.damage)
        or row.id == player.streak != own.streak
        or (row.needs_charge and player.charged != own.charged)
    ]
