"""What the tables keep of a match between two, and what they leave out.

A *situation* is a pair of players without their jí. A *position* is a situation and two amounts of jí.
"""

from math import ceil
from typing import NamedTuple

from game.rules import MODES, SKILLS, Player, State

Situation = tuple[Player, Player]

DEAREST = max(skill.cost for skill in SKILLS.values())
"""Jí enough for any skill."""


class Scope(NamedTuple):
    most_hp: int
    most_ji: int
    discount: float
    """What a round's delay leaves of a result. Just under 1, so that a won position is not dawdled in."""
    stalls: bool = False
    """Whether a player can put off the end for as long as they like, at no cost."""


SCOPES = {
    "quick": Scope(3, 24, 0.9999),
    "lucky": Scope(3, 32, 0.999, stalls=True),
    "standard": Scope(3, 14, 0.999),
    "vampire": Scope(3, 12, 0.999),
}


def duel_between(state: State, seat: int, rival: int) -> State:
    """The two alone at the table, as seats 0 and 1."""
    players = (_facing(state.players[seat], rival, 1), _facing(state.players[rival], seat, 0))
    return State(players, state.mode)


def _facing(player: Player, rival: int, rivals_new_seat: int) -> Player:
    if not (player.fuses or player.taunters or player.chains):
        return player
    return player._replace(
        fuses=tuple((rivals_new_seat, rounds) for owner, rounds in player.fuses if owner == rival),
        taunters=(rivals_new_seat,) * (rival in player.taunters),
        chains=(rivals_new_seat,) * (rival in player.chains),
    )


def stand_in(duel: State) -> State:
    """The duel with all its statuses, but with HP and jí that the tables reach."""
    first, second = duel.players
    amounts = within_cap(first.ji, second.ji, duel.mode)
    players = (
        player._replace(hp=kept.hp, ji=ji, lent=min(player.lent, ji))
        for player, kept, ji in zip(duel.players, situation_of(duel), amounts, strict=True)
    )
    return State(tuple(players), duel.mode)


def within_cap(first: int, second: int, mode: str) -> tuple[int, int]:
    """Past the cap both amounts come down together. Were the lead lost, hoarding would seem harmless."""
    excess = max(first, second) - SCOPES[mode].most_ji
    if excess <= 0:
        return first, second
    enough = max(SKILLS[skill].cost for skill in MODES[mode].skills)
    return max(first - excess, min(first, enough)), max(second - excess, min(second, enough))


def situation_of(duel: State) -> Situation:
    most = max(player.hp for player in duel.players)
    shrink = min(SCOPES[duel.mode].most_hp / most, 1)
    first, second = duel.players
    return _kept(first, second, shrink), _kept(second, first, shrink)


def _kept(player: Player, rival: Player, shrink: float) -> Player:
    # HP beyond the tables shrinks in proportion, but never to the last point, where play is quite different.
    hp = max(ceil(round(player.hp * shrink, 6)), min(ceil(player.hp), 2))
    if player.life == "revenant":
        return Player(0, life="revenant")
    streak = player.streak if player.streak != "laser_eyes" else ""
    return Player(
        hp,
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


def skills_altered(player: Player, rival: Player) -> list[str]:
    """The player's skills that work otherwise than the tables have it, for a status that they leave out."""
    causes = (
        (rival.fuses, ["skyfire"]),
        (player.talismans > 1, ["purify"]),
        (rival.ward, ["railgun", "lightning", "thunder"]),
        (player.streak == "laser_eyes", ["laser_eyes"]),
        (player.overloads and (player.chains or player.life == "revenant"), ["overload"]),
        (player.weak, ["tank"]),
        (rival.weak, ["tank", "mine", "mirror"]),
        (player.duke, ["soul_hook", "laser_sword", "laser_eyes"]),
        (rival.duke, ["laser_sword", "laser_eyes", "mirror"]),
    )
    return [skill for held, skills in causes if held for skill in skills]


def with_ji(situation: Situation, mode: str, ji: tuple[int, int]) -> State:
    return State(
        tuple(player._replace(ji=amount) for player, amount in zip(situation, ji, strict=True)), mode
    )


def mirrored(situation: Situation, mode: str) -> Situation:
    first, second = duel_between(State(situation, mode), 1, 0).players
    return first, second
