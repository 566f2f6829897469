"""`epirus calibrate` through its window, the live pipeline and the real tracker."""

import time
from contextlib import closing

import pygame

from game.cli.main import main
from game.storage.profiles import load_profile
from game.ui.learn import command
from game.ui.learn.calibration import CalibrationScene
from game.ui.toolkit.app import App
from tests.support.clips import ROUND, SOLO
from tests.support.pupil import clip_gestures, take
from tests.support.simulation import SimulatedMachine
from tests.support.tracking import tracking_models
from vision.capture.frames import Frame
from vision.capture.video import VideoFile
from vision.clock import SYSTEM_CLOCK
from vision.gestures import SKILLS
from vision.recognition.recogniser import Recogniser

TIMEOUT_S = 300


class FilmedPlayer:
    """A camera that shows, in each bar, the test clip's round of the gesture that the screen asks for."""

    name, rolling = "Filmed player", True

    def __init__(self, gestures):
        self.asked = gestures[0]
        self._began = SYSTEM_CLOCK.now()
        with closing(VideoFile(SOLO)) as video:
            self._interval = video.interval
            frames = [(clip_gestures()[int(at / ROUND + 1e-6) % 8], video.image()) for at in video.times()]
        self._rounds = {name: [image for shown, image in frames if shown == name] for name in gestures}
        self._playing = self._rounds[self.asked]

    def start(self):
        self._began = SYSTEM_CLOCK.now()
        return self._began

    def read(self):
        began = self._began
        number = int((SYSTEM_CLOCK.now() - began) / self._interval + 1e-6) + 1
        SYSTEM_CLOCK.sleep(began + number * self._interval - SYSTEM_CLOCK.now())
        place = number % round(ROUND / self._interval)
        if place < 4:
            self._playing = self._rounds[self.asked]
        return Frame(self._playing[place], began + number * self._interval)

    def revive(self):
        pass

    def release(self):
        pass


def test_a_video_is_taken_through_the_screens_to_a_saved_profile(monkeypatch, capsys):
    tracking_models()
    SimulatedMachine(monkeypatch.setattr)
    gestures, deadline = ["guard", "reflect"], time.monotonic() + TIMEOUT_S
    camera = FilmedPlayer(gestures)

    class Watched(App):
        def step(self, events=(), *, draw=True):
            assert time.monotonic() < deadline, self.scene.calibration.verdict
            recording = isinstance(self.scene, CalibrationScene)
            if recording:
                camera.asked = self.scene.gesture
            SYSTEM_CLOCK.sleep(0.1)  # A few frames a second are enough.
            super().step([] if recording else [pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)])

    monkeypatch.setattr("game.camera.rig.Camera", lambda name, **_: camera)
    monkeypatch.setattr(command, "App", Watched)
    monkeypatch.setattr(command, "still_to_do", lambda profile: gestures)
    assert main(["calibrate", "Ann"]) == 0
    assert "Gestures: 2; samples: 6." in capsys.readouterr().out
    recogniser = Recogniser(load_profile("Ann").samples)
    assert [recogniser.read(take(gesture), SKILLS).gesture for gesture in gestures] == gestures
