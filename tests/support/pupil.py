"""A player in front of the learning screens, with time set by hand.

Their moves are those of the test clip as the real tracker saw them. Their claps are a stick figure's.
"""

from dataclasses import replace
from functools import cache, cached_property

import numpy as np

from game.storage.labels import read_labels
from tests.support.clips import SOLO, held_move
from tests.support.learning import clapping
from tests.support.pointing import point_at, pointed
from tests.support.screens import Driver
from tests.support.tracking import tracking_models
from tests.support.webcam import Webcam
from vision.capture.frames import Frame
from vision.pipeline.offline import move_windows
from vision.pipeline.schedule import WatchSchedule
from vision.tracks import LEFT_EAR, LEFT_WRIST, RIGHT_WRIST
from vision.window import MoveWindow


@cache
def clip_gestures():
    return [moves[0] for moves in read_labels(SOLO.with_suffix(".json")).rounds]


@cache
def _tracked():
    windows = [window for [window] in move_windows(SOLO, tracking_models(), bpm=100)]
    return dict(zip(clip_gestures(), windows, strict=True))


def take(gesture, seed=0):
    """No two takes are quite the same."""
    random = np.random.default_rng(seed)

    def shaken(part):
        return part and replace(
            part, points=part.points + random.normal(0, 0.5, part.points.shape).astype("f")
        )

    return changed(
        _tracked()[gesture],
        lambda t: replace(t, body=shaken(t.body), left=shaken(t.left), right=shaken(t.right)),
    )


def takes(gesture, count=3):
    return [take(gesture, seed) for seed in range(100, 100 + count)]


def changed(window, change):
    return MoveWindow(tuple(map(change, window.tracks)), window.beat_length)


def with_wrists(track, wrists, place):
    """`place` maps the body and a wrist's number to where that wrist goes. Its hand is not seen."""
    points = track.body.points.copy()
    for wrist in wrists:
        # The pose's three finger points follow the wrist.
        points[wrist:23:2, :2] = place(track.body, wrist)
    hands = {{LEFT_WRIST: "left", RIGHT_WRIST: "right"}[wrist]: None for wrist in wrists}
    return replace(track, body=replace(track.body, points=points), **hands)


def hanging(body, wrist):
    return body.points[wrist - 4, :2] + (0, 1.4 * body.scale)


def overhead(body, wrist):
    return body.points[wrist - 4, 0], body.points[LEFT_EAR, 1] - 0.7 * body.scale


def one_handed(window):
    return changed(window, lambda track: with_wrists(track, [LEFT_WRIST], hanging))


class Pupil:
    """Stands in for the `LivePipeline`."""

    ready, swapped, ended = True, False, False

    def __init__(self, game):
        self.game = game
        self.makes = {}
        """What they make when a gesture is asked for, if not that gesture."""
        self.manner = lambda window: window
        self.lag = lambda: 0.0
        self.claps = True
        self.raised = ()
        self.points_at = [None]
        self.here = True
        self.fault = None
        self.advised = []
        self.closed = False
        self._beats = {}
        self._takes = 0

    def start(self):
        return self.game.now

    def close(self):
        self.closed = True

    def remember_seating(self):
        pass

    def present(self, player):
        return self.here

    def advice(self):
        return self.advised

    def expect(self, beat_time, beat_length):
        due = beat_time - self.game.app.clock.capture_time(0.0, self.game.opened[-1])
        self._beats[beat_time] = [due - beats * beat_length + self.lag() for beats in (2, 1)]

    def cancel_expected(self):
        self._beats.clear()

    lateness = 0.0

    def window(self, player, beat_time, beat_length, second_look=False):
        assert beat_time in self._beats, "the move was never announced"
        self._takes += 1
        return self.manner(take(self._gesture, self._takes))

    def recent_window(self, player):
        return self.manner(_tracked()[self._gesture]) if self.here else None

    def tracks(self, player, since):
        claps = [clap - since for claps in self._beats.values() for clap in claps if self.claps]
        tracks = clapping([clap for clap in claps if clap > 0], self.game.now - since, fps=15)
        return [replace(track, time=track.time + since) for track in tracks if track.time >= 0]

    def newest(self, player):
        track = replace(_tracked()[self._gesture].tracks[-1], time=self.game.now)
        return pointed(with_wrists(track, self.raised, overhead), self.points_at[0]) if self.here else None

    @cached_property
    def watch(self):
        return WatchSchedule()

    @property
    def frame(self):
        return Frame(held_move(SOLO, clip_gestures().index(self._gesture) + 1), self.game.now)

    @property
    def _gesture(self):
        asked = getattr(self.game.scene, "gesture", "none")
        made = self.makes.get(asked, asked)
        return made if made in clip_gestures() else "none"


class Classroom(Driver):
    """A `Driver` with a pupil at its camera."""

    def __init__(self, monkeypatch, make=None, *, plugged_in=True, others=(), **look):
        self.pupil = Pupil(self)
        self.opened = []
        self.webcam = Webcam(monkeypatch, name="Laptop camera")
        monkeypatch.setattr("game.camera.rig.LivePipeline", self._open)
        monkeypatch.setattr("game.ui.camera.camera_scene.with_models", lambda app, then: then(None))
        self.webcam.plugged_in, self.webcam.others = plugged_in, list(others)
        super().__init__(make, **look)

    def _open(self, camera, *_):
        self.opened.append(camera.name)
        self.pupil.closed = False
        return self.pupil

    def play_until(self, condition, limit=60, step=0.1):
        """Answers with the seconds that it took."""
        began = self.now
        while not condition():
            assert self.now - began < limit, f"still at {self.texts()}"
            self.wait(step, step=step)
        return self.now - began

    def play_on(self, **pace):
        """Until the next screen."""
        scene = self.scene
        return self.play_until(lambda: self.scene is not scene, **pace)

    def point_at(self, label):
        point_at(self, self.pupil, label)

    def hold_up(self, *wrists):
        self.wait(0.1)
        self.pupil.raised = wrists
        self.wait(1.1, step=0.1)
        self.pupil.raised = ()
