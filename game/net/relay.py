"""The pipe through an MQTT broker: two topics. The broker is not trusted, and sees only sealed frames.

A guest writes to `epirus/ROOM/up/PIPE` and reads `epirus/ROOM/down/PIPE`. An empty frame closes the pipe.
"""

import asyncio
import secrets
import socket
import ssl
from collections.abc import Callable
from contextlib import suppress
from threading import Semaphore
from typing import Any

import truststore
from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion

from assets.errors import UserError
from game.net.addresses import Relay
from game.net.messages import HANDSHAKE_S, HOST_BYTES, Hello, encode
from game.net.pipes import MOST_WAITING, Pipe, PipeClosedError, Serve

KEEP_ALIVE_S = 5
PROBE_S = 0.5
MOST_PIPES = 64


class Broker:
    """A connection with one subscription. The library's thread keeps it up, and hands frames to the loop."""

    def __init__(
        self, relay: Relay, topic: str, hear: Callable[[str, bytes], object], most_bytes: int
    ) -> None:
        self._relay, self._topic, self._hear, self._most_bytes = relay, topic, hear, most_bytes
        self._loop = asyncio.get_running_loop()
        self._subscribed: asyncio.Future[UserError | None] = self._loop.create_future()
        self._room_to_queue = Semaphore(MOST_WAITING)
        client = self._client = Client(
            CallbackAPIVersion.VERSION2,
            f"epirus{secrets.token_hex(8)}",
            transport="websockets" if relay.scheme.startswith("ws") else "tcp",
        )
        client.connect_timeout = HANDSHAKE_S
        client.reconnect_delay_set(1, 2)
        client.ws_set_options(relay.path or "/mqtt")
        client.on_connect, client.on_subscribe = self._on_connect, self._on_subscribe
        client.on_message, client.on_socket_open = self._on_message, _send_at_once
        if relay.user:
            client.username_pw_set(relay.user, relay.password)

    async def connect(self) -> None:
        relay, client = self._relay, self._client
        try:
            if relay.scheme in ("mqtts", "wss"):
                client.tls_set_context(_trusting(relay))
            await asyncio.to_thread(client.connect, *relay.address, KEEP_ALIVE_S)
            client.loop_start()
            fault = await asyncio.wait_for(self._subscribed, HANDSHAKE_S)
        except ssl.SSLCertVerificationError:
            fault = UserError("rooms.relay.certificate", relay=relay)
        except TimeoutError:
            fault = UserError("rooms.relay.no_answer", relay=relay)
        except (OSError, ValueError) as error:
            fault = UserError(
                "rooms.relay.unreachable", relay=relay, reason=getattr(error, "strerror", "") or error
            )
        except asyncio.CancelledError:
            client.disconnect()  # Or its thread would go on calling after the room has closed.
            raise
        if fault:
            await self.disconnect()
            raise fault

    def publish(self, topic: str, frame: bytes) -> None:
        self._client.publish(topic, frame)

    async def disconnect(self) -> None:
        self._client.disconnect()
        await asyncio.to_thread(self._client.loop_stop)

    def _on_connect(self, client: Client, _data: object, _flags: object, code: Any, _more: object) -> None:
        if code.is_failure:
            self._report(UserError("rooms.relay.refused", relay=self._relay, reason=code))
        else:
            client.subscribe(self._topic)

    def _on_subscribe(self, _client: Client, _data: object, _number: int, codes: Any, _more: object) -> None:
        refused = next((code for code in codes if code.is_failure), None)
        self._report(UserError("rooms.relay.refused", relay=self._relay, reason=refused) if refused else None)

    def _on_message(self, _client: Client, _data: object, message: MQTTMessage) -> None:
        if (
            len(message.payload) <= self._most_bytes
            and not message.retain
            and self._room_to_queue.acquire(False)
        ):
            self._in_loop(self._deliver, message.topic.rpartition("/")[2], message.payload)

    def _deliver(self, pipe: str, frame: bytes) -> None:
        self._room_to_queue.release()
        self._hear(pipe, frame)

    def _report(self, fault: UserError | None) -> None:
        """Only the first connection is waited for. Later ones mend a break by themselves."""
        self._in_loop(lambda: None if self._subscribed.done() else self._subscribed.set_result(fault))

    def _in_loop(self, call: Callable[..., object], *arguments: object) -> None:
        with suppress(RuntimeError):  # The room has closed meanwhile.
            self._loop.call_soon_threadsafe(call, *arguments)


class RelayPipe(Pipe):
    relayed = True
    broker: Broker

    def __init__(self, topic: str, *, owns_broker: bool = False) -> None:
        self._topic, self._owns_broker = topic, owns_broker
        self._arrived: asyncio.Queue[bytes] = asyncio.Queue()
        self._closed = False

    def arrive(self, frame: bytes) -> None:
        """A frame that finds no room is lost, which the seal's count then shows."""
        if self._arrived.qsize() < MOST_WAITING // 4:
            self._arrived.put_nowait(frame)

    async def receive(self) -> bytes:
        if self._closed or not (frame := await self._arrived.get()):
            self._closed = True
            raise PipeClosedError
        return frame

    def send(self, frame: bytes) -> None:
        if not self._closed:
            self.broker.publish(self._topic, frame)

    def close(self) -> None:
        self.send(b"")
        self._closed = True
        self._arrived.put_nowait(b"")

    async def finish(self) -> None:
        self.close()
        if self._owns_broker:
            await self.broker.disconnect()


async def dial(relay: Relay, room: str) -> Pipe:
    name = secrets.token_hex(8)
    pipe = RelayPipe(f"epirus/{room}/up/{name}", owns_broker=True)
    pipe.broker = Broker(relay, f"epirus/{room}/down/{name}", lambda _, frame: pipe.arrive(frame), HOST_BYTES)
    await pipe.broker.connect()
    return pipe


async def is_taken(relay: Relay, room: str) -> bool:
    """Returns whether another host at this broker answers to the room's number."""
    pipe = await dial(relay, room)
    try:
        pipe.send(encode(Hello(0)))
        return await pipe.receive_within(PROBE_S) is not None
    except PipeClosedError:
        return True
    finally:
        await pipe.finish()


async def listen(relay: Relay, room: str, serve_pipe: Serve) -> Broker:
    pipes: dict[str, tuple[RelayPipe, asyncio.Task[None]]] = {}

    async def serve(name: str, pipe: RelayPipe) -> None:
        try:
            await serve_pipe(pipe)
        finally:
            del pipes[name]

    def hear(name: str, frame: bytes) -> None:
        # Only a frame in clear opens a pipe. Others are left over from one that has closed.
        if name not in pipes and frame.startswith(b"{") and len(pipes) < MOST_PIPES and len(name) <= 32:
            pipe = RelayPipe(f"epirus/{room}/down/{name}")
            pipe.broker = broker
            pipes[name] = pipe, asyncio.create_task(serve(name, pipe))
        if name in pipes:
            pipes[name][0].arrive(frame)

    # More than a guest may send, so that one who does is dropped with the reason.
    broker = Broker(relay, f"epirus/{room}/up/+", hear, HOST_BYTES)
    await broker.connect()
    return broker


def _trusting(relay: Relay) -> ssl.SSLContext:
    if not relay.authority:
        return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        return ssl.create_default_context(cafile=relay.authority)
    except OSError as error:
        raise UserError("rooms.relay.bad_authority", path=relay.authority) from error


def _send_at_once(_client: Client, _data: object, connection: Any) -> None:
    """Nagle's algorithm would add 40 ms to each way. The library's WebSocket hides its socket."""
    getattr(connection, "_socket", connection).setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
