"""The host's room: the hub and its door, behind a listening socket, an announcement and perhaps a relay."""

import asyncio
import secrets
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress

from websockets.asyncio.server import Server

from assets.errors import UserError
from assets.text import text
from game.beat.clock import GameClock
from game.net import direct, relay
from game.net.actions import HOST, Action, Breach, LogEntry, RoomPlayer, Stale
from game.net.addresses import USUAL_PORT, Address, own_addresses, parse_address, parse_relay
from game.net.codes import Code, new_code
from game.net.door import Door
from game.net.finding import Announcement
from game.net.hub import Hub
from game.net.lobby import offer_of
from game.net.news import tell_parting
from game.net.pipes import Pipe, PipeClosedError
from game.net.room import TICK_S, Room
from game.net.tickets import TicketFile
from game.play.setup import MatchSetup
from game.play.setup_file import setup_to_json

FAREWELL_S = 3.0
"""For which a host that closes its room waits until every guest has the last round."""


class HostedRoom(Room):
    hosting = True

    def __init__(self, held: TicketFile, clock: GameClock, *, admits_all: bool) -> None:
        """A saved ticket reopens its room. `start` it, and wait until it is `open` or has a `fault`."""
        self._relay = parse_relay(held.ticket.relay) if held.ticket.relay else None
        self.addresses: list[Address] = []
        self.knocks: dict[object, tuple[RoomPlayer, ...]] = {}
        """Those who have the code, and wait to be let in."""
        self._told_code: Code | None = None
        self._hosts = own_addresses()
        self._lags_ms: dict[int, int] = {}
        self._pipes: set[Pipe] = set()
        super().__init__(held, clock)
        try:
            kept = held.kept() if self._kept_before else []
            hub = Hub(secrets.token_bytes(16), admits_all=admits_all, keep=held.keep, kept=kept)
        except (Breach, Stale, UserError) as error:
            held.release()
            raise UserError("rooms.cannot_reopen") from error
        self._door = Door(hub, held.code)

    @classmethod
    def new(cls, setup: MatchSetup, clock: GameClock, relay: str = "", *, admits_all: bool) -> "HostedRoom":
        offer = offer_of(setup)
        room = cls(
            TicketFile.new(new_code(), setup_to_json(setup), hosting=True, relay=relay),
            clock,
            admits_all=admits_all,
        )
        room._door.hub.act(offer, room.held.secret.mark(room._door.hub.ledger.room, offer), clock.now())
        return room

    @property
    def log(self) -> Sequence[LogEntry]:
        return self._door.hub.log

    @property
    def laptop(self) -> int:
        return HOST

    @property
    def open(self) -> bool:
        return bool(self.addresses)

    @property
    def lags_ms(self) -> dict[int, int]:
        return self._lags_ms

    def follow(self) -> None:
        super().follow()
        while self._door.strangers:
            self.notices.append(tell_parting(text("rooms.stranger"), self._door.strangers.popleft()))
        if self.open and self.code != (told := self._told_code):
            self._told_code = self.code
            if told:
                self.notices.append(text("rooms.code_changed", code=self.code.spaced))

    def offer(self, setup: MatchSetup) -> None:
        """Changes what is to be played."""
        self.here.act(offer_of(setup))
        self._later(lambda: self.held.save(setup=setup_to_json(setup)))

    def answer_knock(self, knock: object, admitted: bool) -> None:
        def answer() -> None:
            self._door.hub.answer_knock(knock, admitted, self.clock.now())
            self._send()

        self.knocks = {other: players for other, players in self.knocks.items() if other is not knock}
        self._later(answer)

    def _act(self, action: Action, mark: bytes) -> None:
        self._door.hub.act(action, mark, self.clock.now())
        self._send()

    async def _run(self) -> None:
        async with AsyncExitStack() as stack:
            server = await self._open_up(stack)
            while not self._closing:
                await self._tick()
            deadline = self.clock.now() + FAREWELL_S
            while self._leaving and not self._door.hub.delivered and self.clock.now() < deadline:
                await self._tick()
            server.close(close_connections=False)
            await asyncio.gather(*(pipe.finish() for pipe in self._pipes))
            self._parted.set()

    async def _open_up(self, stack: AsyncExitStack) -> Server:
        door, earlier = self._door, self.held.ticket.address
        if self._relay:
            while not self._kept_before and await relay.is_taken(self._relay, door.code.room):
                door.code = new_code()
            broker = await relay.listen(self._relay, door.code.room, self._serve)
            stack.push_async_callback(broker.disconnect)
        server = await direct.listen(
            parse_address(earlier).port if earlier else USUAL_PORT,
            self._serve,
            lambda reason: door.note_stranger(reason, self.clock.now()),
        )
        stack.callback(server.close)
        port = next(iter(server.sockets)).getsockname()[1]
        if self._closed:
            return server
        self.held.save(code=str(door.code), address=str(Address(self._hosts[0], port)))
        announcing = asyncio.create_task(self._announce(port))
        stack.push_async_callback(_withdraw, announcing)
        self.addresses = [Address(host, port) for host in self._hosts]
        return server

    async def _announce(self, port: int) -> Announcement | None:
        """Where multicast is blocked, the room is still there for whoever types its address."""
        with suppress(UserError):
            return await asyncio.to_thread(Announcement, self.code.room, port)
        return None

    async def _tick(self) -> None:
        await asyncio.sleep(TICK_S)
        self._door.tick(self.clock.now())
        self._send()

    async def _serve(self, pipe: Pipe) -> None:
        door = self._door
        self._pipes.add(pipe)
        door.open(pipe, self.clock.now(), relayed=pipe.relayed)
        try:
            while True:
                door.receive(pipe, await pipe.receive(), self.clock.now())
                self._send()
        except PipeClosedError as closed:
            if closed.oversized:
                door.drop(pipe, Breach("oversized"), self.clock.now())
        except Exception as error:  # The server would swallow it, and leave the room hanging.
            self.fault = UserError.caught(error, "fault.background")
        finally:
            door.closed(pipe)
            self._send()
            await pipe.finish()
            self._pipes.discard(pipe)

    def _send(self) -> None:
        door = self._door
        for pipe, frame in door.take_frames():
            assert isinstance(pipe, Pipe)
            pipe.close() if frame is None else pipe.send(frame)
        self._lags_ms = door.hub.lags_ms
        self.knocks = {pipe: join.players for pipe, join in door.hub.knocking.items()}
        if self.addresses and str(door.code) != self.held.ticket.code:
            self.held.save(code=str(door.code))


async def _withdraw(announcing: asyncio.Task[Announcement | None]) -> None:
    if announcement := await announcing:
        await asyncio.to_thread(announcement.close)
