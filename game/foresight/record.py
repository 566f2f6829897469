"""A game as its deal and its log. Everything else is found by replaying the one on the other."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import takewhile

from game.foresight.deal import Role, new_game
from game.foresight.flow import apply
from game.foresight.orders import Command, Order, Place
from game.foresight.state import Audience, Entry, Options, Phase, Refusal, State

Step = tuple[Order, ...]
"""What one command added, and one undo takes back."""


@dataclass(frozen=True)
class Record:
    """The log only grows: a mistake is struck by a later step, so that the mending can be undone too."""

    seed: int | None
    steps: tuple[Step, ...]
    states: tuple[State, ...]
    """The deal, then the game after each step."""
    language: str | None = None
    undone_steps: tuple[Step, ...] = ()
    """What `redone` would bring back, the next first."""

    @classmethod
    def dealt(
        cls, roles: Sequence[Role], seed: int | None = None, options: Options | None = None
    ) -> "Record":
        return cls(seed, (), (replace(new_game(roles), options=options or Options()),))

    @property
    def state(self) -> State:
        return self.states[-1]

    def then(self, step: Step) -> "Record":
        """Raises Refusal."""
        if step[0].verb is Command.STRIKE:
            standing = _amended(self.standing(), len(self.steps), step)
            after = reduce(apply, standing.values(), self.phase_start)
        else:
            after = reduce(apply, step, self.state)
        return replace(self, steps=(*self.steps, step), states=(*self.states, after), undone_steps=())

    def undone(self, count: int) -> "Record":
        undone = (*self.steps[-count:], *self.undone_steps)
        return replace(self, steps=self.steps[:-count], states=self.states[:-count], undone_steps=undone)

    def redone(self, count: int) -> "Record":
        """Raises Refusal."""
        record = reduce(Record.then, self.undone_steps[:count], self)
        return replace(record, undone_steps=self.undone_steps[count:])

    @property
    def phase_start(self) -> State:
        return self.states[self._first_step_of_phase()]

    def standing(self) -> dict[Place, Order]:
        """Returns the orders of this phase that have not been struck, in the order in which they count."""
        standing: dict[Place, Order] = {}
        for number in range(self._first_step_of_phase(), len(self.steps)):
            standing = _amended(standing, number, self.steps[number])
        return standing

    def _first_step_of_phase(self) -> int:
        now = (self.state.round, self.state.phase)
        within = takewhile(lambda state: (state.round, state.phase) == now, reversed(self.states))
        return len(self.states) - len(list(within))

    def without_release(self) -> "Record | None":
        """Returns the game with the release declined, if an execution stopped to wait for one."""
        question = self.state.turn.question
        if question and question.topic == "release":
            return self.then((Order(Command.PASS, question.seat),))
        if self.state.phase is not Phase.TALLIED:
            return None
        counted_by = self.steps[self._first_step_of_phase() - 1][0]
        return self.then((counted_by,)) if counted_by.verb is Command.EXECUTE else None

    def latest_announcement(self) -> list[Entry]:
        for earlier in reversed(self.states):
            if news := announced_since(earlier, self.state):
                return news
        return []


def _amended(standing: dict[Place, Order], number: int, step: Step) -> dict[Place, Order]:
    """Returns the orders after a step. Those after a Strike take the place of the first struck."""
    added = {(number, index): order for index, order in enumerate(step) if order.verb is not Command.STRIKE}
    struck = set(step[0].places)
    if not struck <= standing.keys():
        raise Refusal("nothing_to_strike")
    amended: dict[Place, Order] = {}
    for place, order in standing.items():
        amended |= added if place in struck else {place: order}
    return amended | added


def _entries_since(earlier: State, later: State) -> list[Entry]:
    """Returns the journal's new entries. A Strike may have taken earlier ones out."""
    shared = len(
        list(takewhile(lambda pair: pair[0] == pair[1], zip(earlier.journal, later.journal, strict=False)))
    )
    return [entry for entry in later.journal[shared:] if entry not in earlier.journal[shared:]]


def announced_since(earlier: State, later: State) -> list[Entry]:
    return [entry for entry in _entries_since(earlier, later) if entry.audience is Audience.PUBLIC]


def told_since(earlier: State, later: State) -> tuple[int, ...]:
    """Returns the seats with a new private note."""
    audiences = {entry.audience for entry in _entries_since(earlier, later)}
    return tuple(sorted(seat for seat in audiences if isinstance(seat, int)))
