"""Plays a video's song with no window."""

from collections.abc import Iterator

from game.beat.clock import GameClock
from game.camera.rig import CameraRig
from game.play.cameras import Cameras
from game.play.headless import POLL_SECONDS
from game.songs.performance import Judged, Performance


def play_out(performance: Performance, rig: CameraRig, clock: GameClock) -> Iterator[Judged]:
    """At the video's own speed, and through the same trackers as on screen."""
    while not performance.finished(clock.now()):
        check_trackers(rig)
        yield from follow_video(performance, rig, clock.now())
        clock.sleep(POLL_SECONDS)


def check_trackers(rig: CameraRig) -> None:
    """Raises a fault that starting them again has not mended."""
    if fault := Cameras((rig,)).breakdown:
        raise fault


def follow_video(performance: Performance, rig: CameraRig, now: float) -> list[Judged]:
    """As `Performance.update`. The video starts once the trackers are ready, and then waits for nobody."""
    fitted = all(performer.editor.fitting.done() for performer in performance.performers)
    if not performance.running and rig.feed.ready and fitted:
        performance.start(now, rig.feed.start())
    return performance.update(now)
