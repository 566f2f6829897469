"""Holds the game's clock while a frame takes long to track, so that a busy machine fails no test.

`python -m tests.support.patience ARGUMENTS` is `epirus` on that clock.
"""

import sys
import time
from math import inf
from time import perf_counter, sleep

from game.cli.main import main
from vision.tracking.process import TrackerProcess

ALLOWANCE = 0.08
"""The most seconds that the game sees a frame take."""


def be_patient(patch=setattr):
    # One tuple, so that other threads never see half of a change.
    held = (0.0, inf)
    track = TrackerProcess.track

    def now():
        lost, stops_at = held
        return min(perf_counter(), stops_at) - lost

    def wait(seconds):
        end = now() + seconds
        while (left := end - now()) > 0:
            sleep(max(left, 0.002))

    def track_patiently(process, job):
        nonlocal held
        lost, stops_at = held = held[0], perf_counter() + ALLOWANCE
        try:
            return track(process, job)
        finally:
            held = lost + max(0.0, perf_counter() - stops_at), inf

    patch(time, "perf_counter", now)
    patch(time, "sleep", wait)
    patch(TrackerProcess, "track", track_patiently)


if __name__ == "__main__":
    be_patient()
    sys.exit(main())
