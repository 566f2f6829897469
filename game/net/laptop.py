"""One laptop's part in a room, the host's too: it follows the log, and sends what it owes.

What it owes follows from the ledger alone, so after a cut or a restart it simply sends that again.
"""

import hmac
from collections.abc import Iterator, Mapping, Sequence
from typing import Protocol

from game.beat.verdict import Verdict
from game.net import actions as do
from game.net.actions import Action, Breach, LogEntry, OpenMove, SealedMove, Stale, require
from game.net.commitments import Secret, digest_of
from game.net.ledger import Ledger
from game.net.request import Request
from game.play.pauses import Pause
from game.play.referee import SeatAnswer


class Line(Protocol):
    """The way to the hub."""

    @property
    def log(self) -> Sequence[LogEntry]: ...
    @property
    def laptop(self) -> int | None: ...
    @property
    def open(self) -> bool: ...
    def act(self, action: Action, mark: bytes) -> None: ...


class DisagreementError(Breach):
    """The host has settled a round differently."""


class Laptop:
    def __init__(self, line: Line, secret: Secret) -> None:
        self.line = line
        self.ledger = Ledger()
        self.ready = False
        """What this laptop wishes. Each new stage sets it back."""
        self.pause: Pause | None = None
        """Why it is not ready, for the others to see."""
        self.video_ended = False
        self._secret = secret
        self._read = 0
        self._answers: tuple[Request | None, Mapping[int, SeatAnswer]] = None, {}
        self._sent: dict[str, object] = {}

    @property
    def number(self) -> int:
        return -1 if self.line.laptop is None else self.line.laptop

    @property
    def caught_up(self) -> bool:
        return self.line.open and self._read == len(self.line.log)

    @property
    def next_entry(self) -> LogEntry | None:
        return self.line.log[self._read] if self._read < len(self.line.log) else None

    @property
    def unanswered(self) -> Request | None:
        """The request, if it waits for this laptop's seats."""
        request = self.ledger.request
        waits = request and not request.committed and self.number in request.awaited
        return request if waits and self._answers[0] is not request else None

    def follow(self) -> Iterator[tuple[LogEntry, Verdict | None]]:
        """Applies the entries that have come, one at a time. Raises `Breach` if the host breaks the rules."""
        while entry := self.next_entry:
            yield entry, self._apply(entry)

    def answer(self, request: Request, answers: Mapping[int, SeatAnswer]) -> None:
        """Takes the answers of all this laptop's seats. They stay secret until every seat has committed."""
        if request is self.unanswered:
            self._answers, self.ledger.seen_here = (request, answers), answers

    def act(self, action: Action) -> None:
        self.line.act(action, self._secret.mark(self.ledger.room, action))

    def send_dues(self) -> None:
        """Call it after `follow`, and after any change of mind."""
        ledger, request = self.ledger, self.ledger.request
        if not self.caught_up or ledger.closed:
            return
        if request and self.number in request.awaited:
            if request.committed and self._is_new("reveal", request.number):
                self.act(do.Reveal(request.number, self._moves(request)))
            elif self._answers[0] is request and self._is_new("commit", request.number):
                self.act(do.Commit(request.number, self._sealed(request)))
        if self.video_ended and self._is_new("ended", True):
            self.act(do.VideoEnded())
        if self.ready:
            wish: Action = do.Ready(ledger.stage)
        elif self.pause:
            wish = do.Hold(ledger.stage, self.pause.reason, self.pause.seat)
        else:
            wish = do.Hold(ledger.stage)
        said_enough = not (self.ready or self.pause or "wish" in self._sent)
        if not said_enough and self._is_new("wish", wish):
            self.act(wish)

    def _is_new(self, kind: str, what: object) -> bool:
        told, self._sent[kind] = self._sent.get(kind), what
        return told != what

    def _apply(self, entry: LogEntry) -> Verdict | None:
        ledger, action = self.ledger, entry.action
        if entry.by == self.line.laptop:
            require(hmac.compare_digest(entry.mark, self._secret.mark(ledger.room, action)))
        stage, revision = ledger.stage, ledger.revision
        try:
            verdict = ledger.apply(entry.by, action)
        except Stale as error:
            raise Breach from error
        if ledger.revision != revision and entry.position != ledger.position:
            raise DisagreementError
        self._read += 1
        if ledger.stage != stage:
            self.ready, self.pause = False, None
            self._sent.pop("wish", None)
        if action == do.Back(self.number):
            self._sent.clear()
        return verdict

    def _moves(self, request: Request) -> dict[int, OpenMove]:
        asked, answers = self._answers
        moves = {}
        for seat in sorted(request.seats_of(self.number)):
            place = request.room, request.number, seat
            if asked is request:
                moves[seat] = self._secret.salted(*place, answers[seat].move, answers[seat].doubt)
            elif move := self._secret.recall(*place, request.sealed[seat].digest, request.state):
                moves[seat] = move
        return moves

    def _sealed(self, request: Request) -> dict[int, SealedMove]:
        return {
            seat: SealedMove(
                digest_of(request.room, request.number, seat, move),
                move.doubt if seat in request.replayable else None,
            )
            for seat, move in self._moves(request).items()
        }
