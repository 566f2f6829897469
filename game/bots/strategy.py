"""The strongest play that the tables give, and everyone's chances, at any number of seats.

With more than two, a player picks one rival a round and plays the duel against them, only more warily.
"""

from collections import defaultdict
from itertools import combinations

from game.bots.abstraction import dearest
from game.bots.duel import Analysis, analyse, is_tabled
from game.bots.matrix import Floats
from game.rules import PASS, Move, RuleSet, State

CAUTION = 6
"""How much likelier a defence is in a crowd, where a wound is all one's own but a hit helps everyone else."""
LEAST_CHANCE = 0.02
"""In a crowd nobody is sure to beat anybody: a third player may step in."""


def aimed(skill: str, rival: int, rules: RuleSet) -> Move:
    return Move(skill, (rival,) * rules[skill].targets)


def rivals(state: State, seat: int) -> dict[int, float]:
    """Returns whom to face, by share: a taunter first, or else mostly the well armed and the nearly dead."""
    opponents, players = state.opponents(seat), state.players
    alive = [other for other in opponents if players[other].life == "alive"]
    taunters = players[seat].taunters if players[seat].life == "alive" else ()
    weights = {
        other: (1 + min(players[other].ji, dearest(state.rules, state.mode))) / max(players[other].hp, 1)
        for other in taunters or alive or opponents
    }
    total = sum(weights.values())
    return {other: weight / total for other, weight in weights.items()}


def best_shares(analysis: Analysis, state: State, seat: int) -> Floats:
    player = state.players[seat]
    if len(state.opponents(seat)) == 1 or player.taunters or player.life == "revenant":
        return analysis.shares
    weights = analysis.shares * [CAUTION if state.rules[skill].defence else 1 for skill in analysis.skills]
    return weights / weights.sum()


def can_move(state: State, seat: int) -> bool:
    return not state.over and state.players[seat].life != "out"


def strategy(state: State, seat: int) -> dict[Move, float]:
    """Returns each move's share, the largest first."""
    if not can_move(state, seat):
        return {PASS: 1.0}
    shares: dict[Move, float] = defaultdict(float)
    for rival, weight in rivals(state, seat).items():
        analysis = analyse(state, seat, rival)
        for skill, share in zip(analysis.skills, best_shares(analysis, state, seat).tolist(), strict=True):
            if share:
                shares[aimed(skill, rival, state.rules)] += weight * share
    return dict(sorted(shares.items(), key=lambda item: -item[1]))


def chances(state: State) -> list[float]:
    """Returns each seat's chance of winning, with a draw as half."""
    if state.over:
        return [_final_chance(state, seat) for seat in range(len(state.players))]
    seats = _seats_in_play(state)
    if len(seats) == 2:
        first = _duel_chance(state, *seats)
        found = dict(zip(seats, (first, 1 - first), strict=True))
    else:
        found = _crowd_chances(state, [seat for seat in seats if state.players[seat].life == "alive"])
    return [found.get(seat, 0.0) for seat in range(len(state.players))]


def is_exact(state: State) -> bool:
    seats = _seats_in_play(state)
    return state.over or (len(seats) == 2 and is_tabled(state, *seats))


def _seats_in_play(state: State) -> list[int]:
    return [seat for seat, player in enumerate(state.players) if player.life != "out"]


def _final_chance(state: State, seat: int) -> float:
    return 0.5 if state.winner is None else float(seat == state.winner)


def _duel_chance(state: State, seat: int, rival: int) -> float:
    """Returns the chance midway between what each of the two can guarantee."""
    return 0.5 + (analyse(state, seat, rival).value - analyse(state, rival, seat).value) / 4


def _crowd_chances(state: State, alive: list[int]) -> dict[int, float]:
    """Returns chances by Bradley and Terry: the odds against winning add up over the duels."""
    odds = dict.fromkeys(alive, 0.0)
    for seat, rival in combinations(alive, 2):
        chance = min(max(_duel_chance(state, seat, rival), LEAST_CHANCE), 1 - LEAST_CHANCE)
        odds[seat] += (1 - chance) / chance
        odds[rival] += chance / (1 - chance)
    total = sum(1 / (1 + against) for against in odds.values())
    return {seat: 1 / (1 + against) / total for seat, against in odds.items()}
