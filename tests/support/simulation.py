"""A machine of a set speed. Time passes only while the game sleeps, and a frame takes what the test says.

The video, the pipeline and (unless a test brings its own) the tracker are the real ones, so a busy test
machine changes nothing, and a missed deadline is still seen.
`python -m tests.support.simulation ARGUMENTS` is `epirus` on such a machine.
"""

import sys
from functools import partial
from itertools import islice
from math import inf

from game.beat.clock import GameClock
from game.cli.main import main
from game.ui.toolkit import app
from vision.capture.capture_thread import RETRY_AFTER, CaptureThread
from vision.capture.video import VideoPlayer
from vision.clock import SYSTEM_CLOCK, Clock
from vision.pipeline import live
from vision.pipeline.offline import move_beats
from vision.recognition.timing import round_timing
from vision.tracking.process import TrackerProcess
from vision.window import window_span

FRAME_COST_S = 0.08
"""For body and hands: a slow laptop."""
POLL_S = 0.004
POSE_SHARE = 0.35
DRAWN_FRAME_S = 0.1
"""Nobody watches, and drawing would be most of the work."""


class SimulatedMachine:
    def __init__(self, patch=setattr, frame_cost_s=FRAME_COST_S, tracker=TrackerProcess, slowness=None):
        """With a `slowness`, a frame takes that many times what the tracker says it took."""
        self.slowness = slowness
        self.time, self.frame_cost_s, self.tracker = 1000.0, frame_cost_s, tracker
        self.workers = []
        self.reading_at = None
        """The capture thread's own time while it reads, which runs ahead of the game's."""
        patch(Clock, "now", lambda _: self.time if self.reading_at is None else self.reading_at)
        patch(Clock, "sleep", lambda _, seconds: self.sleep(seconds))
        patch(GameClock, "wall_lead_s", lambda _: 0.0)
        patch(app, "FRAME", DRAWN_FRAME_S)
        patch(live, "CaptureThread", lambda *arguments: _Capture(self, *arguments))
        patch(live, "TrackerSupervisor", lambda *arguments: _Trackers(self, *arguments))

    def sleep(self, seconds):
        if self.reading_at is not None:
            self.reading_at += max(seconds, 0.0)
            return
        end = self.time + max(seconds, 0.0)
        while True:
            for worker in self.workers:
                worker.begin()
            first = min(self.workers, key=lambda worker: worker.done_at, default=None)
            if first is None or first.done_at > end:
                break
            self.time = max(self.time, first.done_at)
            first.finish()
        self.time = end


class _Capture(CaptureThread):
    def __init__(self, machine, *arguments):
        self._machine, self.done_at = machine, inf
        super().__init__(*arguments)

    def _start(self):
        self._machine.workers.append(self)

    def begin(self):
        if self.done_at == inf and not self.ended:
            machine = self._machine
            machine.reading_at = machine.time
            try:
                self._coming = self._source.read()
            except Exception as error:
                self._coming = error
                machine.reading_at += RETRY_AFTER
            self.done_at, machine.reading_at = machine.reading_at, None

    def finish(self):
        self.done_at = inf
        (self._fail if isinstance(self._coming, Exception) else self._deliver)(self._coming)

    def close(self):
        self._machine.workers.remove(self)
        self._source.release()


class _Trackers:
    fault = None

    def __init__(self, machine, config, next_request, on_done):
        self._machine, self._next_request, self._on_done, self.done_at = machine, next_request, on_done, inf
        self._tracker = machine.tracker()
        self._tracker.set_up(config)
        machine.workers.append(self)

    def begin(self):
        if self.done_at == inf and (request := self._next_request(0)):
            machine, answer = self._machine, self._tracker.track(request)
            set_cost = machine.frame_cost_s * (1 if request.hands else POSE_SHARE)
            cost = machine.slowness * answer.cpu_seconds if machine.slowness else set_cost
            self._done, self.done_at = (request, answer), machine.time + cost

    def finish(self):
        self.done_at = inf
        self._on_done(*self._done)

    def close(self):
        self._machine.workers.remove(self)
        self._tracker.close()


def live_rounds(video, models, rounds, players=1, bpm=100, look_again=lambda window: False):
    """Plays a video in place of a camera. Yields each round's windows, their delay, and the claps' timing."""
    beat_length = 60 / bpm
    with live.LivePipeline(VideoPlayer(video), models, players) as feed:

        def awaited(beat_time, second_look):
            ask = partial(feed.window, beat_time=beat_time, beat_length=beat_length, second_look=second_look)
            while not ask(0):
                SYSTEM_CLOCK.sleep(POLL_S)
            return [ask(player) for player in range(players)]

        SYSTEM_CLOCK.sleep(1)
        start = feed.start()
        beats = [start + beat for beat in islice(move_beats(bpm), rounds)]
        for beat_time in beats:
            feed.expect(beat_time, beat_length)
        for beat_time in beats:
            windows = awaited(beat_time, False)
            delay = SYSTEM_CLOCK.now() - beat_time - window_span(beat_length)[1]
            tracks = (feed.tracks(player, beat_time - 3 * beat_length) for player in range(players))
            claps = [clap for own in tracks for clap in round_timing(own, beat_time, beat_length).claps]
            yield awaited(beat_time, True) if any(map(look_again, windows)) else windows, delay, claps


def landmarks_of(window):
    """Everything that a reading is made from, to be compared exactly."""
    return [
        (track.time, [part and part.points.tobytes() for part in (track.body, track.left, track.right)])
        for track in (*window.tracks, *window.later)
    ]


if __name__ == "__main__":
    SimulatedMachine()
    sys.exit(main())
