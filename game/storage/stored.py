"""Files that only the game writes: JSON in UTF-8, with a version. Nothing is guessed or mended."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from assets.errors import UserError
from game.storage import unsaved
from game.storage.atomic import write_atomically
from game.storage.fields import known_fields
from game.storage.locks import locked
from game.storage.typed import SIZE_LIMIT, check_version, read_bytes

T = TypeVar("T", bound=msgspec.Struct)
_DISK_FAULTS = ("storage.cannot_write", "storage.busy")


def read_stored(
    path: Path, kind: type[T], newest: int, limit: int = SIZE_LIMIT, *, default: T | None = None
) -> T:
    """Returns the file with its unsaved changes, starting from `default` if there is no file.

    An older version is read too: give new fields defaults, or migrate by a `version` field of `kind`.
    """
    return unsaved.with_changes(path, partial(_read, path, kind, newest, limit, default))


def write_stored(path: Path, content: msgspec.Struct, version: int) -> None:
    """Writes a new file. One that exists is changed through `change_stored`."""
    document = {**msgspec.to_builtins(content), "version": version}
    write_atomically(path, json.dumps(document, ensure_ascii=False, indent=1) + "\n")


def change_stored(
    path: Path, kind: type[T], version: int, change: Callable[[T], T], what: str, *, default: T | None = None
) -> T:
    """Changes the file under a lock, from what is on disk now, and returns the result.

    If the disk refuses, the change is kept as an unsaved `what`, and `read_stored` shows it meanwhile. So
    `change` may be called again, and must do nothing but return. A `UserError` from it reaches the caller.
    """

    def store(change: Callable[[T], T]) -> T:
        with locked(path.parent, briefly=True):
            before = _read(path, kind, version, SIZE_LIMIT, default)
            if (changed := change(before)) != before:
                write_stored(path, changed, version)
            return changed

    if unsaved.holds(path):
        changed = change(read_stored(path, kind, version, default=default))
        unsaved.change_or_keep(path, what, store, change)
        return changed
    try:
        return store(change)
    except UserError as fault:
        if fault.key not in _DISK_FAULTS:
            raise
        changed = change(read_stored(path, kind, version, default=default))
        unsaved.keep(path, what, store, change, fault)
        return changed


def _read(path: Path, kind: type[T], newest: int, limit: int, default: T | None) -> T:
    if default is not None and not path.exists():
        return default
    try:
        data = msgspec.json.decode(read_bytes(path, limit).decode("utf-8-sig"), type=dict[str, Any])
        check_version(data, path, newest)
        return msgspec.convert(known_fields(data, kind.__struct_encode_fields__, path), kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise UserError("storage.damaged", path=path, reason=str(error)[:100]) from error
