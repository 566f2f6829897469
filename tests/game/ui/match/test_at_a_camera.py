"""From the menu's call to the real trackers, with only the device replaced."""

import time
from contextlib import closing

import numpy as np
import pytest

from assets.errors import UserError
from game.beat.clock import GameClock
from game.ui.match.pause import PauseScene
from game.ui.match.ready import ReadyScene
from game.ui.match.scene import MatchScene
from game.ui.match.start import start_match
from tests.support.playing import CLIPS, setup_for
from tests.support.screens import Driver
from tests.support.tracking import tracking_models
from vision.capture.frames import Frame
from vision.capture.video import VideoFile
from vision.errors import VisionError


class Webcam:
    """Shows someone standing still, for as long as it is plugged in."""

    name, rolling, plugged_in = "Webcam", True, True
    start = staticmethod(time.perf_counter)

    def __init__(self):
        with closing(VideoFile(CLIPS / "solo.mp4")) as video:
            self._image = video.image()

    def read(self):
        time.sleep(1 / 15)
        if not self.plugged_in:
            raise VisionError("vision.camera.unplugged", name=self.name)
        # A sensor's noise, without which the picture counts as frozen.
        self._image = self._image ^ np.uint8(1)
        return Frame(self._image, time.perf_counter())

    def revive(self):
        pass

    release = revive


@pytest.fixture
def webcam(monkeypatch):
    webcam = Webcam()
    monkeypatch.setattr("game.camera.rig.Camera", lambda name, **_: webcam)
    monkeypatch.setattr("game.camera.rig.camera_names", lambda: [webcam.name])
    return webcam


def test_a_camera_that_is_unplugged_and_plugged_in_again_pauses_the_match_and_no_more(webcam):
    tracking_models()
    with Driver(clock=GameClock()) as game:

        def reaches(kind):
            game.wait(0.01)
            return isinstance(game.scene, kind)

        start_match(game.app, setup_for("camera,cpu"))
        game.until(lambda: reaches(ReadyScene) and game.widget("Start").enabled)
        game.click("Start")
        webcam.plugged_in = False
        game.until(lambda: reaches(PauseScene))
        assert game.shows("“Webcam” is disconnected")
        webcam.plugged_in = True
        game.until(lambda: reaches(MatchScene))
        assert game.scene.live.runner.call


def test_one_camera_under_two_names_is_refused(webcam):
    with Driver() as game, pytest.raises(UserError, match="chosen twice"):
        start_match(game.app, setup_for("camera,camera:Webcam"))
