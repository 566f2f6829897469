"""Plays a video's match with no window."""

import time
from collections.abc import Iterator

from game.play.referee import Verdict
from game.play.session import Session

POLL_SECONDS = 0.02


def play_out(session: Session) -> Iterator[Verdict]:
    """At the video's own speed, and through the same trackers as on screen."""
    while not session.finished:
        if fault := session.cameras.breakdown:
            raise fault
        if session.started:
            if verdict := session.update(time.perf_counter()):
                yield verdict
        elif session.cameras.ready:
            session.start(time.perf_counter())
        time.sleep(POLL_SECONDS)
