"""Hashes that bind a laptop to its moves before any is shown."""

import hashlib
import hmac
from collections.abc import Iterator
from itertools import product

from game.net.actions import Action, OpenMove
from game.net.messages import encode
from game.rules import Move, State
from vision.gestures import THROWS

_BYTES = 16


def digest_of(room: bytes, request: int, seat: int, move: OpenMove) -> bytes:
    return hashlib.sha256(encode((room, request, seat, move))).digest()


class Secret:
    """What only one laptop knows. All else that is private comes from it, so a restart loses nothing."""

    def __init__(self, key: bytes) -> None:
        self._key = key

    @property
    def token(self) -> bytes:
        """Shown to the host alone, to get the seat back."""
        return self._derive("token")

    def mark(self, room: bytes, action: Action) -> bytes:
        return self._derive("mark", room, action)

    def salted(self, room: bytes, request: int, seat: int, move: Move) -> OpenMove:
        return OpenMove(move.skill, move.targets, self._derive("salt", room, request, seat))

    def recall(self, room: bytes, request: int, seat: int, digest: bytes, state: State) -> OpenMove | None:
        """Finds the move that this laptop committed before it restarted, by trying each with its salt."""
        salted = (self.salted(room, request, seat, move) for move in _every_move(state))
        return next((move for move in salted if digest_of(room, request, seat, move) == digest), None)

    def _derive(self, *purpose: object) -> bytes:
        return hmac.digest(self._key, encode(purpose), "sha256")[:_BYTES]


def _every_move(state: State) -> Iterator[Move]:
    yield from map(Move, THROWS)
    for skill, row in state.rules.rows.items():
        for count in range(row.targets + 1):
            yield from (Move(skill, aimed) for aimed in product(range(len(state.players)), repeat=count))
