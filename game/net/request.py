"""One round or throw on its way: first every move is committed, and only then are they revealed."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field

from game.net.actions import Ask, Breach, Commit, OpenMove, Reveal, SealedMove, current, require
from game.net.commitments import digest_of
from game.play.referee import BEATS, SeatAnswer
from game.rules import PASS, Move, RulesError, State
from game.rules.moves import complete_move


@dataclass(slots=True, eq=False)
class Request:
    room: bytes
    number: int
    ask: Ask
    state: State
    throw: bool
    owners: dict[int, int]
    """The laptop that answers for each seat."""
    forfeited: set[int]
    """Seats that are asked too, but may only pass."""
    replayable: frozenset[int]
    """The seats whose doubt would have the round replayed."""
    hurried: bool = False
    """Whether it is answered at once, with no beat."""
    sealed: dict[int, SealedMove] = field(default_factory=dict)
    opened: dict[int, OpenMove] = field(default_factory=dict)

    @property
    def committed(self) -> bool:
        """From here on nothing cancels the request."""
        return len(self.sealed) == len(self.owners)

    @property
    def revealed(self) -> bool:
        return len(self.opened) == len(self.owners)

    @property
    def awaited(self) -> set[int]:
        """The laptops that owe a commitment or, once all are in, a move."""
        given = self.opened if self.committed else self.sealed
        return {laptop for seat, laptop in self.owners.items() if seat not in given}

    @property
    def replayed(self) -> bool:
        return any(move.doubt for move in self.sealed.values())

    @property
    def seed(self) -> int:
        """For lots. It comes of every seat's salt, so nobody knows it before all have committed."""
        salts = b"".join(move.salt for _, move in sorted(self.opened.items()))
        return int.from_bytes(hashlib.sha256(salts).digest())

    def seats_of(self, laptop: int) -> set[int]:
        return {seat for seat, owner in self.owners.items() if owner == laptop}

    def commit(self, laptop: int, commit: Commit) -> None:
        require(commit.moves.keys() == self.seats_of(laptop))
        require(all(seat in self.replayable for seat, move in commit.moves.items() if move.doubt))
        current(not self.committed and laptop in self.awaited)
        self.sealed |= commit.moves

    def reveal(self, laptop: int, reveal: Reveal) -> None:
        require(self.committed and reveal.moves.keys() == self.seats_of(laptop))
        current(laptop in self.awaited)
        for seat, move in reveal.moves.items():
            require(digest_of(self.room, self.number, seat, move) == self.sealed[seat].digest)
            require(not move.doubt or (move.skill == PASS.skill and seat not in self.replayable))
            check_move(self.state, seat, Move(move.skill, move.targets), throw=self.throw)
        self.opened |= reveal.moves

    def forfeit(self, laptop: int) -> set[int]:
        """Returns the seats of a laptop that will not reveal."""
        seats = self.seats_of(laptop)
        for seat in seats:
            del self.owners[seat], self.sealed[seat]
        self.forfeited |= seats
        return seats

    def answers(self, seen_here: Mapping[int, SeatAnswer]) -> dict[int, SeatAnswer]:
        """Returns what the referee hears. `seen_here` adds what this laptop's camera saw."""
        answers = {}
        for seat, sealed in sorted(self.sealed.items()):
            shown, seen = self.opened.get(seat), seen_here.get(seat, SeatAnswer())
            move, doubt = (Move(shown.skill, shown.targets), shown.doubt) if shown else (PASS, sealed.doubt)
            answers[seat] = SeatAnswer(move, doubt, seen.scores, seen.window)
        # A seat that has forfeited loses its duels.
        losing = next((BEATS.get(move.skill) for move in self.opened.values() if self.throw), None)
        return answers | dict.fromkeys(sorted(self.forfeited), SeatAnswer(Move(losing) if losing else PASS))


def check_move(state: State, seat: int, move: Move, *, throw: bool) -> None:
    if throw:
        require(not move.targets and move.skill in (*BEATS, PASS.skill))
        return
    try:
        complete_move(state, seat, move)
    except RulesError as error:
        raise Breach from error
