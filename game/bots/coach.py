"""Advice on a position, and a review of a match."""

from typing import NamedTuple

from game.rules import Match, Move, State, affordable_moves


class Mistake(NamedTuple):
    round: int
    """Counted from 1."""
    played: Move
    better: Move
    cost: float
    """The chance of winning that it gave away, 0 to 1."""


class Review(NamedTuple):
    chances: list[float]
    """Of winning, with a draw as half: before each round, and at the end."""
    mistakes: list[Mistake]
    """The worst first."""


def hint(state: State, seat: int) -> list[tuple[Move, float]]:
    moves = affordable_moves(state, seat)[:3]
    return [(move, 1 / len(moves)) for move in moves]


def review(match: Match, seat: int) -> Review:
    return Review([0.5] * (len(match.rounds) + 1), [])
