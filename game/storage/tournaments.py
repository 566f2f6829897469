"""Tournaments on disk, one file each."""

import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from datetime import UTC, date, datetime
from enum import StrEnum
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from assets.errors import UserError
from game.storage import unsaved
from game.storage.matches import STAMP
from game.storage.paths import home
from game.storage.profiles import Card, PlayerRef, roster
from game.storage.stored import change_stored, read_stored, write_stored

VERSION = 2
Pair = tuple[int, int]
"""Two entries, by their places in `Tournament.entries`."""


class Format(StrEnum):
    KNOCK_OUT = "knock_out"
    ROUND_ROBIN = "round_robin"
    WINNER_STAYS = "winner_stays"


class Entry(Struct, frozen=True):
    name: str
    dropped: bool = False
    id: str = ""

    @classmethod
    def of(cls, player: PlayerRef) -> "Entry":
        return cls(player.name, id=player.id)

    @property
    def player(self) -> PlayerRef:
        return PlayerRef.stored(self.name, self.id)


class Bout(Struct, frozen=True):
    """A meeting of two entries: one match, or a series."""

    winner: int
    loser: int
    day: date
    score: tuple[int, int] | None = None
    """Matches won, the winner's first. None is a walkover."""
    match: str = ""
    """The name of the deciding match's file, by which a result is never entered twice."""
    forfeit: bool = False
    """The loser gave up. Unlike a walkover, it counts."""

    @property
    def pair(self) -> Pair:
        return self.winner, self.loser


class Tournament(Struct, frozen=True):
    name: str
    format: Format
    day: date
    setup: dict[str, Any]
    """In the form in which a match file keeps its set-up."""
    entries: tuple[Entry, ...]
    order: Any
    """A knock-out's bracket, in which a branch is an entry or a list of two branches. Otherwise a queue."""
    bouts: tuple[Bout, ...] = ()
    closed: bool = False
    put_off: tuple[Pair, ...] = ()
    """Pairs that wait until no other can play, the longest waiting first."""
    withdrawn: tuple[str, ...] = ()
    """The files of matches whose result was undone, and must not be entered again."""

    def __post_init__(self) -> None:
        everyone = list(range(len(self.entries)))
        knock_out = self.format is Format.KNOCK_OUT
        order = list(leaves_of(self.order)) if knock_out else self.order
        if sorted(order) != everyone or not all(type(entry) is int for entry in order):
            raise ValueError("`order` does not hold every entry once")
        if not all(bout.winner in everyone and bout.loser in everyone for bout in self.bouts):
            raise ValueError("a bout names an entry that is not there")


def leaves_of(branch: Any) -> Iterator[int]:
    if isinstance(branch, int):
        yield branch
        return
    upper, lower = branch
    yield from leaves_of(upper)
    yield from leaves_of(lower)


def _folder() -> Path:
    return home() / "tournaments"


def add_tournament(tournament: Tournament) -> Path:
    path = _folder() / f"{datetime.now(UTC).strftime(STAMP)}-{secrets.token_hex(2)}.json"
    write_stored(path, tournament, VERSION)
    return path


def tournament_path(stem: str) -> Path:
    return _folder() / f"{stem}.json"


def read_tournament(path: Path) -> Tournament:
    return _with_present_names(read_stored(path, Tournament, VERSION), roster())


def change_tournament(path: Path, change: Callable[[Tournament], Tournament]) -> Tournament:
    """Changes what is on disk now, to which another window may have added."""

    def changed(stored: Tournament) -> Tournament:
        return change(_with_present_names(stored, roster()))

    return change_stored(path, Tournament, VERSION, changed, "tournament")


def stored_tournaments() -> tuple[dict[Path, Tournament], list[UserError]]:
    """Returns them newest first, and why any file could not be read."""
    found, faults, cards = {}, [], roster()
    for path in sorted(_folder().glob("*.json"), reverse=True):
        try:
            found[path] = _with_present_names(read_stored(path, Tournament, VERSION), cards)
        except UserError as error:
            faults.append(error)
    return found, faults


def _with_present_names(tournament: Tournament, cards: Mapping[PlayerRef, Card]) -> Tournament:
    entries = (
        replace(entry, name=card.name, id=card.id) if (card := cards.get(entry.player)) else entry
        for entry in tournament.entries
    )
    return replace(tournament, entries=tuple(entries))


def delete_tournament(path: Path) -> None:
    unsaved.forget(path)
    try:
        with suppress(FileNotFoundError):
            path.unlink()
    except OSError as error:
        raise UserError("storage.cannot_write", path=path, reason=error.strerror or error) from error
