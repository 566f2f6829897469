"""What the two kinds of pipe share: whole frames, in order, with bounded queues."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable

MOST_WAITING = 1000
"""Frames. A pipe whose other end does not keep up is closed."""


class PipeClosedError(Exception):
    def __init__(self, *, oversized: bool = False) -> None:
        super().__init__()
        self.oversized = oversized


class Pipe(ABC):
    relayed = False

    @abstractmethod
    async def receive(self) -> bytes:
        """Raises `PipeClosedError`. It may be cancelled with no frame lost."""

    @abstractmethod
    def send(self, frame: bytes) -> None:
        """Never waits."""

    @abstractmethod
    def close(self) -> None:
        """What has been sent still goes out."""

    @abstractmethod
    async def finish(self) -> None:
        """Closes it, and waits a moment for the last frames to leave."""

    async def receive_within(self, seconds: float) -> bytes | None:
        try:
            async with asyncio.timeout(seconds):
                return await self.receive()
        except TimeoutError:
            return None


Serve = Callable[[Pipe], Awaitable[None]]
