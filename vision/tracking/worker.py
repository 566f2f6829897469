"""The child process of `TrackerProcess`."""

import time

import cv2

from models.tracking import TrackingModels
from vision.child_process import serve
from vision.tracking.messages import TrackerConfig, TrackRequest, TrackResult


class TrackerWorker:
    def set_up(self, setup: TrackerConfig) -> None:
        # Imported here so that a broken LiteRT is reported like any other fault.
        from vision.tracking.multi_player import MultiPlayerTracker

        cv2.setNumThreads(1)
        self._tracker = MultiPlayerTracker(setup)

    def track(self, request: TrackRequest) -> TrackResult:
        started = time.process_time()
        tracks = self._tracker.track(request)
        return TrackResult(tracks, time.process_time() - started, self._tracker.quarter_turns)

    def lighten(self, models: TrackingModels) -> None:
        self._tracker.lighten(models)


if __name__ == "__main__":
    serve(TrackerWorker)
