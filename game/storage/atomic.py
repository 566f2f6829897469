import os
import tempfile
from contextlib import suppress
from pathlib import Path

from assets.errors import UserError


def write_atomically(path: Path, content: str | bytes) -> None:
    """Whatever interrupts this, `path` holds either all of its old content or all of the new."""
    try:
        _replace(path, content.encode() if isinstance(content, str) else content)
    except OSError as error:
        raise UserError("storage.cannot_write", path=path, reason=error.strerror or error) from error


def _replace(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=".", suffix=".part")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        Path(draft).replace(path)
    except BaseException:
        with suppress(OSError):
            Path(draft).unlink()
        raise
