"""The trackers, in a child process: there they cannot hold up the drawing, and their memory is given back."""

from typing import Any

from assets.child_process import ChildFailure, ChildProcess
from vision.errors import VisionError
from vision.tracking.messages import TrackerConfig, TrackRequest, TrackResult

# After these a tracker counts as hung. A virus scanner can make the first start very slow.
START_TIMEOUT_S = 120.0
FRAME_TIMEOUT_S = 10.0


class TrackerProcess:
    """Any fault is a VisionError, after which the process is of no more use. `kill` is for any thread."""

    def __init__(self) -> None:
        try:
            self._child = ChildProcess("vision.tracking.worker")
        except OSError as error:
            raise VisionError("vision.tracker.failed", reason=error) from error
        self.kill, self.close = self._child.kill, self._child.close

    def set_up(self, setup: TrackerConfig) -> None:
        self._call("set_up", setup, START_TIMEOUT_S)

    def track(self, request: TrackRequest) -> TrackResult:
        return self._call("track", request, FRAME_TIMEOUT_S)

    def _call(self, method: str, argument: object, timeout_s: float) -> Any:
        try:
            return self._child.call(method, argument, timeout_s=timeout_s)
        except ChildFailure as failure:
            if failure.reason:
                raise VisionError("vision.tracker.failed", reason=failure.reason) from failure
            raise VisionError("vision.tracker.died", status=failure.status) from failure
