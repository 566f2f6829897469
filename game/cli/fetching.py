"""The tracking models for a command, with the download's progress on standard error."""

import sys
from pathlib import Path

from assets.text import text
from models.tracking import TrackingModels, load_tracking_models


def tracking_models(*, index_url: str | None = None, wheel: Path | None = None) -> TrackingModels:
    line = _ProgressLine()
    try:
        return load_tracking_models(line.show, index_url=index_url, wheel=wheel)
    finally:
        line.end()


class _ProgressLine:
    """A terminal sees the percentage climb. A log gets one line."""

    def __init__(self) -> None:
        self._begun = False

    def show(self, done: float) -> None:
        if sys.stderr.isatty():
            print(f"\r{text('models.fetching')} {done:4.0%}", end="", file=sys.stderr, flush=True)
        elif not self._begun:
            print(text("models.fetching"), end="", file=sys.stderr, flush=True)
        self._begun = True

    def end(self) -> None:
        if self._begun:
            print(file=sys.stderr)
