"""The pipe on one network: a WebSocket to the host."""

import asyncio
import errno
import logging
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, cast

from websockets.asyncio.client import connect
from websockets.asyncio.connection import Connection
from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.frames import CloseCode

from assets.errors import UserError
from game.net.actions import Parting
from game.net.addresses import Address, confined_to
from game.net.allowance import Allowance
from game.net.messages import GUEST_BYTES, HANDSHAKE_S, HOST_BYTES, MESSAGES_A_SECOND
from game.net.pipes import MOST_WAITING, Pipe, PipeClosedError, Serve

CLOSING_S = 1.0
MOST_CONNECTIONS = 100
Dropped = Callable[[Parting], object]
"""Hears why a caller was dropped before it had a pipe."""
_QUIET = logging.getLogger("epirus.websockets")
_QUIET.setLevel(logging.CRITICAL)  # Anyone on the network could fill the log with failed handshakes.


class SocketPipe(Pipe):
    def __init__(self, socket: Connection) -> None:
        self._socket = socket
        self._waiting: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._writer = asyncio.create_task(self._write())

    async def receive(self) -> bytes:
        try:
            return await self._socket.recv(decode=False)
        except ConnectionClosed as closed:
            refused = (
                closed.sent and closed.sent.code == CloseCode.MESSAGE_TOO_BIG and not closed.rcvd_then_sent
            )
            raise PipeClosedError(oversized=bool(refused)) from closed

    def send(self, frame: bytes) -> None:
        if self._waiting.qsize() < MOST_WAITING:
            self._waiting.put_nowait(frame)
        else:
            self._socket.transport.abort()

    def close(self) -> None:
        self._waiting.put_nowait(None)

    async def finish(self) -> None:
        self.close()
        await asyncio.wait([self._writer], timeout=CLOSING_S)
        self._socket.transport.abort()

    async def _write(self) -> None:
        with suppress(ConnectionClosed):
            while (frame := await self._waiting.get()) is not None:
                await self._socket.send(frame)
            await self._socket.close()


class _LimitedConnection(ServerConnection):
    """Bounds what lies below the door's notice: connections, bytes, and what is no WebSocket at all."""

    def __init__(self, *arguments: Any, crowd: set[Connection], dropped: Dropped, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._crowd, self._dropped = crowd, dropped
        self._bytes = Allowance(2 * MESSAGES_A_SECOND * GUEST_BYTES, 256 * GUEST_BYTES)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._crowd.add(self)
        if len(self._crowd) > MOST_CONNECTIONS:
            self._dropped("flooding")
            self.transport.abort()

    def data_received(self, data: bytes) -> None:
        if not self._bytes.spend(self.loop.time(), len(data)):
            self.transport.abort()
            return
        understood = self.protocol.handshake_exc is None
        super().data_received(data)
        if understood and self.protocol.handshake_exc:
            self._dropped("bad_message")

    def connection_lost(self, error: Exception | None) -> None:
        self._crowd.discard(self)
        super().connection_lost(error)


async def listen(port: int, serve_pipe: Serve, dropped: Dropped) -> Server:
    """Listens on that port, or on any other if it is taken. A browser, which names its origin, is refused."""
    listening = partial(
        serve,
        lambda socket: serve_pipe(SocketPipe(socket)),
        confined_to() or "0.0.0.0",
        create_connection=cast(
            type[ServerConnection], partial(_LimitedConnection, crowd=set(), dropped=dropped)
        ),
        origins=[None],
        compression=None,
        server_header=None,
        open_timeout=HANDSHAKE_S,
        close_timeout=CLOSING_S,
        ping_interval=None,
        # With room to spare, so that a guest who is just over the limit can still be told.
        max_size=2 * GUEST_BYTES,
        logger=_QUIET,
    )
    with suppress(OSError):
        return await listening(port)
    try:
        return await listening(0)
    except OSError as error:
        raise UserError("rooms.cannot_listen", reason=error.strerror or error) from error


async def dial(address: Address) -> Pipe:
    try:
        socket = await connect(
            f"ws://{address}/",
            proxy=None,
            compression=None,
            user_agent_header=None,
            open_timeout=HANDSHAKE_S,
            close_timeout=CLOSING_S,
            ping_interval=None,
            max_size=HOST_BYTES,
            logger=_QUIET,
        )
    except TimeoutError as error:
        raise UserError("rooms.no_answer", address=address) from error
    except (ConnectionError, WebSocketException, EOFError) as error:
        raise UserError("rooms.no_room_there", address=address) from error
    except OSError as error:
        if sys.platform == "darwin" and error.errno == errno.EHOSTUNREACH:
            raise UserError("rooms.allow_local_network") from error
        raise UserError("rooms.unreachable", address=address, reason=error.strerror or error) from error
    return SocketPipe(socket)
