"""The host's side of a room: seats the guests, orders all actions into the log, and passes it on.

It is a pure state machine. Its owner tells it what has arrived and the time, and sends what it posts.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from game.net import actions as do
from game.net.actions import HOST, ROOM, Action, Breach, LogEntry, Parting, Stale, require
from game.net.allowance import Allowance
from game.net.conductor import Conductor
from game.net.ledger import Ledger
from game.net.lobby import check_players, names_of
from game.net.messages import (
    PROTOCOL,
    SETUP_BYTES,
    SILENCE_S,
    Entries,
    FromGuest,
    FromHost,
    Join,
    Knocking,
    Ping,
    Pong,
    Refusal,
    Refused,
    Submit,
    Welcome,
    encode,
)
from game.storage.matches import new_file_name

Pipe = Hashable
LOBBY_PATIENCE_S = 20.0
"""Then a laptop that is away before the match has begun frees its seats."""
COMMIT_PATIENCE_S, REVEAL_PATIENCE_S = 60.0, 20.0
"""For a guest that answers pings, but not the request."""
LONGEST_LAG_S = 1.0
MOST_ENTRIES = 200_000


@dataclass(slots=True)
class _Caller:
    join: Join
    heard: float
    laptop: int | None = None
    """None while the guest knocks."""
    have: int = 0
    lag_ms: int = 0
    other_actions: Allowance = field(default_factory=lambda: Allowance(1, 120))
    """Bounds what a guest can add to the log besides its moves."""


class Hub:
    def __init__(
        self,
        room: bytes,
        *,
        admits_all: bool = True,
        keep: Callable[[LogEntry, bytes], object] = lambda entry, token: None,
        kept: Sequence[tuple[LogEntry, bytes]] = (),
    ) -> None:
        """`keep` stores each entry, with an arrival's token, before it is sent. `kept` reopens a room."""
        self.ledger = Ledger()
        self.log: list[LogEntry] = []
        self.tokens: dict[bytes, int] = {}
        """The laptop that each stands for."""
        self.outbox: list[tuple[Pipe, FromHost | None]] = []
        """None closes the pipe."""
        self._admits_all, self._keep = admits_all, keep
        self._callers: dict[Pipe, _Caller] = {}
        self._conductor = Conductor()
        self._away_since: dict[int, float] = {}
        self._owed: tuple[object, float] = None, 0.0
        """What the guests are being waited for, and since when."""
        for entry, token in kept:
            self.ledger.apply(entry.by, entry.action)
            self._record(entry, token)
        if kept:
            for laptop in range(len(self.ledger.members)):
                self._say(do.Away(laptop))
            self._say(do.Back(HOST))
        else:
            self._say(do.Opened(room))

    @property
    def knocking(self) -> dict[Pipe, Join]:
        return {pipe: caller.join for pipe, caller in self._callers.items() if caller.laptop is None}

    @property
    def lags_ms(self) -> dict[int, int]:
        return {each.laptop: each.lag_ms for each in self._callers.values() if each.laptop is not None}

    @property
    def delivered(self) -> bool:
        """Whether every guest who is still expected has the whole log, or has hung up at its end."""
        have = {caller.laptop: caller.have for caller in self._callers.values()}
        guests = self.ledger.lobby.guests.items()
        return all(have.get(n, len(self.log)) == len(self.log) and not each.away for n, each in guests)

    def hear(self, pipe: Pipe, message: FromGuest, now: float) -> None:
        caller = self._callers.get(pipe)
        try:
            if caller is None:
                if not isinstance(message, Join):
                    raise Breach
                self._take_call(pipe, _Caller(message, now))
            else:
                caller.heard = now
                self._heed(pipe, caller, message, now)
        except Breach as breach:
            self.drop(pipe, breach.reason, now)
        self._go_on(now)

    def act(self, action: Action, mark: bytes, now: float) -> None:
        """An action of the host's own laptop."""
        with suppress(Stale):
            self._append(HOST, action, mark)
        self._go_on(now)

    def answer_knock(self, pipe: Pipe, admitted: bool, now: float) -> None:
        if pipe in self.knocking:
            if refusal := self._refusal(self._callers[pipe].join) if admitted else "declined":
                self._turn_away(pipe, refusal)
            else:
                self._seat(pipe, self._callers[pipe])
            self._go_on(now)

    def lose(self, pipe: Pipe) -> None:
        """The pipe has closed. Its laptop keeps its seats, and may come back."""
        if (caller := self._callers.pop(pipe, None)) and caller.laptop is not None:
            self._say(do.Away(caller.laptop))

    def drop(self, pipe: Pipe, reason: Parting, now: float) -> None:
        """Sends a guest away for good. The match goes on without it."""
        caller = self._callers.get(pipe)
        self._turn_away(pipe, reason)
        if caller and caller.laptop is not None:
            self._say(do.Dropped(caller.laptop, reason))
            self._go_on(now)

    def tick(self, now: float) -> None:
        """Call it several times a second."""
        for pipe, caller in list(self._callers.items()):
            if now - caller.heard > SILENCE_S:
                self.outbox.append((pipe, None))
                self.lose(pipe)
        for laptop, reason in list(self._overdue(now)):
            self._say(do.Dropped(laptop, reason))
        self._go_on(now)

    def _overdue(self, now: float) -> Iterator[tuple[int, Parting]]:
        ledger, request = self.ledger, self.ledger.request
        away = [laptop for laptop, member in ledger.lobby.guests.items() if member.away]
        self._away_since = {laptop: self._away_since.get(laptop, now) for laptop in away}
        if not ledger.begun:
            yield from (
                (n, "lost") for n, since in self._away_since.items() if now - since > LOBBY_PATIENCE_S
            )
        elif request:
            owed = request.number, request.committed, away
            self._owed = self._owed if self._owed[0] == owed else (owed, now)
            if now - self._owed[1] > (REVEAL_PATIENCE_S if request.committed else COMMIT_PATIENCE_S):
                reason: Parting = "withheld" if request.committed else "silent"
                yield from ((laptop, reason) for laptop in sorted(request.awaited - {HOST, *away}))

    def _heed(self, pipe: Pipe, caller: _Caller, message: FromGuest, now: float) -> None:
        if isinstance(message, Ping):
            caller.have, caller.lag_ms = message.have, message.lag_ms
            self.outbox.append((pipe, Pong(message.sent, now, self.lags_ms)))
            return
        if not isinstance(message, Submit) or caller.laptop is None:
            raise Breach
        if not (isinstance(message.action, do.Commit | do.Reveal) or caller.other_actions.spend(now)):
            raise Breach("flooding")
        with suppress(Stale):
            self._append(caller.laptop, message.action, message.mark)

    def _take_call(self, pipe: Pipe, caller: _Caller) -> None:
        join = caller.join
        check_players(join.players)
        require(len(join.token) >= 16)
        for earlier in [other for other, its in self._callers.items() if its.join.token == join.token]:
            self.outbox.append((earlier, None))
            self.lose(earlier)
        self._callers[pipe] = caller
        laptop = self.tokens.get(join.token)
        if laptop is not None:
            if gone := self.ledger.members[laptop].gone:
                self._turn_away(pipe, gone)
            elif join.have > len(self.log):
                self._say(do.Dropped(laptop, "lost"))
                self._turn_away(pipe, "lost")
            else:
                self._say(do.Back(laptop))
                self._welcome(pipe, caller, laptop, join.have)
        elif refusal := self._refusal(join):
            self._turn_away(pipe, refusal)
        elif self._admits_all:
            self._seat(pipe, caller)
        else:
            self.outbox.append((pipe, Knocking()))

    def _refusal(self, join: Join) -> Refusal | None:
        if self.ledger.closed:
            return "no_room"
        return (
            "begun"
            if self.ledger.begun
            else "full"
            if len(join.players) > self.ledger.lobby.free_seats
            else None
        )

    def _seat(self, pipe: Pipe, caller: _Caller) -> None:
        self._append(ROOM, do.Arrived(caller.join.players, caller.join.video), token=caller.join.token)
        self._welcome(pipe, caller, len(self.ledger.members) - 1, 0)

    def _welcome(self, pipe: Pipe, caller: _Caller, laptop: int, have: int) -> None:
        caller.laptop, caller.have = laptop, have
        self.outbox.append((pipe, Welcome(laptop, len(self.log))))
        self.outbox += [(pipe, batch) for batch in _batches(self.log, have)]

    def _turn_away(self, pipe: Pipe, reason: Refusal) -> None:
        self._callers.pop(pipe, None)
        self.outbox += [(pipe, Refused(reason, PROTOCOL)), (pipe, None)]

    def _go_on(self, now: float) -> None:
        """Begins a match, or asks for the next round, as soon as nothing stands in the way."""
        ledger = self.ledger
        for pipe, caller in list(self._callers.items()):
            if caller.laptop is not None and (gone := ledger.members[caller.laptop].gone):
                self._turn_away(pipe, gone)
        if len(self.log) >= MOST_ENTRIES:
            self._say(do.Dropped(HOST, "lost"))
        if ledger.request:
            return
        if not ledger.playing and ledger.all_ready and (ledger.begun or ledger.lobby.playable):
            assert ledger.lobby.offered
            names = (
                ledger.begun.names if ledger.begun else names_of(ledger.lobby.offered, ledger.lobby.places)
            )
            self._say(do.Begin(new_file_name(), tuple(names)))
        if ledger.playing and ledger.all_ready:
            lag = min(max(self.lags_ms.values(), default=0) / 1000, LONGEST_LAG_S)
            self._say(self._conductor.ask(ledger, now, lag))
        else:
            self._conductor.stop()

    def _say(self, action: Action) -> None:
        with suppress(Stale):
            self._append(ROOM, action)

    def _append(self, by: int, action: Action, mark: bytes = b"", token: bytes = b"") -> None:
        ledger, revision, request = self.ledger, self.ledger.revision, self.ledger.request
        verdict = ledger.apply(by, action)
        if verdict and request:
            self._conductor.hear(verdict)
        entry = LogEntry(by, action, mark, ledger.position if ledger.revision != revision else b"")
        self._keep(entry, token)
        news = Entries(len(self.log), (entry,))
        self._record(entry, token)
        self.outbox += [(pipe, news) for pipe, caller in self._callers.items() if caller.laptop is not None]

    def _record(self, entry: LogEntry, token: bytes) -> None:
        self.log.append(entry)
        if token:
            self.tokens[token] = len(self.ledger.members) - 1


def _batches(log: list[LogEntry], first: int) -> Iterator[Entries]:
    """Returns the log from `first` on, in messages that a guest will take."""
    size = 0
    for number in range(first, len(log)):
        length = len(encode(log[number])) + 1
        if size and size + length > SETUP_BYTES:
            yield Entries(first, tuple(log[first:number]))
            first, size = number, 0
        size += length
    if size:
        yield Entries(first, tuple(log[first:]))
