"""Turns what the seats answered into rounds: replays, duels and take-backs. It knows nothing of time."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random

from game.beat.verdict import Verdict
from game.rules import PASS, Duel, Match, Move, State, try_resolve
from vision.recognition.reading import Doubt
from vision.window import MoveWindow

BEATS = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
MOST_UNREAD_THROWS = 3
"""Then the duel is drawn by lot, so that a hand that cannot be read does not hold up the match."""
FREE_CORRECTIONS = "free_corrections"
"""The note of a match that lists the seats that have had theirs, so that resuming gives no second."""


@dataclass(frozen=True, slots=True)
class SeatAnswer:
    """What one seat did on the move beat. In a duel, the move's skill is the throw."""

    move: Move = PASS
    doubt: Doubt | None = None
    scores: Mapping[str, float] = field(default_factory=dict)
    window: MoveWindow | None = None
    """What a camera saw, kept so that a correction can be learnt from."""

    @property
    def idle(self) -> bool:
        return self.move == PASS and self.doubt is None


@dataclass(frozen=True, slots=True)
class Correction:
    """What a misread seat says that it did: in the last round, or with `throw` in that round's last throw."""

    seat: int
    move: Move
    throw: bool = False
    free: bool = False
    """Whether it is the seat's one correction that needs neither evidence nor a witness."""


@dataclass(frozen=True, slots=True)
class _OpenRound:
    moves: tuple[Move, ...]
    winners: tuple[int, ...]
    duel: Duel


@dataclass(frozen=True, slots=True)
class _Thrown:
    """One bar of a duel, with all that is needed to judge it again."""

    waiting: _OpenRound
    unread_before: int
    answers: Mapping[int, SeatAnswer]
    throws: Mapping[int, str]


