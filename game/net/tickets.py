"""What a laptop keeps on disk while it is in a room, so that it gets its seat back after a restart."""

import secrets
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, BinaryIO

import msgspec
from filelock import FileLock

from assets.errors import UserError
from game.net.actions import LogEntry
from game.net.addresses import parse_relay
from game.net.codes import Code, parse_code
from game.net.commitments import Secret
from game.net.messages import PROTOCOL, encode
from game.play.setup import MatchSetup
from game.play.setup_file import setup_from_json
from game.storage import unsaved
from game.storage.locks import claimed
from game.storage.paths import rooms_folder
from game.storage.stored import change_stored, read_stored, write_stored

VERSION = 1
KEPT_S = 14 * 24 * 3600
"""Then a room that nobody went back to is forgotten. Its matches stay in the history."""
_KEPT_ENTRY = msgspec.json.Decoder(tuple[LogEntry, bytes])


class Ticket(msgspec.Struct, frozen=True):
    hosting: bool
    code: Annotated[str, msgspec.Meta(pattern=r"\A[0-9]{10}\Z")]
    key: bytes
    setup: dict[str, Any]
    """This laptop's own players, with their profiles and cameras."""
    protocol: int
    address: str = ""
    relay: str = ""


class _Relay(msgspec.Struct, frozen=True):
    url: str = ""


class TicketFile:
    """Its lock tells another copy of the game that the seat is in use."""

    def __init__(self, ticket: Ticket, path: Path | None = None) -> None:
        self.ticket = ticket
        self.path = path or rooms_folder() / f"room-{secrets.token_hex(8)}.json"
        self._lock = FileLock(self.path.with_suffix(".lock"), blocking=False, thread_local=False)
        self._journal: BinaryIO | None = None
        self._journal_ended = False
        """Whether the log may take no more: the disk has refused a line, or the room has been let go."""

    @classmethod
    def new(
        cls, code: Code, setup: dict[str, Any], *, hosting: bool, address: str = "", relay: str = ""
    ) -> "TicketFile":
        return cls(Ticket(hosting, str(code), secrets.token_bytes(32), setup, PROTOCOL, address, relay))

    @property
    def code(self) -> Code:
        return parse_code(self.ticket.code)

    @property
    def setup(self) -> MatchSetup:
        """This laptop's own players."""
        try:
            return setup_from_json(self.ticket.setup)
        except ValueError as error:
            raise UserError("rooms.cannot_reopen") from error

    @property
    def secret(self) -> Secret:
        return Secret(self.ticket.key)

    def claim(self) -> bool:
        """Returns False if another copy has the seat. A folder that cannot be locked stops nobody."""
        self._journal_ended = False
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
        return claimed(self._lock)

    def save(self, **changes: Any) -> None:
        ticket = self.ticket = msgspec.structs.replace(self.ticket, **changes)
        unsaved.save_or_keep(self.path, "room", lambda: write_stored(self.path, ticket, VERSION))

    def keep(self, entry: LogEntry, token: bytes) -> None:
        """Adds to the host's log. A round waits for it, so it is not synced: a power cut may lose its end."""
        if self._journal_ended:
            return
        try:
            if not self._journal:
                self._journal_path.touch(0o600)  # It holds the guests' tokens.
                self._journal = self._journal_path.open("ab", buffering=0)
            line = encode((entry, token)) + b"\n"
            self._journal_ended = self._journal.write(line) != len(line)
        except (OSError, ValueError):  # The second is of a file that another thread has just closed.
            self._journal_ended = True

    def kept(self) -> list[tuple[LogEntry, bytes]]:
        """Returns the host's log, and cuts off a last line that was half written."""
        try:
            with self._journal_path.open("r+b") as journal:
                whole = journal.read().rpartition(b"\n")[0]
                entries = [_KEPT_ENTRY.decode(line) for line in whole.split(b"\n")]
                journal.truncate(len(whole) + 1)
        except (OSError, msgspec.DecodeError, UnicodeDecodeError) as error:
            raise UserError("rooms.cannot_reopen") from error
        return entries

    def release(self) -> None:
        if self._journal:
            self._journal.close()
        self._journal, self._journal_ended = None, True
        self._lock.release(force=True)

    def delete(self) -> None:
        unsaved.forget(self.path)
        self.release()
        for path in (self.path, self._journal_path, Path(self._lock.lock_file)):
            with suppress(OSError):
                path.unlink()

    @property
    def _journal_path(self) -> Path:
        return self.path.with_suffix(".jsonl")


def usual_relay() -> str:
    """Returns the relay that the menus use, or "". It is no setting, since it may hold a password."""
    with suppress(UserError):
        relay = read_stored(rooms_folder() / "relay.json", _Relay, VERSION, default=_Relay()).url
        return relay if parse_relay(relay) else ""
    return ""


def choose_relay(typed: str) -> None:
    if url := typed.strip():
        parse_relay(url)
    path = rooms_folder() / "relay.json"
    change_stored(path, _Relay, VERSION, lambda _: _Relay(url), "settings", default=_Relay())


def idle_tickets() -> list[TicketFile]:
    """Returns the rooms that this laptop may go back to, the latest first."""
    return [held for _, held in sorted(_idle(), key=lambda each: -each[0])]


def _idle() -> Iterator[tuple[float, TicketFile]]:
    for path in rooms_folder().glob("room-*.json"):
        with suppress(UserError, OSError):
            held, written = TicketFile(read_stored(path, Ticket, VERSION), path), path.stat().st_mtime
            if not held.claim():
                continue
            held.release()
            if time.time() - written > KEPT_S:
                held.delete()
            elif held.ticket.protocol == PROTOCOL:
                yield written, held
