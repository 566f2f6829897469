"""Writing that loses nothing: neither half a file, nor a file that the user did not mean to replace."""

import errno
import os
import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from assets.errors import UserError
from assets.replacing import replace_patiently
from game.storage.paths import home


def write_atomically(path: Path, content: str | bytes, *, private: bool = False) -> None:
    """Writes the file so that, whatever interrupts it, it holds all of its old content or all of the new."""
    with drafting(path, private=private) as draft:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)


@contextmanager
def drafting(path: Path, *, private: bool = False) -> Iterator[Path]:
    """Yields an empty file to fill, which becomes `path` if the block ends well. A link is followed.

    Only its owner may read a new file that is `private` or in the data folder. Any other is for sharing.
    """
    with _draft_of(path, 0o600 if private or path.is_relative_to(home()) else 0o666) as (draft, target):
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, draft)
        replace_patiently(draft, target)


def check_output(path: Path, *, replaces: Callable[[Path], bool] = lambda _: False) -> None:
    """Checks a path that the user gave, before the work starts. Changes no file.

    Refuses what cannot be written, and any file with content but one of which `replaces` approves.
    """
    with _draft_of(path):
        if path.is_dir():
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
        if path.exists() and not (path.is_file() and (not path.stat().st_size or replaces(path))):
            raise UserError("storage.exists", path=path)


def unused_path(path: Path) -> Path:
    """Returns `path`, or else "name-2.ext" and so on: for a file whose name the game chooses."""
    numbered = (path.with_stem(f"{path.stem}-{number}") if number > 1 else path for number in count(1))
    return next(each for each in numbered if not os.path.lexists(each))


def file_name_for(words: str, suffix: str) -> str:
    """Returns any text, such as a player's name, as a file name that every system allows."""
    from pathvalidate import sanitize_filename

    return (sanitize_filename(words.lstrip("."), "_", max_len=200) or "_") + suffix


def create_draft(folder: Path, mode: int = 0o600) -> Path:
    """Creates an empty file. tempfile's all but hangs in a read-only folder on Windows before 3.13."""
    draft = folder / f".{secrets.token_hex(8)}.part"
    draft.touch(mode, exist_ok=False)
    return draft


@contextmanager
def _draft_of(path: Path, mode: int = 0o600) -> Iterator[tuple[Path, Path]]:
    try:
        target = Path(os.path.realpath(path))
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = create_draft(target.parent, mode)
        try:
            yield draft, target
        finally:
            with suppress(OSError):
                draft.unlink()
    except OSError as error:
        raise UserError("storage.cannot_write", path=path, reason=error.strerror or error) from error
