"""A whole match as a value: who plays, from where, and every round so far."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from game.rules.resolver import Round
from game.rules.state import State


class Entrant(NamedTuple):
    name: str = ""
    control: str = ""
    """What chose the moves: "camera", "keys" or "cpu:LEVEL". Empty in a typed file."""
    profile: str = ""


@dataclass(frozen=True, slots=True)
class Match:
    start: State
    entrants: tuple[Entrant, ...]
    rounds: tuple[Round, ...] = ()
    notes: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """JSON data that is saved with the match and means nothing to the rules, such as its tempo."""

    @property
    def state(self) -> State:
        return self.rounds[-1].after if self.rounds else self.start

    @property
    def names(self) -> list[str]:
        """A seat with no name goes by a letter."""
        return [entrant.name or chr(ord("A") + seat) for seat, entrant in enumerate(self.entrants)]

    def then(self, played: Round) -> "Match":
        if played.before != self.state:
            raise ValueError("the round was played from another position")
        return replace(self, rounds=(*self.rounds, played))

    def taken_back(self) -> "Match":
        """Returns the match without its last round."""
        return replace(self, rounds=self.rounds[:-1])