class Referee:
    def __init__(self, match: Match, seed: int, live_duellists: frozenset[int] = frozenset()) -> None:
        """Referees `match`. A duel is fought live if one of `live_duellists` is in it, or else by lot."""
        self.match = match
        self.answers: Mapping[int, SeatAnswer] = {}
        """Those behind `last_moves`. Empty once they are no longer known."""
        self.seed = seed
        """Of the lots."""
        self._live_duellists = live_duellists
        self._open: _OpenRound | None = None
        self.doubted: frozenset[int] = frozenset()
        """The seats for which the round is being replayed."""
        self._unread_throws = 0
        self._thrown: _Thrown | None = None

    @property
    def duel(self) -> Duel | None:
        return self._open.duel if self._open else None

    @property
    def unfinished(self) -> Verdict | None:
        """The round that waits for a duel, to remind the players of it after a pause."""
        return Verdict(self._open.moves, duel=self._open.duel) if self._open else None

    @property
    def replaying(self) -> bool:
        return bool(self.doubted)

    @property
    def seats_to_ask(self) -> tuple[int, ...]:
        if self.duel:
            return self.duel.seats
        return tuple(seat for seat, player in enumerate(self.match.state.players) if player.life != "out")

    @property
    def last_moves(self) -> tuple[Move, ...]:
        """The moves that a take-back would undo: the last round's, even if its duel is not over."""
        if self._open:
            return self._open.moves
        return self.match.rounds[-1].moves if self.match.rounds else ()

    @property
    def last_throws(self) -> Mapping[int, str]:
        """By seat, the latest throws that followed `last_moves`."""
        return self._thrown.throws if self._thrown else {}

    @property
    def throw_answers(self) -> Mapping[int, SeatAnswer]:
        """Those behind `last_throws`."""
        return self._thrown.answers if self._thrown else {}

    @property
    def match_before_last_moves(self) -> Match:
        return self.match if self._open else self.match.taken_back()

    @property
    def before_last_moves(self) -> State:
        return self.match_before_last_moves.state

    def hear(self, answers: Mapping[int, SeatAnswer]) -> Verdict:
        """Takes one answer from each of `seats_to_ask`."""
        if not self._open:
            return self._hear_moves(answers)
        throws = {seat: answers[seat].move.skill for seat in self._open.duel.seats}
        return self._judge_throws(_Thrown(self._open, self._unread_throws, answers, throws))

    def take_back(self) -> None:
        """Undoes `last_moves`, so that the round is played again."""
        if not self._open:
            self.match = self.match.taken_back()
        self._open, self._thrown, self.answers, self.doubted = None, None, {}, frozenset()

    def has_free_correction(self, seat: int) -> bool:
        return seat not in self._freely_corrected

    def correct(self, correction: Correction) -> Verdict:
        """Settles the last round anew with one move or throw changed."""
        seat, move = correction.seat, correction.move
        if correction.free:
            notes = {**self.match.notes, FREE_CORRECTIONS: [*self._freely_corrected, seat]}
            self.match = replace(self.match, notes=notes)
        if not correction.throw:
            return self._correct_move(seat, move)
        thrown = self._thrown
        assert thrown
        self._reopen()
        return self._judge_throws(replace(thrown, throws={**thrown.throws, seat: move.skill}))

    @property
    def _freely_corrected(self) -> list[int]:
        noted = self.match.notes.get(FREE_CORRECTIONS)
        return noted if isinstance(noted, list) else []

    def _correct_move(self, seat: int, move: Move) -> Verdict:
        """Duels that still arise keep their winners."""
        winners = self._open.winners if self._open else self.match.rounds[-1].duels
        moves = self._reopen()
        fought: dict[Duel, list[int]] = {}
        for count, winner in enumerate(winners):
            if isinstance(duel := try_resolve(self.match.state, moves, winners[:count]), Duel):
                fought.setdefault(duel, []).append(winner)
        return self._settle((*moves[:seat], move, *moves[seat + 1 :]), (), fought)

    @property
    def can_refight(self) -> bool:
        """Whether the last round has a duel that was thrown live, and so may have been misread."""
        if self._open or not self.match.rounds:
            return bool(self._open and self._open.winners)
        duels = (event for event in self.match.rounds[-1].events if event.kind == "duel")
        return any(self._live_duellists.intersection((duel.seat, *duel.others)) for duel in duels)

    def refight(self) -> Verdict:
        """Keeps the last round's moves, and calls its duels again."""
        return self._settle(self._reopen(), ())

    def _reopen(self) -> tuple[Move, ...]:
        moves, answers = self.last_moves, self.answers
        self.take_back()
        self.answers = answers
        return moves

    def _hear_moves(self, answers: Mapping[int, SeatAnswer]) -> Verdict:
        doubts = {seat: answer.doubt for seat, answer in answers.items() if answer.doubt}
        scores = {seat: answers[seat].scores for seat in doubts}
        if doubts.keys() - self.doubted:
            self.doubted = frozenset(doubts)
            return Verdict(doubts=doubts, scores=scores)
        self.doubted, self._thrown, self.answers = frozenset(), None, answers
        moves = tuple(answers.get(seat, SeatAnswer()).move for seat in range(len(self.match.entrants)))
        return replace(self._settle(moves, ()), doubts=doubts, scores=scores)

    def _judge_throws(self, thrown: _Thrown) -> Verdict:
        waiting, throws = thrown.waiting, thrown.throws
        self._open, self._thrown = waiting, thrown
        winner = _winner_of(throws)
        self._unread_throws = thrown.unread_before + 1 if PASS.skill in throws.values() else 0
        if self._unread_throws == MOST_UNREAD_THROWS:
            winner = self._lot(waiting.duel, len(waiting.winners))
        if winner is None:
            return Verdict(waiting.moves, throws=throws, duel=waiting.duel)
        return replace(
            self._settle(waiting.moves, (*waiting.winners, winner)), throws=throws, duel_winner=winner
        )

    def _settle(
        self,
        moves: tuple[Move, ...],
        winners: tuple[int, ...],
        fought: Mapping[Duel, list[int]] | None = None,
    ) -> Verdict:
        self._open, self._unread_throws = None, 0
        while isinstance(result := try_resolve(self.match.state, moves, winners), Duel):
            if fought and fought.get(result):
                winners += (fought[result].pop(0),)
            elif self._live_duellists.intersection(result.seats):
                self._open = _OpenRound(moves, winners, result)
                return Verdict(moves, duel=result)
            else:
                winners += (self._lot(result, len(winners)),)
        self.match = self.match.then(result)
        return Verdict(result.moves, played=result)

    def _lot(self, duel: Duel, number: int) -> int:
        """Returns a duel's winner by lot, fixed by its place so that a take-back does not draw again."""
        return Random(f"{self.seed}/{self.match.state.played}/{number}").choice(duel.seats)


def _winner_of(throws: Mapping[int, str]) -> int | None:
    shown = set(throws.values())
    return next((seat for seat, throw in throws.items() if BEATS.get(throw) in shown), None)
