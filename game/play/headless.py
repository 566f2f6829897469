"""Plays a video's match with no window."""

import time
from collections.abc import Iterator

from game.play.live_match import LiveMatch
from game.play.referee import Verdict

POLL_SECONDS = 0.02


def play_out(live: LiveMatch) -> Iterator[Verdict]:
    """At the video's own speed, and through the same trackers as on screen."""
    while not live.finished:
        if fault := live.cameras.breakdown:
            raise fault
        if live.started:
            if verdict := live.update(time.perf_counter()):
                yield verdict
        elif live.cameras.ready:
            live.start(time.perf_counter())
        time.sleep(POLL_SECONDS)
