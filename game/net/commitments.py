"""Hashes that bind a laptop to its moves before any is shown."""

import hashlib
import hmac
from collections.abc import Iterator
from itertools import product
from typing import get_args

from game.net.actions import Action, OpenMove
from game.net.messages import encode
from game.rules import PASS, Move, State
from vision.gestures import THROWS
from vision.recognition.reading import Doubt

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

    def salted(
        self, room: bytes, request: int, seat: int, move: Move, doubt: Doubt | None = None
    ) -> OpenMove:
        return OpenMove(move.skill, move.targets, self._derive("salt", room, request, seat), doubt)

    def recall(self, room: bytes, request: int, seat: int, digest: bytes, state: State) -> OpenMove | None:
        """Finds the move that this laptop committed before it restarted, by trying each with its salt."""
        salted = (self.salted(room, request, seat, *answer) for answer in _every_answer(state))
        return next((move for move in salted if digest_of(room, request, seat, move) == digest), None)

    def _derive(self, *purpose: object) -> bytes:
        return hmac.digest(self._key, encode(purpose), "sha256")[:_BYTES]


def _every_answer(state: State) -> Iterator[tuple[Move, Doubt | None]]:
    yield from ((PASS, doubt) for doubt in get_args(Doubt))
    yield from ((Move(throw), None) for throw in THROWS)
    for skill, row in state.rules.rows.items():
        for count in range(row.targets + 1):
            for targets in product(range(len(state.players)), repeat=count):
                yield Move(skill, targets), None
