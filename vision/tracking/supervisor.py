"""Keeps the trackers of live play at work, and starts them again when they die."""

import logging
from collections.abc import Callable
from contextlib import closing
from threading import Event, Thread

from vision.errors import VisionError
from vision.tracking.messages import TrackerConfig, TrackRequest, TrackResult
from vision.tracking.process import TrackerProcess

logger = logging.getLogger(__name__)

IDLE_WAIT_S = 0.1
LONGEST_PAUSE = 8.0
CLOSING_TIMEOUT_S = 2.0


class TrackerSupervisor:
    def __init__(
        self,
        setup: TrackerConfig,
        next_request: Callable[[float], TrackRequest | None],
        on_done: Callable[[TrackRequest, TrackResult | None], None],
    ) -> None:
        """`next_request` may wait so many seconds. `on_done` gets no result if the tracker died on it."""
        self.setup = setup
        self.fault: VisionError | None = None
        self._next_request = next_request
        self._on_done = on_done
        self._failures = 0
        self._process: TrackerProcess | None = None
        self._closing = Event()
        self._thread = Thread(target=self._supervise, name="tracking", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        if self._process is not None:
            self._process.kill()
        self._thread.join(CLOSING_TIMEOUT_S)

    def _supervise(self) -> None:
        while not self._closing.is_set():
            try:
                with closing(TrackerProcess()) as self._process:
                    self._work(self._process)
            except Exception as failure:
                error = VisionError.caught(failure, "vision.tracker.failed")
                if not self._closing.is_set():
                    logger.warning("The tracker stopped: %s %s", error.key, error.values)
                # One death is mended before the player could read why. A second in a row needs its cause.
                self.fault = error if self._failures else VisionError("vision.tracker.restarting")
                self._closing.wait(min(self._failures, LONGEST_PAUSE))
                self._failures += 1

    def _work(self, process: TrackerProcess) -> None:
        if not self._closing.is_set():
            process.set_up(self.setup)
        while not self._closing.is_set():
            if request := self._next_request(IDLE_WAIT_S):
                self._track(process, request)

    def _track(self, process: TrackerProcess, request: TrackRequest) -> None:
        answer = None
        try:
            answer = process.track(request)
            self.fault, self._failures = None, 0
        finally:
            self._on_done(request, answer)
