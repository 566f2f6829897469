"""Keeps the trackers of live play at work: starts them again when they die, and lighter if they are slow."""

import logging
from collections import deque
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from statistics import median
from threading import Event, Thread

from vision.errors import VisionError
from vision.tracking.messages import TrackerConfig, TrackRequest, TrackResult
from vision.tracking.process import TrackerProcess

logger = logging.getLogger(__name__)

LITE_ABOVE = 0.2
"""CPU seconds for one player's body and a search for their hands. A busy moment is not a slow machine."""
JUDGED_FRAMES = 20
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
        costs: deque[float] = deque(maxlen=JUDGED_FRAMES)
        while not self._closing.is_set():
            request = self._next_request(IDLE_WAIT_S)
            if request is None:
                continue
            answer = self._track(process, request)
            if request.body and request.hands:
                costs.append(answer.cpu_seconds / self.setup.players)
            if len(costs) == JUDGED_FRAMES and median(costs) > LITE_ABOVE and self._can_lighten():
                self.setup = replace(self.setup, lite=True)
                process.lighten(self.setup.models)

    def _track(self, process: TrackerProcess, request: TrackRequest) -> TrackResult:
        answer = None
        try:
            answer = process.track(request)
            self.fault, self._failures = None, 0
            return answer
        finally:
            self._on_done(request, answer)

    def _can_lighten(self) -> bool:
        return not self.setup.lite and self.setup.models.hands_lite is not self.setup.models.hands
