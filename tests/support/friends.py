"""Two studio performers at a camera, through the real tracker on a simulated machine.

Their clip, filmed by `python -m training.studio.menu_poses`, holds one pose to a frame.
Like people, they watch their pointers and move their hands to suit.
"""

import json
from contextlib import closing

import numpy as np

from game.beat.clock import GameClock
from game.ui.drawing.layout import STAGE
from game.ui.menu.title import MenuScene
from tests.support.playing import CLIPS
from tests.support.screens import Driver
from tests.support.simulation import SimulatedMachine
from vision.capture.frames import Frame
from vision.capture.video import VideoFile

LABELS = json.loads((CLIPS / "menu_poses.json").read_text())
LAST_CELL = np.array([LABELS["columns"], LABELS["rows"]]) - 1
FRAMES_A_SECOND = 10


class StudioCamera:
    name, rolling = "Studio", True

    def __init__(self, clock):
        with closing(VideoFile(CLIPS / "menu_poses.mp4")) as video:
            images = [video.image() for _ in video.times()]
        cells = [(column, row) for row in range(LABELS["rows"]) for column in range(LABELS["columns"])]
        self._images = dict(zip(["away", *LABELS["poses"], *cells], images, strict=True))
        self.poses = ["away", "away"]
        self.released = 0
        self.start, self._clock, self._count = clock.now, clock, 0

    def read(self):
        self._clock.sleep(1 / FRAMES_A_SECOND)
        self._count += 1
        halves = [np.hsplit(self._images[pose], 2)[place] for place, pose in enumerate(self.poses)]
        # A sensor's noise, without which the picture counts as frozen.
        return Frame(np.hstack(halves) ^ np.uint8(self._count % 2), self._clock.now())

    def revive(self):
        pass

    def release(self):
        self.released += 1


class Friends(Driver):
    """Place 0 points with the right hand, and place 1 with the left."""

    def __init__(self, monkeypatch, **look):
        SimulatedMachine(monkeypatch.setattr)
        clock = GameClock()
        self.camera, self.selections = StudioCamera(clock), 0
        monkeypatch.setattr("game.camera.rig.Camera", lambda name, **_: self.camera)
        for module in ("game.camera.rig", "vision.capture.camera"):
            monkeypatch.setattr(f"{module}.camera_names", lambda: [self.camera.name])
        super().__init__(MenuScene, clock=clock, **look)

    def send(self, kind, **values):
        raise AssertionError("nobody is at the keyboard or the mouse")

    def wait(self, seconds):
        for _ in range(round(seconds / 0.05)):
            self.app.clock.sleep(0.05)
            self.app.step(draw=False)

    def wait_for(self, condition, limit_s=15):
        for _ in range(limit_s * 20):
            if condition():
                return
            self.wait(0.05)
        raise AssertionError(f"still at {self.texts()}")

    def select(self, label, place, picture=None):
        """Holds a pointer on the widget until the screen changes."""
        scene, target = self.scene, self.widget(label).box
        cell = np.array([3, 1])

        def pointer():
            return (dwell := self.app.pointing.dwells.get(place)) and dwell.point

        self.camera.poses[place] = tuple(cell)
        self.wait_for(pointer)
        for _ in range(12):
            if self.scene is not scene:
                break
            if not pointer():
                cell = cell + np.sign(LAST_CELL // 2 - cell)
            elif not target.contains(pointer()):
                miss = np.subtract(target.centre, pointer()) / (STAGE.width * (1 - 2 * place), STAGE.height)
                cell = np.clip(cell + np.round(0.85 * miss * LAST_CELL).astype(int), 0, LAST_CELL)
            self.camera.poses[place] = tuple(cell)
            self.wait(0.4)
            if picture and self.scene is scene:
                self.check(picture)
        assert self.scene is not scene, f"{label} at {target} was not pressed: the hand points at {pointer()}"
        self.camera.poses[place] = "rest"
        self.selections += 1
        self.wait(0.1)

    def throw(self, live, *poses):
        rounds = len(live.match.rounds)
        self.wait_for(lambda: live.runner.call and self.app.now > live.runner.call.bar.time_of(1))
        self.camera.poses = list(poses)
        self.wait_for(lambda: len(live.match.rounds) > rounds)
        self.camera.poses = ["rest", "rest"]
