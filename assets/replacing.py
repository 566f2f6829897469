"""Putting a finished file in place of another."""

import time
from contextlib import suppress
from pathlib import Path

RETRY_WAITS_S = (0.01, 0.03, 0.1, 0.3, 0.6)


def replace_patiently(draft: Path, target: Path) -> None:
    """Renames `draft` to `target`. Windows denies that while a virus scanner has either file open."""
    for wait_s in RETRY_WAITS_S:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(wait_s)
    draft.replace(target)
