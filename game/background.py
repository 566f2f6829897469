"""Slow work, kept off the drawing thread or spread over its frames."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from assets.errors import UserError

Result = TypeVar("Result")


def in_background(work: Callable[[], Result]) -> Future[Result]:
    """Unlike an executor's, this thread does not keep the program alive once the window has closed."""
    future: Future[Result] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:  # Raised again for whoever asks for the result.
            future.set_exception(UserError.caught(error, "fault.background"))

    threading.Thread(target=run, daemon=True).start()
    return future


def work_through(jobs: Iterator[Callable[[], object]], seconds: float) -> bool:
    """Does jobs on this thread until `seconds` have passed, and returns whether it reached their end."""
    deadline = time.perf_counter() + seconds
    for job in jobs:
        job()
        if time.perf_counter() > deadline:
            return False
    return True


class BackgroundWriter:
    """Saves in order on a thread of its own, since a busy disk can take longer than a beat."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "saving")

    def submit(self, write: Callable[..., object], *arguments: object) -> None:
        """A fault is only logged, so a write that must not be lost goes through `storage.unsaved`."""
        self._thread.submit(_logging_faults, write, *arguments)

    def flush(self) -> None:
        self._thread.submit(lambda: None).result()


def _logging_faults(write: Callable[..., object], *arguments: object) -> None:
    try:
        write(*arguments)
    except Exception:
        logging.getLogger(__name__).exception("A save failed")
