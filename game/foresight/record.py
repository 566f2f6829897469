"""A game as its deal and its log. Everything else is found by replaying the one on the other."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce

from game.foresight.deal import Role, new_game
from game.foresight.flow import apply
from game.foresight.orders import Order
from game.foresight.state import Audience, Entry, State

Step = tuple[Order, ...]
"""What one command added, and one undo takes back."""


@dataclass(frozen=True)
class Record:
    seed: int | None
    steps: tuple[Step, ...]
    states: tuple[State, ...]
    """The deal, then the game after each step."""

    @classmethod
    def dealt(cls, roles: Sequence[Role], seed: int | None = None) -> "Record":
        return cls(seed, (), (new_game(roles),))

    @property
    def state(self) -> State:
        return self.states[-1]

    def then(self, step: Step) -> "Record":
        """Raises Refusal."""
        after = reduce(apply, step, self.state)
        return replace(self, steps=(*self.steps, step), states=(*self.states, after))

    def undone(self, count: int) -> "Record":
        return replace(self, steps=self.steps[:-count], states=self.states[:-count])

    def latest_announcement(self) -> list[Entry]:
        for earlier in reversed(self.states):
            if news := announced_since(earlier, self.state):
                return news
        return []


def announced_since(earlier: State, later: State) -> list[Entry]:
    return [entry for entry in later.journal[len(earlier.journal) :] if entry.audience is Audience.PUBLIC]


def told_since(earlier: State, later: State) -> tuple[int, ...]:
    """The seats with a new private note."""
    audiences = {entry.audience for entry in later.journal[len(earlier.journal) :]}
    return tuple(sorted(seat for seat in audiences if isinstance(seat, int)))
