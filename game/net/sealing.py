"""Turns a short password into a key, by SPAKE2, and seals frames with it, by ChaCha20-Poly1305."""

import hashlib

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from spake2 import SPAKE2_A, SPAKE2_B

from game.net.actions import Breach, require
from game.net.messages import PROTOCOL

SEALED = b"\x01"
"""A sealed frame's first byte. A frame in clear is JSON."""
_NONCE_BYTES, _KEY_BYTES, _SHARE_BYTES = 12, 32, 33
_PADDED_TO = 512


class FrameLostError(Exception):
    """A frame has come before its turn, so the pipe has lost one."""


class Seal:
    """One end of a pipe. Each direction has its own key, and counts its frames."""

    def __init__(self, sending_key: bytes, receiving_key: bytes) -> None:
        self._sending, self._receiving = ChaCha20Poly1305(sending_key), ChaCha20Poly1305(receiving_key)
        self._sent = self._received = 0

    def wrap(self, content: bytes) -> bytes:
        """`content` is JSON. It is padded with spaces, since its length would tell which move it holds."""
        content += b" " * (-len(content) % _PADDED_TO)
        nonce = self._sent.to_bytes(_NONCE_BYTES)
        self._sent += 1
        return SEALED + nonce + self._sending.encrypt(nonce, content, None)

    def unwrap(self, frame: bytes) -> bytes | None:
        """Returns None for a frame that the other end did not seal, or that has been seen before."""
        nonce, content = frame[1 : 1 + _NONCE_BYTES], frame[1 + _NONCE_BYTES :]
        if not frame.startswith(SEALED) or not content or int.from_bytes(nonce) < self._received:
            return None
        try:
            opened = self._receiving.decrypt(nonce, content, None)
        except InvalidTag:
            return None
        if int.from_bytes(nonce) > self._received:
            raise FrameLostError
        self._received += 1
        return opened


class KeyExchange:
    """Whoever listens in learns nothing of the password, and whoever takes part can test one guess."""

    def __init__(self, password: bytes, room: str, *, hosting: bool) -> None:
        side = SPAKE2_A if hosting else SPAKE2_B
        self._hosting = hosting
        self._spake = side(password, idA=f"epirus {PROTOCOL} room {room}".encode(), idB=b"guest")
        self.share: bytes = self._spake.start()

    def finish(self, other_share: bytes) -> Seal:
        """With two different passwords, the seals that come of it cannot open each other's frames."""
        require(len(other_share) == _SHARE_BYTES)
        try:
            shared = self._spake.finish(other_share)
        except Exception as error:  # The library's errors for a bad point have no common base.
            raise Breach from error
        keys = HKDF(SHA256(), 2 * _KEY_BYTES, None, b"epirus seal").derive(shared)
        hosts, guests = keys[:_KEY_BYTES], keys[_KEY_BYTES:]
        return Seal(hosts, guests) if self._hosting else Seal(guests, hosts)


def ticket_of(token: bytes) -> bytes:
    """Returns what names a token in clear."""
    return hashlib.sha256(b"ticket" + token).digest()[:12]
