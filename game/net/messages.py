"""What a guest and the host say to each other, and its limits."""

from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from game.net.actions import Breach, Count, Digest, GuestAction, LogEntry, Parting, Party, Tagged, Time

PROTOCOL = 1
"""Raise it with any change to a message, to the ledger, or to how a round is settled."""
GUEST_BYTES = 4 * 1024
SETUP_BYTES = 256 * 1024
HOST_BYTES = SETUP_BYTES + GUEST_BYTES
MESSAGES_A_SECOND = 30
HANDSHAKE_S = 5.0
SILENCE_S = 3.0
"""Then a laptop counts as away."""

Refusal = Literal["version", "no_room", "wrong_code", "full", "begun", "declined"] | Parting
Message = TypeVar("Message")


# The handshake, in clear. `Hello` and `Refused` keep their fields in every version, and allow new ones.


class Hello(Struct, frozen=True, tag=True):
    protocol: Count
    room: Annotated[str, Meta(max_length=16)] = ""
    ticket: Digest = b""
    """A hash of the guest's token, by which the host knows one who is coming back."""


class Refused(Struct, frozen=True, tag=True):
    reason: Refusal
    protocol: Count


class Challenge(Tagged, frozen=True):
    known: bool
    """Whether the password is the guest's token, and not the code."""
    key_share: bytes


class Proof(Tagged, frozen=True):
    key_share: bytes
    join: bytes
    """Sealed: to open it is to know that the guest has the password."""


# All the rest is sealed.


class Join(Tagged, frozen=True):
    token: Digest
    players: Party
    video: bool
    have: Count
    """Entries of the log."""


class Ping(Tagged, frozen=True):
    sent: Time
    have: Count
    lag_ms: Count


class Submit(Tagged, frozen=True):
    action: GuestAction
    mark: Digest


class Knocking(Tagged, frozen=True):
    """The code was right, and the host has yet to let the guest in."""


class Welcome(Tagged, frozen=True):
    laptop: Count
    length: Count
    """Of the log. A guest does nothing until it has read that far."""


class Pong(Tagged, frozen=True):
    sent: Time
    host_time: Time
    lags_ms: dict[Count, Count]


class Entries(Tagged, frozen=True):
    first: Count
    entries: tuple[LogEntry, ...]


FromGuest = Join | Ping | Submit
FromHost = Knocking | Welcome | Pong | Entries | Refused

encode = msgspec.json.encode
GUEST_HANDSHAKE: msgspec.json.Decoder[Hello | Proof] = msgspec.json.Decoder(Hello | Proof)
HOST_HANDSHAKE: msgspec.json.Decoder[Challenge | Refused] = msgspec.json.Decoder(Challenge | Refused)
FROM_GUEST: msgspec.json.Decoder[FromGuest] = msgspec.json.Decoder(FromGuest)
FROM_HOST: msgspec.json.Decoder[FromHost] = msgspec.json.Decoder(FromHost)


def decode(decoder: msgspec.json.Decoder[Message], data: bytes) -> Message:
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Breach from error
