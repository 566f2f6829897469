"""A guest's room: finds the host, and calls again whenever the pipe breaks."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing, suppress

from assets.errors import UserError
from game.beat.clock import GameClock
from game.net import direct, relay
from game.net.actions import Action, Breach, LogEntry
from game.net.addresses import Address, Relay, confined_to, parse_address, parse_relay
from game.net.call import GuestCall
from game.net.codes import Code
from game.net.finding import Found, Search
from game.net.link import Link
from game.net.lobby import party_of
from game.net.messages import PROTOCOL, Refused
from game.net.pipes import Pipe, PipeClosedError
from game.net.room import TICK_S, Room
from game.net.sealing import FrameLostError
from game.net.tickets import TicketFile, idle_tickets
from game.play.setup import MatchSetup
from game.play.setup_file import setup_to_json

SEARCH_S, SEARCH_AGAIN_S = 5.0, 1.5
REDIAL_S = 0.5
FAREWELL_S = 1.0
MOST_TRIES = 4
"""With the code, since each would give a false host one guess at it."""


class JoinedRoom(Room):
    def __init__(
        self, held: TicketFile, setup: MatchSetup, clock: GameClock, found: Sequence[Address] = ()
    ) -> None:
        """`setup` has this laptop's players. `found` is where the room has just been seen."""
        ticket = held.ticket
        confined_to()
        self._typed = parse_address(ticket.address) if ticket.address else None
        self._relay = parse_relay(ticket.relay) if ticket.relay else None
        self._known = list(found)
        self._link = Link(held.secret.token, tuple(party_of(setup).values()), bool(setup.video))
        self._call: tuple[GuestCall, Pipe] | None = None
        self._tries = 0
        super().__init__(held, clock)

    @property
    def log(self) -> Sequence[LogEntry]:
        return self._link.log

    @property
    def laptop(self) -> int | None:
        return self._link.laptop

    @property
    def open(self) -> bool:
        return self._link.open

    @property
    def connected(self) -> bool:
        return self._link.welcomed

    @property
    def knocking(self) -> bool:
        return self._link.knocking

    @property
    def offset(self) -> float:
        return self._link.clock.offset

    @property
    def lags_ms(self) -> dict[int, int]:
        return self._link.lags_ms

    def _act(self, action: Action, mark: bytes) -> None:
        self._link.act(action, mark)
        self._send()

    def start(self) -> None:
        self.held.save()
        super().start()

    async def _run(self) -> None:
        calling = asyncio.create_task(self._keep_calling())
        while not (self._closing or calling.done()):
            await asyncio.wait([calling], timeout=TICK_S)
        if self._leaving and self.connected:
            await asyncio.wait([calling], timeout=FAREWELL_S)
        self._parted.set()
        calling.cancel()
        with suppress(asyncio.CancelledError):
            await calling

    async def _keep_calling(self) -> None:
        while not self._closing:
            fault = await self._call_once()
            if self._link.refused:
                self._shut_out = True
                raise refusal(self._link.refused, self.code)
            if self._link.laptop is None and (fault or self._tries >= MOST_TRIES):
                raise fault or refusal(Refused("no_room", PROTOCOL), self.code)
            await asyncio.sleep(REDIAL_S)

    async def _call_once(self) -> UserError | None:
        """Tries each host that may have the room. Returns None after a conversation, or else the fault."""
        refused, fault = None, UserError("rooms.not_found", room=self.code.room)
        async with aclosing(self._hosts()) as hosts:
            async for ways in hosts:
                try:
                    call = await self._call_by(ways)
                except UserError as error:
                    fault = error
                    continue
                self._tries += 1
                if call.proven:
                    return None
                # At a relay, silence is all that tells of a room that is not there.
                refused = refused or refusal(call.refused or Refused("no_room", PROTOCOL), self.code)
                if self._link.laptop is None and self._tries >= MOST_TRIES:
                    break
        return refused or fault

    async def _call_by(self, ways: Sequence[Address | Relay]) -> GuestCall:
        """Tries the ways to one host until it answers, so that a wrong code counts once."""
        for way in ways[:-1]:
            with suppress(UserError):
                call = await self._converse(way)
                if call.proven or (call.refused and call.refused.reason != "no_room"):
                    return call
        return await self._converse(ways[-1])

    async def _hosts(self) -> AsyncGenerator[Sequence[Address | Relay], None]:
        told: list[Address | Relay] = [*([self._typed] if self._typed else self._known)]
        if told := [*told, self._relay] if self._relay else told:
            yield told
        if self._typed or self._relay:
            return
        search, tried = Search(), set[Found]()
        try:
            deadline = self.clock.now() + (SEARCH_AGAIN_S if self._known else SEARCH_S)
            while self.clock.now() < deadline:
                for found in search.rooms:
                    if found.room == self.code.room and found not in tried and set(found.addresses) - {*told}:
                        tried.add(found)
                        deadline = min(deadline, self.clock.now() + SEARCH_AGAIN_S)
                        yield found.addresses
                await asyncio.sleep(TICK_S)
        finally:
            await asyncio.to_thread(search.close)

    async def _converse(self, way: Address | Relay) -> GuestCall:
        pipe = await (direct.dial(way) if isinstance(way, Address) else relay.dial(way, self.code.room))
        call = GuestCall(self._link, self.code, self.clock.now(), relayed=pipe.relayed)
        self._call = call, pipe
        try:
            while call.tick(self.clock.now()):
                self._send()
                if frame := await pipe.receive_within(TICK_S):
                    call.receive(frame, self.clock.now())
        except PipeClosedError as closed:
            if closed.oversized and call.proven:
                self._link.refused = _BAD_HOST
        except FrameLostError:
            pass
        except Breach:
            if call.proven:
                self._link.refused = _BAD_HOST
        finally:
            self._call = None
            self._link.lose()
            await pipe.finish()
        if call.proven and isinstance(way, Address):
            self._known = [way]
        return call

    def _send(self) -> None:
        if self._call:
            call, pipe = self._call
            for frame in call.take_frames():
                pipe.send(frame)


_BAD_HOST = Refused("bad_message", 0)


def refusal(refused: Refused, code: Code) -> UserError:
    if refused is _BAD_HOST:
        return UserError("rooms.bad_host")
    if refused.reason == "version":
        return UserError("rooms.update_here" if refused.protocol > PROTOCOL else "rooms.update_there")
    return UserError(f"rooms.refused.{refused.reason}", room=code.room)


def ticket_for(code: Code, setup: MatchSetup, address: str = "", relay: str = "") -> TicketFile:
    """Returns the ticket with which the same players were in this room before a restart, or a new one."""
    players = setup_to_json(setup)
    for held in idle_tickets():
        same = (
            not held.ticket.hosting and held.code == code and held.ticket.setup["seats"] == players["seats"]
        )
        if same and held.claim():
            held.save(address=address, relay=relay)
            return held
    return TicketFile.new(code, players, hosting=False, address=address, relay=relay)
