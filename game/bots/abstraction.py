"""What the tables keep of a match between two, and what they leave out.

A *situation* is a pair of players without their jí. A *position* is a situation and two amounts of jí.
"""

from math import ceil
from typing import NamedTuple

from game.rules import Player, State

Situation = tuple[Player, Player]


class Scope(NamedTuple):
    most_hp: int
    most_ji: int
    discount: float
    """What a round's delay leaves of a result. Just under 1, so that a won position is not dawdled in."""


SCOPES = {
    "quick": Scope(3, 24, 0.9999),
    "lucky": Scope(5, 24, 0.9999),
    "standard": Scope(3, 12, 0.998),
    "vampire": Scope(3, 12, 0.998),
}


def duel_between(state: State, seat: int, rival: int) -> State:
    """The two alone at the table, as seats 0 and 1."""
    players = (_facing(state.players[seat], rival, 1), _facing(state.players[rival], seat, 0))
    return State(players, state.mode, state.house._replace(hp=None, round_limit=None))


def _facing(player: Player, rival: int, rivals_new_seat: int) -> Player:
    if not (player.fuses or player.taunters or player.chains):
        return player
    return player._replace(
        fuses=tuple((rivals_new_seat, rounds) for owner, rounds in player.fuses if owner == rival),
        taunters=(rivals_new_seat,) * (rival in player.taunters),
        chains=(rivals_new_seat,) * (rival in player.chains),
    )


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
    return Player(
        hp,
        charged=player.charged,
        streak=player.streak,
        streak_length=player.streak_length,
        stepless=player.stepless,
        weak=player.weak,
        taunters=player.taunters,
        chains=player.chains,
    )


def with_ji(situation: Situation, mode: str, ji: tuple[int, int]) -> State:
    return State(
        tuple(player._replace(ji=amount) for player, amount in zip(situation, ji, strict=True)), mode
    )


def mirrored(situation: Situation, mode: str) -> Situation:
    first, second = duel_between(State(situation, mode), 1, 0).players
    return first, second
