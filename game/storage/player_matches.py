"""The saved matches that name a profile. They are edited as data, since replaying thousands is slow."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from assets.errors import UserError
from game.rules import MATCH_VERSION, RulesError, match_from_data
from game.storage.atomic import write_atomically
from game.storage.matches import lay_out, matches_folder
from game.storage.profiles.file_format import MatchData
from game.storage.typed import read_object


def rename_in_matches(old: str, new: str) -> None:
    """Suspended ones too, and first. With "" the matches stay, but count for nobody."""
    paths = [*matches_folder().glob("*/*.json"), *matches_folder().glob("*.json")]
    for path, data in _naming(old, paths):
        for player in _entries(data, "players"):
            if player.get("profile") == old and player.get("name") == old and new:
                player["name"] = new
        rename_in_seats([*_entries(data, "players"), *_entries(_setup(data), "seats")], old, new)
        write_atomically(path, lay_out(data))


def rename_in_seats(seats: Iterable[Any], old: str, new: str) -> None:
    for seat in seats:
        if isinstance(seat, dict) and seat.get("profile") == old:
            del seat["profile"]
            seat.update({"profile": new} if new else {})


def matches_of(name: str) -> MatchData:
    return {path.name: data for path, data in _naming(name, matches_folder().glob("*.json"))}


def adopt_matches(matches: MatchData, exported_as: str, name: str) -> None:
    """A match that is here already is not doubled. Another seat's profile may be a stranger's name here."""
    for file_name, data in matches.items():
        seats = [n for n, each in enumerate(_entries(data, "players")) if each.get("profile") == exported_as]
        path = matches_folder() / file_name
        if here := path.exists():
            data = _read(path)
        elif _is_match(data):
            for player in _entries(data, "players"):
                player.pop("profile", None)
        else:
            continue
        free = [
            player
            for seat, player in enumerate(_entries(data, "players"))
            if seat in seats and not player.get("profile")
        ]
        for player in free:
            player["profile"] = name
        if free or not here:
            write_atomically(path, lay_out(data))


def _naming(name: str, paths: Iterable[Path]) -> Iterator[tuple[Path, dict[str, Any]]]:
    for path in paths:
        data = _read(path)
        if any(player.get("profile") == name for player in _entries(data, "players")):
            yield path, data


def _read(path: Path) -> dict[str, Any]:
    """A file that cannot be read is passed over, as the history does."""
    with suppress(UserError):
        return read_object(path, MATCH_VERSION, encoding="utf-8")
    return {}


def _is_match(data: dict[str, Any]) -> bool:
    with suppress(RulesError):
        return bool(match_from_data(data))
    return False


def _entries(data: object, key: str) -> list[dict[str, Any]]:
    entries = data.get(key) if isinstance(data, dict) else None
    return [entry for entry in entries if isinstance(entry, dict)] if isinstance(entries, list) else []


def _setup(data: dict[str, Any]) -> object:
    return notes.get("setup") if isinstance(notes := data.get("notes"), dict) else None
