from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from assets.errors import UserError


@contextmanager
def exclusive(lock_file: Path, timeout_s: float, busy_key: str) -> Iterator[None]:
    """Keeps other copies of the game out. The system releases the lock when its holder is killed."""
    try:
        lock_file.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(lock_file, timeout=timeout_s):
            yield
    except Timeout as error:
        raise UserError(busy_key) from error
    except BrokenPipeError:
        raise  # Of standard output, while the holder printed.
    except OSError as error:
        reason = error.strerror or error
        raise UserError("storage.cannot_write", path=lock_file.parent, reason=reason) from error
