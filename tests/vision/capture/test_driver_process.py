"""Drivers that crash or hang, in the real child process."""

import subprocess
import sys
from contextlib import closing

import cv2
import pytest

from tests.support.webcam import wait_for
from vision.capture import camera
from vision.capture.capture_thread import CaptureThread
from vision.capture.devices import Device

# Python loads this in the child. A file beside it says how the driver fails next, and is then removed.
DRIVER = """
import faulthandler, os, time, cv2, numpy as np
order = os.path.join(os.path.dirname(__file__), "order")
class Capture:
    def __init__(self, index, backend):
        self.silent = backend == cv2.CAP_MSMF
    def isOpened(self): return True
    def set(self, *_): pass
    def grab(self):
        time.sleep(1000 if self.silent else 0.03)
        if os.path.exists(order):
            with open(order) as file:
                failure = file.read()
            os.remove(order)
            faulthandler._sigsegv() if failure == "crash" else time.sleep(1000)
        return True
    def retrieve(self):
        return True, np.random.randint(60, 200, (48, 64, 3), np.uint8)
cv2.VideoCapture = Capture
"""


@pytest.fixture
def backends(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(DRIVER)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(camera, "FRAME_TIMEOUT_S", 1.0)
    monkeypatch.setattr(camera, "FIRST_FRAME_TIMEOUT_S", 1.0)
    listed = [cv2.CAP_DSHOW]
    monkeypatch.setattr(camera, "list_devices", lambda: [Device("Webcam", each, 0, "") for each in listed])
    return listed


@pytest.mark.parametrize("failure", ["crash", "hang"])
def test_the_picture_comes_back_after_the_driver_fails(backends, tmp_path, failure):
    with closing(CaptureThread(camera.Camera())) as stream:
        wait_for(lambda: stream.frame)
        (tmp_path / "draft").write_text(failure)
        (tmp_path / "draft").replace(tmp_path / "order")
        wait_for(lambda: (fault := stream.fault) and fault.key == "vision.camera.driver_failed")
        last = stream.frame
        wait_for(lambda: stream.frame is not last and not stream.fault)


def test_a_backend_that_opens_and_sends_nothing_gives_way_to_the_next(backends):
    backends.insert(0, cv2.CAP_MSMF)
    source = camera.Camera()
    assert source.read().image.shape == (48, 64, 3)
    source.release()


WINDOWS_N = """
import ctypes, sys, vision.opencv
def refuse(name): raise OSError(name)
load, ctypes.CDLL = ctypes.CDLL, refuse
vision.opencv.stand_in_if_unloadable()
ctypes.CDLL = load
from game.cli.main import main
from game.ui.menu.settings import SettingsScene
from tests.support.playing import Game
with Game("keys,cpu").begin() as game:
    assert game.play("ji").played and game.texts()
    game.app.push(SettingsScene(game.app))
    game.app.draw()
sys.exit(main(["play"]))
"""


def test_without_media_foundation_the_keys_work_and_the_camera_says_what_to_install():
    ran = subprocess.run(
        [sys.executable, "-c", WINDOWS_N], capture_output=True, encoding="utf-8", errors="replace"
    )
    assert ran.returncode == 2 and "Media Feature Pack" in ran.stderr.splitlines()[-1], ran.stderr
