"""A room as the game sees it. Its network runs on one thread of its own, so that no frame waits for it."""

import asyncio
import threading
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress

from assets.errors import UserError
from game.beat.clock import GameClock
from game.beat.verdict import Verdict
from game.net.actions import Action, Breach, Leave, LogEntry
from game.net.codes import Code
from game.net.laptop import DisagreementError, Laptop
from game.net.news import tell_entry
from game.net.tickets import TicketFile
from game.storage.series_score import worth_resuming

TICK_S = 0.05
CLOSING_S = 8.0
_HOSTS_BREACHES = ("rooms.disagreement", "rooms.bad_host")


class Room(ABC):
    """What is read here is written by the network's thread, a whole value at a time. The log only grows."""

    hosting = False

    def __init__(self, held: TicketFile, clock: GameClock) -> None:
        if not held.claim():
            raise UserError("rooms.ticket_in_use")
        self.held = held
        self.here = Laptop(self, held.secret)
        """This laptop's part, which belongs to the drawing thread."""
        self.fault: UserError | None = None
        """Why the room has ended for this laptop."""
        self.notices: deque[str] = deque(maxlen=20)
        """Comings and goings, for whoever shows them to take."""
        self.listener: Callable[[LogEntry, Verdict | None], object] = lambda entry, verdict: None
        """Hears each entry, just after the ledger has."""
        self.clock = clock
        self._kept_before = held.path.exists()
        self._abreast = self._closed = False
        self._shut_out = False
        """Whether the host has sent this laptop away, or has broken the rules."""
        self._closing = self._leaving = False
        self._parted = threading.Event()
        """Set once the other laptops have heard all that they will."""
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._work, name="network", daemon=True)

    @property
    def code(self) -> Code:
        return self.held.code

    @property
    @abstractmethod
    def log(self) -> Sequence[LogEntry]: ...

    @property
    @abstractmethod
    def laptop(self) -> int | None: ...

    @property
    @abstractmethod
    def open(self) -> bool: ...

    @property
    def connected(self) -> bool:
        return self.open

    @property
    def offset(self) -> float:
        """The host's clock less this laptop's."""
        return 0.0

    @property
    @abstractmethod
    def lags_ms(self) -> dict[int, int]:
        """Each guest's round trip."""

    def start(self) -> None:
        self._thread.start()

    def follow(self) -> None:
        """Brings the ledger up to date, and sends what this laptop owes. Call it on every frame."""
        here, ledger = self.here, self.here.ledger
        if self.fault and self.fault.key in _HOSTS_BREACHES:
            return
        try:
            for entry, verdict in here.follow():
                if self._abreast and (line := tell_entry(ledger, entry, here.number)):
                    self.notices.append(line)
                self.listener(entry, verdict)
        except Breach as breach:
            self._shut_out = self._closing = True
            self.fault = UserError(
                "rooms.disagreement" if isinstance(breach, DisagreementError) else "rooms.bad_host"
            )
            return
        self._abreast |= here.caught_up
        if ledger.closed:
            self.fault, self._closing = UserError("rooms.closed"), True
        here.send_dues()

    @property
    def worth_keeping(self) -> bool:
        """Whether there is a match to come back to."""
        ledger = self.here.ledger
        if self._shut_out or ledger.closed:
            return False
        if not self._abreast:
            return self._kept_before
        return bool(ledger.begun) and worth_resuming(ledger.referee.match) and not ledger.video_ended

    def act(self, action: Action, mark: bytes) -> None:
        self._later(self._act, action, mark)

    def close(self, *, for_later: bool = False) -> None:
        """Unless it is `for_later`, the seat is given up, or the host's room closed. It takes a moment."""
        if self._closed:
            return
        self._closed = True
        for_later, heard = for_later and self.worth_keeping, self.connected
        self._leaving = not for_later
        if self._leaving:
            self.here.act(Leave())
        self._later(setattr, self, "_closing", True)
        if heard and self._thread.is_alive():
            self._parted.wait(CLOSING_S)
        self._closing = True
        if for_later:
            self.held.save()
            self.held.release()
        else:
            self.held.delete()

    def finish(self) -> None:
        """Waits for a closed room's announcement to be withdrawn, before the program ends."""
        if self._thread.is_alive():
            self._thread.join(CLOSING_S)

    @abstractmethod
    def _act(self, action: Action, mark: bytes) -> None: ...

    @abstractmethod
    async def _run(self) -> None:
        """Returns once the room is `_closing`."""

    def _later(self, call: Callable[..., object], *arguments: object) -> None:
        """Has the network's thread make the call."""

        def make_call() -> None:
            try:
                call(*arguments)
            except Exception as error:
                self.fault = UserError.caught(error, "fault.background")

        with suppress(RuntimeError):  # The loop has ended, and `fault` says why.
            self._loop.call_soon_threadsafe(make_call)

    def _work(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            try:
                runner.run(self._run())
            except Exception as error:
                self.fault = UserError.caught(error, "fault.background")
            finally:
                self._parted.set()
