"""A guest's side of a room: keeps a copy of the log, and the host's time. A pure state machine."""

import math

from game.net.actions import HOST, Action, Breach, GuestAction, Leave, LogEntry, RoomPlayer, require
from game.net.clock_sync import ClockSync
from game.net.messages import (
    SILENCE_S,
    Entries,
    FromGuest,
    FromHost,
    Join,
    Knocking,
    Ping,
    Pong,
    Refused,
    Submit,
    Welcome,
)

PING_S, QUICK_PING_S = 1.0, 0.1
MOST_ENTRIES = 200_100


class Link:
    def __init__(self, token: bytes, players: tuple[RoomPlayer, ...], video: bool = False) -> None:
        self.log: list[LogEntry] = []
        self.laptop: int | None = None
        """This one's number, once it has been let in."""
        self.clock = ClockSync()
        self.lags_ms: dict[int, int] = {}
        self.knocking = False
        self.refused: Refused | None = None
        self.outbox: list[FromGuest] = []
        self.token = token
        self._players, self._video = players, video
        self._length: int | None = None
        """Of the log when this pipe was welcomed."""
        self._heard = self._pinged = 0.0

    @property
    def welcomed(self) -> bool:
        return self._length is not None

    @property
    def open(self) -> bool:
        """Whether this laptop has caught up with the log and the clock, and so may act."""
        length = self._length
        return length is not None and len(self.log) >= length and self.clock.settled

    def join(self, now: float) -> Join:
        """Returns the first message on a new pipe."""
        self.lose()
        self._heard = self._pinged = now
        return Join(self.token, self._players, self._video, len(self.log))

    def lose(self) -> None:
        """What was on its way is lost. The laptop sends again what it still owes."""
        self._length, self.knocking = None, False
        self.outbox.clear()
        self.clock.forget()

    def act(self, action: Action, mark: bytes) -> None:
        if self._length is not None and isinstance(action, GuestAction):
            self.outbox.append(Submit(action, mark))

    def hear(self, message: FromHost, now: float) -> None:
        """Raises `Breach` for what no honest host sends."""
        self._heard = now
        match message:
            case Entries(first, entries):
                require(self._length is not None and first == len(self.log))
                if first + len(entries) > MOST_ENTRIES:
                    raise Breach("flooding")
                self.log += entries
                if entries and entries[-1].by == HOST and isinstance(entries[-1].action, Leave):
                    self._pinged = -math.inf  # The host waits to hear that we have it all.
            case Pong(sent, host_time, lags_ms):
                self.clock.hear(sent, host_time, now)
                self.lags_ms = lags_ms
            case Welcome(laptop, length):
                require(laptop and self.laptop in (None, laptop))
                self.laptop, self._length, self.knocking = laptop, length, False
            case Knocking():
                self.knocking = True
            case Refused():
                self.refused = message

    def tick(self, now: float) -> bool:
        """Call it often while a pipe is open. Returns False once the host has been silent for too long."""
        if now - self._pinged >= (QUICK_PING_S if self.clock.hungry else PING_S):
            self._pinged = now
            self.outbox.append(Ping(now, len(self.log), round(1000 * min(self.clock.lag, 60))))
        return now - self._heard <= SILENCE_S
