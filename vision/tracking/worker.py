"""The child process of `TrackerProcess`."""

import time

import cv2

from assets.child_process import serve
from vision.tracking.messages import TrackerConfig, TrackRequest, TrackResult


class TrackerWorker:
    def set_up(self, setup: TrackerConfig) -> None:
        # Imported here so that a broken LiteRT is reported like any other fault.
        from vision.tracking.lanes import Lanes

        cv2.setNumThreads(1)
        self._lanes = Lanes(setup)

    def track(self, request: TrackRequest) -> TrackResult:
        started = time.process_time()
        tracks, quarter_turns = self._lanes.track(request)
        return TrackResult(tracks, time.process_time() - started, quarter_turns)


if __name__ == "__main__":
    serve(TrackerWorker)
