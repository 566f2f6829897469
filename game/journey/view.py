"""A match as one seat sees it, in the terms in which a habit is put."""

from dataclasses import dataclass

from game.rules import Match, Move, Player, State, affordable_skills, obstacle

HERO = 0
"""The player's seat in every match of the journey."""


@dataclass(frozen=True, slots=True)
class View:
    match: Match
    seat: int

    @property
    def state(self) -> State:
        return self.match.state

    @property
    def me(self) -> Player:
        return self.state.players[self.seat]

    @property
    def hero(self) -> Player:
        return self.state.players[HERO]

    @property
    def round(self) -> int:
        """The coming one, from 1."""
        return self.state.played + 1

    @property
    def opponents(self) -> tuple[int, ...]:
        return self.state.opponents(self.seat)

    @property
    def rivals(self) -> tuple[int, ...]:
        """Those still standing."""
        return self.state.opponents(HERO)

    def can(self, skill: str) -> bool:
        return skill in self.state.skills and obstacle(self.state, self.seat, skill) is None

    def last(self, seat: int, ago: int = 1) -> str:
        """Returns the skill that the seat played, or nothing if the match had not begun."""
        rounds = self.match.rounds
        return rounds[-ago].moves[seat].skill if len(rounds) >= ago else ""

    def happened(self, kind: str, seat: int, skill: str = "", *, ago: int = 1) -> bool:
        """Returns whether the seat had such an event, so many rounds ago."""
        rounds = self.match.rounds
        return len(rounds) >= ago and any(
            event.kind == kind and event.seat == seat and skill in ("", event.skill)
            for event in rounds[-ago].events
        )

    def was_hit(self, seat: int) -> bool:
        return self.happened("hit", seat)

    def attacked_last(self, seat: int) -> bool:
        return bool(self.match.rounds) and self.state.rules[self.last(seat)].attack

    def aimed(self, skill: str, target: int, copied: int | None = None) -> Move:
        """Returns the move with its targets. A mirror copies its target, unless told whom."""
        row = self.state.rules[skill]
        if row.spreads:
            return Move(skill, self.opponents[: row.targets])
        return Move(skill, (target if copied is None else copied, target)[2 - row.targets :])

    def is_threat(self, seat: int) -> bool:
        return any(self.state.rules[skill].attack for skill in affordable_skills(self.state, seat))
