"""Settles one round. No clock, no files and no chance: every duel is asked for."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.rules.duels import Duel, Judge, UndecidedDuelError, listed
from game.rules.errors import IllegalError
from game.rules.events import Event
from game.rules.moves import Move, complete_move
from game.rules.state import State
from game.rules.steps import STEPS
from game.rules.steps.ending import next_players
from game.rules.table import RoundTable

_EVENTFUL = frozenset({"hit", "loss", "void", "clash", "duel"})


class Round(NamedTuple):
    before: State
    moves: tuple[Move, ...]
    """With all their targets."""
    duels: tuple[int, ...]
    """The winners, in the order of fighting."""
    events: tuple[Event, ...]
    after: State

    @property
    def eventful(self) -> bool:
        """Whether there was damage, a void move or a duel."""
        return any(event.kind in _EVENTFUL for event in self.events)


def resolve(state: State, moves: Sequence[Move], judge: Judge) -> Round:
    """Settles a round of one move a seat. Raises `IllegalError` if it cannot be played."""
    if state.over:
        raise IllegalError("match_over", last=state.played)
    if len(moves) != len(state.players):
        raise IllegalError("move_count", moves=len(moves), players=len(state.players))
    complete = tuple([complete_move(state, seat, move) for seat, move in enumerate(moves)])
    table = RoundTable(state, complete, judge)
    kinds = table.kinds
    for kind, step in STEPS:
        if kind is None or kind in kinds:
            step(table)
    after = State(next_players(table), state.mode, state.house, state.played + 1, state.rules)
    return Round(state, complete, tuple(table.winners), tuple(table.events), after)


def try_resolve(state: State, moves: Sequence[Move], winners: Sequence[int] = ()) -> Round | Duel:
    """Returns the round, or the duel that it waits for: fight that, add its winner, and ask again."""
    try:
        return resolve(state, moves, listed(winners))
    except UndecidedDuelError as undecided:
        return undecided.duel


def possible_rounds(state: State, moves: Sequence[Move]) -> Iterator[tuple[float, Round]]:
    """Yields every way the round can go, with its chance if duels are even."""
    openings: list[tuple[int, ...]] = [()]
    while openings:
        winners = openings.pop()
        result = try_resolve(state, moves, winners)
        if isinstance(result, Duel):
            openings.extend((*winners, seat) for seat in result.seats)
        else:
            yield 0.5 ** len(winners), result
