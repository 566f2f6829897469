"""Plays a video's match with no window."""

from collections.abc import Iterator

from game.beat.verdict import Verdict
from game.play.live_match import LiveMatch

POLL_SECONDS = 0.02


def play_out(live: LiveMatch) -> Iterator[Verdict]:
    """Plays the match at the video's own speed, and through the same trackers as on screen."""
    while not live.finished:
        if fault := live.cameras.breakdown:
            raise fault
        if live.started:
            if verdict := live.update(live.clock.now()):
                yield verdict
        elif live.cameras.ready:
            live.start(live.clock.now())
        live.clock.sleep(POLL_SECONDS)
