"""Match files on disk, and the one that a running match keeps up to date."""

import json
import secrets
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from assets.errors import UserError
from game.rules import MATCH_VERSION, Match, RulesError, match_from_data, match_to_data
from game.storage.atomic import write_atomically
from game.storage.match_errors import explain
from game.storage.paths import home
from game.storage.typed import read_object

STAMP = "%Y%m%d-%H%M%S-%f"
"""A saved match's name starts with its time in UTC, so that names sort by age wherever the laptop goes."""


def load_match(path: Path) -> Match:
    try:
        return match_from_data(read_object(path, MATCH_VERSION))
    except RulesError as error:
        raise UserError("match_file.invalid", path=path, reason=explain(error)) from error


def save_match(path: Path, match: Match) -> None:
    write_atomically(path, lay_out(match_to_data(match)))


def lay_out(data: dict[str, Any]) -> str:
    """JSON with one line a round, as a person would type it."""
    fields = {key: _one_line(value) for key, value in data.items()}
    for key in ("players", "rounds"):
        if data.get(key):
            fields[key] = "[\n    " + ",\n    ".join(map(_one_line, data[key])) + "\n  ]"
    return "{\n" + ",\n".join(f"  {_one_line(key)}: {value}" for key, value in fields.items()) + "\n}\n"


def _one_line(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def matches_folder() -> Path:
    return home() / "matches"


def _running_folder() -> Path:
    return matches_folder() / "running"


class Recording:
    """The file of a match in play. It joins the history when closed; until then a kill leaves it to resume.

    Its lock tells another copy of the game that the match is still being played. The system
    drops the lock when this process dies, however it dies.
    """

    def __init__(self, name: str | None = None) -> None:
        name = name or f"{datetime.now(UTC).strftime(STAMP)}-{secrets.token_hex(2)}.json"
        self.path = _running_folder() / name
        self.match: Match | None = None
        """As last saved."""
        self._lock = FileLock(self.path.with_suffix(".lock"), blocking=False, thread_local=False)

    def save(self, match: Match) -> None:
        """Call it after every round and take-back. After a `UserError` the next call tries again."""
        self.match = match
        self._claim()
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

    def suspend(self) -> None:
        """Leaves the match for `interrupted` to find."""
        if self._lock.is_locked:
            self._lock.release()
            if not self.path.exists():
                with suppress(OSError):
                    Path(self._lock.lock_file).unlink()

    def _claim(self) -> bool:
        """False if another copy holds the match. A folder that cannot be locked is still worth a write."""
        try:
            if not self._lock.is_locked:
                self._lock.acquire()
        except Timeout:
            return False
        except (OSError, NotImplementedError):
            pass
        return True


def interrupted() -> Recording | None:
    """The newest match that was cut off, now held by the caller: go on saving it, close it or suspend it.

    Older ones join the history. A file that cannot be read is left as it is.
    """
    newest = None
    for path in sorted(_running_folder().glob("*.json"), reverse=True):
        recording = Recording(path.name)
        if not recording._claim():
            continue
        try:
            recording.match = match = load_match(path)
            if newest is None and match.rounds and not match.state.over:
                newest = recording
            else:
                recording.close()
        except UserError:
            recording.suspend()
    return newest
