"""Slow work, kept off the drawing thread."""

import threading
from collections.abc import Callable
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


class BackgroundWriter:
    """Saves in order on a thread of its own, since a busy disk can take longer than a beat."""

    def __init__(self) -> None:
        self.fault: UserError | None = None
        """Why the latest save failed. One that succeeds clears it."""
        self._thread = ThreadPoolExecutor(1, "saving")
        self._told = False

    def submit(self, *writes: Callable[[], object]) -> None:
        """They count as one save, and each is tried even if one before it fails."""
        self._thread.submit(self._run, writes)

    def flush(self) -> None:
        self._thread.submit(lambda: None).result()

    def new_fault(self) -> UserError | None:
        """Each run of failed saves is told once."""
        fault = self.fault
        told, self._told = self._told, fault is not None
        return None if told else fault

    def _run(self, writes: tuple[Callable[[], object], ...]) -> None:
        faults = []
        for write in writes:
            try:
                write()
            except Exception as error:
                faults.append(UserError.caught(error, "fault.saving"))
        self.fault = faults[0] if faults else None
