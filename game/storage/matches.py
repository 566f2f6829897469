"""Match files on disk, and the one that a running match keeps up to date."""

import json
import secrets
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from filelock import FileLock

from assets.errors import UserError
from game.rules import (
    EPIRUS_1,
    MATCH_VERSION,
    MAX_PLAYERS,
    Match,
    RulesError,
    RuleSet,
    match_from_data,
    match_to_data,
    rules_from_data,
    rules_to_data,
)
from game.rules.matchfile import MATCH_KEYS, PLAYER_KEYS
from game.storage.atomic import check_output, write_atomically
from game.storage.fields import known_fields
from game.storage.locks import claimed
from game.storage.match_errors import explain
from game.storage.notices import collected_notices, warn
from game.storage.paths import home
from game.storage.series_score import worth_resuming
from game.storage.typed import encoding_advice, read_object
from game.storage.typed_rules import tidied_match, tidied_rules

STAMP = "%Y%m%d-%H%M%S-%f"
"""A saved match's name starts with its time in UTC, so that names sort by age wherever the laptop goes."""
_ALWAYS_RECORDED = {"version", "players", "rounds", "result"}


def load_match(path: Path, encoding: str | None = None, rules: RuleSet | None = None) -> Match:
    """Reads a file that a person may have typed. What has no effect on the match gets a warning.

    `rules` takes the place of the file's own.
    """
    data = read_object(path, MATCH_VERSION, encoding=encoding)
    with collected_notices() as notices:
        known = known_fields(data, MATCH_KEYS, path)
        players = known.get("players")
        for seat, player in enumerate(players[:MAX_PLAYERS] if isinstance(players, list) else (), 1):
            if isinstance(player, dict):
                known_fields(player, PLAYER_KEYS, path, f"players[{seat}]")
    own = known.get("rules")
    try:
        played_by = rules or rules_from_data(EPIRUS_1.id if own is None else tidied_rules(own))
        match = match_from_data(tidied_match(data, played_by), played_by)
    except RulesError as error:
        reason = explain(error) + encoding_advice(error.details.get("word", ""))
        raise UserError("match_file.invalid", path=path, reason=reason) from error
    if rules and own not in (None, rules_to_data(rules)):
        notices.append(UserError("rules.overridden", path=path))
    for notice in notices:
        warn(notice)
    return match


def load_saved_match(path: Path) -> Match:
    """Reads a file of the game's own folder, with no warnings, since nobody asked for it by name."""
    with collected_notices():
        return load_match(path, "utf-8")


def check_record(path: Path) -> None:
    """Refuses a `--record` that would replace anything but an earlier recording, even a typed match."""
    check_output(path, replaces=_is_recording)


def _is_recording(path: Path) -> bool:
    with suppress(UserError):
        return read_object(path, MATCH_VERSION, encoding="utf-8").keys() >= _ALWAYS_RECORDED
    return False


def save_match(path: Path, match: Match) -> None:
    write_atomically(path, lay_out(dict.fromkeys(("version", "mode")) | match_to_data(match)))


def lay_out(data: dict[str, Any]) -> str:
    """Returns JSON with one line a round, as a person would type it."""
    fields = {key: _one_line(value) for key, value in data.items()}
    for key in ("players", "rounds"):
        if data.get(key):
            fields[key] = "[\n    " + ",\n    ".join(map(_one_line, data[key])) + "\n  ]"
    return "{\n" + ",\n".join(f"  {_one_line(key)}: {value}" for key, value in fields.items()) + "\n}\n"


def _one_line(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def matches_folder() -> Path:
    return home() / "matches"


def new_file_name() -> str:
    return f"{datetime.now(UTC).strftime(STAMP)}-{secrets.token_hex(2)}.json"


def _running_folder() -> Path:
    return matches_folder() / "running"


class Recording:
    """The file of a match in play. It joins the history when closed; until then a kill leaves it to resume.

    Its lock tells another copy of the game that the match is still being played. The system
    drops the lock when this process dies, however it dies.
    """

    def __init__(self, name: str | None = None) -> None:
        self.path = _running_folder() / (name or new_file_name())
        self.match: Match | None = None
        """As last saved."""
        self._lock = FileLock(self.path.with_suffix(".lock"), blocking=False, thread_local=False)

    def save(self, match: Match) -> None:
        """Saves the match, after every round and take-back. After a `UserError` the next call tries again."""
        self.match = match
        claimed(self._lock)
        save_match(self.path, match)

    def close(self) -> Path | None:
        """Moves the match, over or not, to the history and says where. One with no round is dropped."""
        kept = matches_folder() / self.path.name if self.match and self.match.rounds else None
        if kept and self.match:
            save_match(kept, self.match)
        with suppress(OSError):
            self.path.unlink()
        self.suspend()
        return kept

    def reopen(self) -> Match:
        """Holds the match again, as it is on disk now: another copy of the game may have gone on with it."""
        if not (self.path.exists() and claimed(self._lock)):
            raise UserError("menu.resume.gone")
        self.match = load_saved_match(self.path)
        return self.match

    def give_up(self) -> None:
        self.reopen()
        self.close()

    def suspend(self) -> None:
        """Leaves the match for `unfinished` to find."""
        if self._lock.is_locked:
            self._lock.release()
            if not self.path.exists():
                with suppress(OSError):
                    Path(self._lock.lock_file).unlink()


def unfinished() -> list[Recording]:
    """Returns the matches that were cut off, newest first. Any with nothing left to play joins the history.

    A file that cannot be read is left as it is.
    """
    found = []
    for path in sorted(_running_folder().glob("*.json"), reverse=True):
        recording = Recording(path.name)
        with suppress(UserError):
            if worth_resuming(recording.reopen()):
                found.append(recording)
            else:
                recording.close()
        recording.suspend()
    return found


def interrupted() -> Recording | None:
    return next(iter(unfinished()), None)


def started_at(path: Path) -> datetime | None:
    """Returns the local time in the file's name, or None unless the game named it."""
    with suppress(ValueError):
        return datetime.strptime(path.stem.rpartition("-")[0], STAMP).replace(tzinfo=UTC).astimezone()
    return None
