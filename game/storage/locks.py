"""Keeps two copies of the game from changing the same files at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from assets.errors import UserError

WAIT_S = 10.0
BRIEF_WAIT_S = 2.0
"""For a change that a screen waits for, and that is kept if it cannot be saved."""


@contextmanager
def locked(folder: Path, *, briefly: bool = False) -> Iterator[None]:
    """Holds a folder's lock, from reading a file to writing it. A thread may take it again while it has it.

    The system releases the lock when its holder is killed.
    """
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / ".lock", is_singleton=True).acquire(BRIEF_WAIT_S if briefly else WAIT_S):
            yield
    except Timeout as error:
        raise UserError("storage.busy") from error
    except BrokenPipeError:
        raise  # Of standard output, while the holder printed.
    except OSError as error:
        raise UserError("storage.cannot_write", path=folder, reason=error.strerror or error) from error


def claimed(lock: FileLock) -> bool:
    """Takes a lock to keep. Returns False if another copy has it; a folder with no locks counts as free."""
    try:
        if not lock.is_locked:
            lock.acquire()
    except Timeout:
        return False
    except (OSError, NotImplementedError):
        pass
    return True
