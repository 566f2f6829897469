"""The matches of one room, one after another, at cameras that stay open."""

import secrets
from collections import deque
from dataclasses import replace
from itertools import product

from assets.errors import UserError
from assets.text import text
from game.beat.verdict import Verdict
from game.net import actions as do
from game.net.actions import HOST, LogEntry
from game.net.news import tell_wait
from game.net.room import Room
from game.net.room_match import RoomMatch, RoomSaver
from game.play.cameras import Cameras
from game.play.saving import MatchSaver
from game.play.series import REMEMBERED, MatchSeries
from game.play.setup import MatchSetup, SeatKind
from game.solver.preparing import prepare

PATIENCE_S = 60.0
"""For a laptop that is missing, before the others are asked what to do."""
READY_PATIENCE_S = 180.0
"""For one that is there, but paused or warming up."""


class RoomSeries(MatchSeries):
    live: RoomMatch

    def __init__(self, room: Room, setup: MatchSetup, cameras: Cameras) -> None:
        """Takes over a room whose match has begun, and the cameras. `setup` is the `local_setup`."""
        self.room, self.context = room, None
        self._remembered = deque(maxlen=REMEMBERED)
        self._closed = False
        self._answered = 0
        self._missing_since: dict[int, float] = {}
        try:
            self._begin(
                setup if setup.seed is not None else replace(setup, seed=secrets.randbits(64)), cameras
            )
        except BaseException:
            cameras.close()
            raise
        room.listener = self._hear

    @property
    def awaits_rematch(self) -> bool:
        return self.live.finished and self.room.here.ready

    @property
    def can_rematch(self) -> bool:
        ledger = self.room.here.ledger
        return not (self.room.fault or ledger.recorded or ledger.video_ended) and bool(ledger.lobby.guests)

    @property
    def proposal_to_answer(self) -> do.Propose | None:
        ledger, here = self.room.here.ledger, self.room.here.number
        if ledger.proposal and self.live.people_here and self._answered != ledger.proposals:
            proposer, proposal = ledger.proposal
            return proposal if proposer != here else None
        return None

    @property
    def waiting(self) -> str:
        """Why the beat stands still, in words, or "" if it does not."""
        here = self.room.here
        if not self.room.connected:
            return text("rooms.wait.reconnecting")
        return tell_wait(here.ledger, here.number) if here.ready else ""

    def follow(self, now: float) -> None:
        """Call it on every frame, whatever is on the screen."""
        room, ledger = self.room, self.room.here.ledger
        room.follow()
        missing = [laptop for laptop in ledger.awaited if laptop != room.here.number and room.here.ready]
        missing += [laptop for laptop in ledger.awaited if ledger.members[laptop].away]
        self._missing_since = {
            n: self._missing_since.get(n, now) for n in (missing if room.connected else [HOST])
        }

    def overdue(self, now: float) -> list[int]:
        """Returns the laptops that have been awaited for too long. A guest minds only a lost host."""
        if not self.room.hosting and self.room.connected:
            return []
        members = self.room.here.ledger.members
        return [
            laptop
            for laptop, since in self._missing_since.items()
            if now - since > (PATIENCE_S if laptop == HOST or members[laptop].away else READY_PATIENCE_S)
        ]

    def wait_longer(self) -> None:
        self._missing_since = {}

    def go_on_without(self, laptop: int) -> None:
        """The computer plays its seats: until it is back, if it is away, or else for good."""
        here = self.room.here
        here.act(do.StandIn(laptop) if here.ledger.members[laptop].away else do.Remove(laptop))
        self._missing_since.pop(laptop, None)

    def manage_alone(self, now: float) -> None:
        """Decides as a player would be asked to, where there is none to ask. It agrees to nothing."""
        for laptop in self.overdue(now):
            if not self.room.hosting:
                self.room.fault = UserError("rooms.host_lost")
            elif self.room.here.ledger.members[laptop].away:
                self.go_on_without(laptop)
        if self.proposal_to_answer:
            self.answer(agreed=False)

    def answer(self, *, agreed: bool) -> None:
        self._answered = self.room.here.ledger.proposals
        self.room.here.act(do.Answer(self._answered, agreed))

    def rematch(self) -> None:
        """It begins when every laptop has asked for it."""
        self.room.here.ready = True

    def move_to_keys(self) -> None:
        last = self.live
        setup = last.setup.by_keys()
        setup.check()
        last.cameras.close()
        self._begin(setup, Cameras(), last.saver)

    def close(self, *, for_later: bool = False) -> None:
        """`for_later` keeps the seat, or the host's room, to come back to."""
        super().close()
        self.room.close(for_later=for_later)

    def _hear(self, entry: LogEntry, verdict: Verdict | None) -> None:
        if not isinstance(entry.action, do.Begin):
            self.live.hear(entry, verdict)
            return
        last = self.live
        last.saver.close()
        self._begin(replace(last.setup, seed=(last.setup.seed or 0) + 1, record=None), last.cameras)
        self._remembered.append(last.match)
        for seat, earlier in product(self.live.seats, self._remembered):
            seat.study(earlier)

    def _begin(self, setup: MatchSetup, cameras: Cameras, saver: MatchSaver | None = None) -> None:
        here, ledger = self.room.here, self.room.here.ledger
        assert ledger.begun
        match, self._earlier_winners = ledger.referee.match, ledger.winners
        if setup.practice or any(ledger.owner(seat) == here.number for seat in setup.seats_of(SeatKind.CPU)):
            prepare(match)
        self.live = RoomMatch(
            self.room, setup, cameras, saver or RoomSaver(setup, match, ledger.begun.file_name)
        )
