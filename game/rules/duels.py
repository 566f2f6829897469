"""Duels (判定). A judge names each winner, so they can be fought, drawn by lot or replayed."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from game.rules.errors import IllegalError


class Duel(NamedTuple):
    skill: str
    """What it is fought over: vajra, bagua, stepless, or sniper for a headshot."""
    attacker: int
    defender: int

    @property
    def seats(self) -> tuple[int, int]:
        return self.attacker, self.defender


Judge = Callable[[Duel], int]
"""Names the winning seat. By lot: `lambda duel: random.choice(duel.seats)`."""


class UndecidedDuelError(IllegalError):
    def __init__(self, duel: Duel) -> None:
        super().__init__("too_few_duels", duel.attacker, skill=duel.skill, defender=duel.defender)
        self.duel = duel


def listed(winners: Iterable[int]) -> Judge:
    """Takes the winners in turn, and raises when they run out."""
    remaining = iter(winners)

    def judge(duel: Duel) -> int:
        winner = next(remaining, None)
        if winner is None:
            raise UndecidedDuelError(duel)
        return winner

    return judge


def by_luck(order: Sequence[int]) -> Judge:
    """Returns a judge by whom the seat that stands earlier in `order` always wins."""
    return lambda duel: min(duel.seats, key=order.index)
