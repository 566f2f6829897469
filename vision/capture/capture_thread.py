"""Drains a source on a thread of its own, so that frames never queue up and grow stale."""

import time
from collections.abc import Callable
from math import inf
from threading import Event, Lock, Thread

from vision.capture.frames import Frame, Source
from vision.capture.health import LONGEST_REPEAT, StreamHealth
from vision.errors import VisionError

RETRY_AFTER = 0.5
CLOSING_TIMEOUT_S = 1.0
"""A driver can block a read for ten seconds after its cable is pulled. We do not wait for that."""


class CaptureThread:
    def __init__(self, source: Source, on_frame: Callable[[Frame, float], None] | None = None) -> None:
        """`on_frame` gets every frame, and the seconds until the next is likely to come."""
        self.frame: Frame | None = None
        self.frame_rate: float | None = None
        self.brightness = 0.0
        self.ended = False
        self._source = source
        self._on_frame = on_frame
        self._error: VisionError | None = None
        self._health = StreamHealth(time.perf_counter())
        self._revived = -inf
        self._lock = Lock()
        self._closing = Event()
        self._thread = Thread(target=self._drain, name="capture", daemon=True)
        self._thread.start()

    @property
    def fault(self) -> VisionError | None:
        if self.ended:
            return None
        with self._lock:
            return self._error or self._health.fault(time.perf_counter())

    def close(self) -> None:
        self._closing.set()
        self._thread.join(CLOSING_TIMEOUT_S)

    def _drain(self) -> None:
        try:
            while not (self._closing.is_set() or self.ended):
                self._take_one()
        finally:
            self._source.release()

    def _take_one(self) -> None:
        try:
            frame = self._source.read()
        except VisionError as error:
            self._error = error
            self._closing.wait(RETRY_AFTER)
            return
        if frame is None:
            self.ended = True
            return
        with self._lock:
            if not self._source.rolling:  # A waiting video is neither slow nor frozen.
                self._health = StreamHealth(frame.time)
            self._health.see(frame, time.perf_counter())
            self._error = None
        self.frame_rate, self.brightness = self._health.frame_rate, self._health.brightness
        if self._on_frame:
            self._on_frame(frame, self._health.interval)
        self.frame = frame
        if self._health.stuck and frame.time - self._revived > LONGEST_REPEAT:
            self._revived = frame.time
            self._source.revive()
