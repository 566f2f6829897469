"""What the user should hear of a file that was read all the same."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from assets.errors import UserError
from game.storage.words import printable

_collector: ContextVar[list[UserError] | None] = ContextVar("notices", default=None)


def warn(notice: UserError) -> None:
    """Goes to standard error, unless the caller is collecting."""
    if (notices := _collector.get()) is None:
        print(f"epirus: {printable(str(notice))}", file=sys.stderr)
    else:
        notices.append(notice)


@contextmanager
def collected_notices() -> Iterator[list[UserError]]:
    """Gathers the notices in place of printing them, for a screen or for silent reading."""
    notices: list[UserError] = []
    token = _collector.set(notices)
    try:
        yield notices
    finally:
        _collector.reset(token)
