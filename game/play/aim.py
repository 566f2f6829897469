"""From where a player aims to whom they hit. Sides are those of the screen, which is a mirror."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from game.rules import PASS, Move, RuleSet
from vision.recognition.reading import Aim


class Side(IntEnum):
    LEFT = 0
    AHEAD = 1
    RIGHT = 2


SIDE_OF_AIM: dict[Aim, Side] = {"right": Side.LEFT, "front": Side.AHEAD, "left": Side.RIGHT}

Marks = tuple[int, ...]
"""The opponent marked on each side."""


@dataclass(frozen=True, slots=True)
class Neighbour:
    """The other player at the same camera."""

    seat: int
    side: Side


def mark_opponents(opponents: Sequence[int], neighbour: Neighbour | None = None, shift: int = 0) -> Marks:
    """Marks `opponents`, in the screen's order. With more than three, each `shift` brings in the next.

    A neighbour stays marked where they stand, since pointing at someone must never hit someone else.
    """
    beside = neighbour if neighbour and neighbour.seat in opponents and len(opponents) > 1 else None
    others = [seat for seat in opponents if not beside or seat != beside.seat]
    room = len(Side) - bool(beside)
    if len(others) > room:
        marks = [others[(shift * room + place) % len(others)] for place in range(room)]
    else:
        marks = [others[0]] * (room - len(others)) + others
    if beside:
        marks.insert(beside.side, beside.seat)
    return tuple(marks)


def aimed_seats(marks: Marks, aims: Sequence[Aim]) -> tuple[int, ...]:
    return tuple(marks[SIDE_OF_AIM[aim]] for aim in aims or ("front",))


def move_with_targets(skill: str, chosen: Sequence[int], opponents: Sequence[int], rules: RuleSet) -> Move:
    """Returns a legal move, whatever was aimed at: a live match must never hold an illegal one."""
    row = rules[skill]
    if row.spreads and len(opponents) == 1:
        return Move(row.alone, tuple(opponents)) if row.alone else PASS
    targets = [*chosen, *chosen][: row.targets]
    if row.spreads and targets[0] == targets[1]:
        targets[1] = opponents[(opponents.index(targets[0]) + 1) % len(opponents)]
    return Move(skill, tuple(targets))
