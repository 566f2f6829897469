"""A small rotating log of faults, native crashes included. It holds text only, and is never sent anywhere."""

import faulthandler
import logging
import platform
import threading
from io import TextIOWrapper
from logging.handlers import RotatingFileHandler
from pathlib import Path

from game.storage.paths import home
from game.version import version

LARGEST_BYTES = 256_000
OLD_FILES_KEPT = 2

logger = logging.getLogger(__name__)


def log_path() -> Path:
    return home() / "logs" / "epirus.log"


class _LogFile(RotatingFileHandler):
    """Opened by its first record, so that a command that has nothing to log leaves no file."""

    def _open(self) -> TextIOWrapper:
        Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
        stream = super()._open()
        faulthandler.enable(stream)
        return stream

    def close(self) -> None:
        if self.stream:
            faulthandler.disable()
        super().close()

    def handleError(self, record: logging.LogRecord) -> None:
        """Says nothing, since a full or read-only disk must not add noise to the fault being logged."""


def start_log() -> None:
    handler = _LogFile(
        log_path(),
        maxBytes=LARGEST_BYTES,
        backupCount=OLD_FILES_KEPT,
        encoding="utf-8",
        delay=True,
        errors="backslashreplace",
    )
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(threadName)s %(name)s: %(message)s"))
    for name in ("game", "vision", "models", "assets"):
        package = logging.getLogger(name)
        for earlier in package.handlers:
            earlier.close()
        package.handlers = [handler]
        package.setLevel(logging.INFO)
    threading.excepthook = lambda failure: logger.error("A thread ended", exc_info=failure.exc_value)


def log_versions() -> None:
    """Logs the versions. Call it before native code runs: it opens the file for a crash's stack."""
    logger.info("Epirus %s, Python %s, %s", version(), platform.python_version(), platform.platform())
