"""Keeps in memory what the disk refused, until `retry` gets it saved.

The window shows whatever is `waiting`, retries it, and warns of it on quitting.
"""

import threading
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from assets.errors import UserError
from assets.text import text

T = TypeVar("T")


@dataclass(slots=True)
class Unsaved:
    what: str
    """The key of its name in the translations' table `storage.unsaved`, such as "match"."""
    fault: UserError
    writes: list[tuple[Callable[[], object], Callable[[Any], Any]]]
    """In order: each write, and the change that it makes to what is stored."""


_kept: dict[Hashable, Unsaved] = {}
# Held while kept writes are tried, so that nobody sees a change both on disk and in memory.
_retrying = threading.RLock()


def waiting() -> list[Unsaved]:
    """Returns what is not saved yet, oldest first."""
    return list(_kept.values())


def names() -> str:
    """Returns the kinds of thing that are not saved, in words, or "" if all is."""
    return text("narration.comma").join(
        dict.fromkeys(text(f"storage.unsaved.{each.what}") for each in waiting())
    )


def summary() -> str:
    """Returns what is not saved and why, or "" if all is."""
    kept = waiting()
    return text("storage.unsaved.summary", names=names(), cause=kept[0].fault) if kept else ""


def holds(key: Hashable) -> bool:
    return key in _kept


def fault_of(key: Hashable) -> UserError | None:
    """Returns why this is not saved, or None if it is."""
    return kept.fault if (kept := _kept.get(key)) else None


def save_or_keep(key: Hashable, what: str, write: Callable[[], object]) -> None:
    """Writes a whole file, or keeps `write` to try again. A later one for `key` takes its place."""
    with _retrying:
        if kept := _kept.get(key):
            kept.writes.clear()
    change_or_keep(key, what, lambda _: write(), lambda stored: stored)


def change_or_keep(
    key: Hashable, what: str, store: Callable[[Callable[[T], T]], object], change: Callable[[T], T]
) -> None:
    """Has `store` make `change` on disk, after any that are kept for `key`. If that fails, it is kept too."""
    if holds(key):
        with _retrying:
            if holds(key):
                keep(key, what, store, change, _kept[key].fault)
                return _retry(key)
    try:
        store(change)
    except Exception as error:
        keep(key, what, store, change, UserError.caught(error, "fault.saving"))
    return None


def keep(
    key: Hashable,
    what: str,
    store: Callable[[Callable[[T], T]], object],
    change: Callable[[T], T],
    fault: UserError,
) -> None:
    """Keeps a change that `store` could not make. It is passed over if by then it no longer applies."""

    def if_it_applies(stored: T) -> T:
        with suppress(UserError):
            return change(stored)
        return stored

    write = partial(store, if_it_applies), if_it_applies
    with _retrying:
        _kept.setdefault(key, Unsaved(what, fault, [])).writes.append(write)


def with_changes(key: Hashable, read: Callable[[], T]) -> T:
    """Returns what `read` finds on disk, as it will be once the changes kept for `key` are saved."""
    if not holds(key):
        return read()
    with _retrying:
        stored = read()
        for _, change in _kept[key].writes if holds(key) else ():
            stored = change(stored)
        return stored


def retry() -> bool:
    """Tries everything again, and returns whether all is saved."""
    for key in list(_kept):
        _retry(key)
    return not _kept


def give_up() -> UserError:
    """Drops everything, as the program ends, and returns the error that says what is lost."""
    error = UserError("storage.unsaved.lost", names=names(), cause=waiting()[0].fault)
    _kept.clear()
    return error


def forget(key: Hashable) -> None:
    """Drops what was kept for something that is being deleted."""
    with _retrying:
        _kept.pop(key, None)


def _retry(key: Hashable) -> None:
    with _retrying:
        if kept := _kept.get(key):
            try:
                while kept.writes:
                    kept.writes[0][0]()
                    del kept.writes[0]
                del _kept[key]
            except Exception as error:
                kept.fault = UserError.caught(error, "fault.saving")
