"""What beats what, found by playing every pair of skills through the resolver."""

from dataclasses import dataclass
from functools import cache

from game.rules import PASS, SKILLS, Move, Player, Round, State, possible_rounds

DAMAGE = frozenset({"hit", "headshot", "loss"})
THROW_BEATS = {"rock": "scissors", "scissors": "paper", "paper": "rock"}
_BYSTANDER = 2
_PLENTY = 9


@dataclass(frozen=True, slots=True)
class Edge:
    other: str
    certain: bool
    """False if it hangs on a duel."""


def beats(gesture: str) -> list[Edge]:
    if gesture in THROW_BEATS:
        return [Edge(THROW_BEATS[gesture], certain=True)]
    return [Edge(other, chance == 1) for other in SKILLS if (chance := _chance_to_beat(gesture, other))]


def beaten_by(gesture: str) -> list[Edge]:
    if gesture in THROW_BEATS:
        return [Edge(other, certain=True) for other, loser in THROW_BEATS.items() if loser == gesture]
    return [Edge(other, chance == 1) for other in SKILLS if (chance := _chance_to_beat(other, gesture))]


@cache
def _chance_to_beat(skill: str, other: str) -> float:
    """Both can pay and aim at each other. A third player stands by, for the second of the dual guns."""
    if skill == other:
        return 0.0
    state = State((_able_to(skill), _able_to(other), Player(_PLENTY)))
    moves = [_aimed(skill, 1), _aimed(other, 0), PASS]
    rounds = possible_rounds(state, moves)
    return sum(chance for chance, played in rounds if _setback(played, 1) > _setback(played, 0))


def _able_to(skill: str) -> Player:
    return Player(hp=1 if skill == "soul_hook" else _PLENTY, ji=_PLENTY, charged=True)


def _aimed(skill: str, target: int) -> Move:
    targets = (target, _BYSTANDER if skill == "dual_guns" else target)
    return Move(skill, targets[: SKILLS[skill].targets])


def _setback(played: Round, seat: int) -> tuple[bool, float, bool]:
    """It is worst to have one's move made void by the other's, then to lose HP, then to be blocked."""
    lost = sum(event.amount for event in played.events if event.kind in DAMAGE and event.seat == seat)
    voided = any(e.kind == "void" and e.seat == seat and e.cause in SKILLS for e in played.events)
    blocked = any(e.kind == "blocked" and seat in e.others for e in played.events)
    return voided, lost, blocked
