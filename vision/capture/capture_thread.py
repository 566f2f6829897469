"""Drains a source on a thread of its own, so that frames never queue up and grow stale."""

from collections.abc import Callable
from contextlib import suppress
from math import inf
from threading import Event, Lock, Thread

from vision.capture.frames import Frame, Source
from vision.capture.health import LONGEST_REPEAT, StreamHealth
from vision.clock import SYSTEM_CLOCK, Clock
from vision.errors import VisionError

RETRY_AFTER = 0.5
CLOSING_TIMEOUT_S = 1.0
"""A driver can block a read for ten seconds after its cable is pulled. We do not wait for that."""


class CaptureThread:
    def __init__(
        self,
        source: Source,
        on_frame: Callable[[Frame], None] = lambda frame: None,
        clock: Clock = SYSTEM_CLOCK,
    ) -> None:
        self._clock = clock
        self.frame: Frame | None = None
        self.frame_rate: float | None = None
        self.brightness = 0.0
        self.ended = False
        self._source = source
        self._on_frame = on_frame
        self._error: VisionError | None = None
        self._health = StreamHealth(self._clock.now())
        self._revived = -inf
        self._lock = Lock()
        self._closing = Event()
        self._thread = Thread(target=self._drain, name="capture", daemon=True)
        self._start()

    @property
    def fault(self) -> VisionError | None:
        if self.ended:
            return None
        with self._lock:
            return self._error or self._health.fault(self._clock.now())

    def close(self) -> None:
        self._closing.set()
        self._thread.join(CLOSING_TIMEOUT_S)

    def _start(self) -> None:
        self._thread.start()

    def _drain(self) -> None:
        try:
            while not (self._closing.is_set() or self.ended):
                self._take_one()
        finally:
            self._source.release()

    def _take_one(self) -> None:
        try:
            self._deliver(self._source.read())
        except Exception as error:
            self._fail(error)
            self._closing.wait(RETRY_AFTER)

    def _fail(self, error: Exception) -> None:
        """An unexpected fault is logged once, and the device is opened afresh."""
        if isinstance(error, VisionError):
            self._error = error
            return
        if self._error is None or self._error.key != "fault.capture":
            self._error = VisionError.caught(error, "fault.capture")
        with suppress(Exception):
            self._source.revive()

    def _deliver(self, frame: Frame | None) -> None:
        if frame is None:
            self.ended = True
            return
        with self._lock:
            if not self._source.rolling:  # A waiting video is neither slow nor frozen.
                self._health = StreamHealth(frame.time)
            self._health.see(frame, self._clock.now())
        self.frame_rate, self.brightness = self._health.frame_rate, self._health.brightness
        self._on_frame(frame)
        self.frame, self._error = frame, None
        if self._health.stuck and frame.time - self._revived > 2 * LONGEST_REPEAT:
            self._revived = frame.time
            self._source.revive()
