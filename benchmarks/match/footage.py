"""The demo clip in place of a camera, for as long and at whatever tempo a run needs."""

import time
from collections.abc import Generator
from contextlib import closing
from itertools import count
from pathlib import Path

from vision.capture.capture_thread import CaptureThread
from vision.capture.frames import Frame
from vision.capture.video import VideoFile
from vision.window import MoveWindow, window_span

FRAME_INTERVAL = 1 / 30


class Looped:
    """A `Source` that repeats a clip of `length` seconds, `speed` times as fast, at a camera's rate."""

    name = "demo"

    def __init__(self, path: Path, length: float, speed: float) -> None:
        self._frames = _laps(path, length, speed)
        self._first = next(self._frames)
        self._start: float | None = None

    @property
    def rolling(self) -> bool:
        return self._start is not None

    def start(self) -> float:
        self._start = self._start or time.perf_counter()
        return self._start

    def read(self) -> Frame:
        if self._start is None:
            asked = time.perf_counter()
            time.sleep(FRAME_INTERVAL)
            return Frame(self._first.image, asked)
        frame = next(self._frames)
        time.sleep(max(0.0, self._start + frame.time - time.perf_counter()))
        return Frame(frame.image, self._start + frame.time)

    def revive(self) -> None:
        """It never sticks."""

    def release(self) -> None:
        self._frames.close()


def _laps(path: Path, length: float, speed: float) -> Generator[Frame, None, None]:
    due = 0.0
    for lap in count():
        with closing(VideoFile(path)) as video:
            for position in video.times():
                moment = (lap * length + position) / speed
                if position < length and moment >= due - FRAME_INTERVAL / 4:
                    yield Frame(video.image(), moment)
                    due += FRAME_INTERVAL


class Untracked:
    """Stands in for a `LivePipeline`: the same pictures, and no tracker."""

    ready, ended, swapped, fault, lateness = True, False, False, None, 0.0

    def __init__(self, source: Looped) -> None:
        self._feed = CaptureThread(source)
        self.start, self.close = source.start, self._feed.close

    @property
    def frame(self) -> Frame | None:
        return self._feed.frame

    def window(self, player: int, beat_time: float, beat_length: float, **_: bool) -> MoveWindow | None:
        closed = time.perf_counter() > beat_time + window_span(beat_length)[1]
        return MoveWindow((), beat_length) if closed else None

    def tracks(self, player: int, since: float) -> list[None]:
        return []

    def present(self, player: int) -> bool:
        return True

    def _nothing(self, *_: object) -> None:
        return None

    expect = cancel_expected = remember_seating = newest = _nothing
