"""A webcam in place of OpenCV's: everything of ours, from the list of devices on, is the real thing."""

import time
from types import SimpleNamespace

import cv2
import cv2_enumerate_cameras
import numpy as np

from vision.capture import devices
from vision.capture.driver import CameraDriver

TIMEOUT_S = 30.0


def wait_for(condition):
    """Answers with the first true value. The limit only keeps a failing test from hanging."""
    deadline = time.monotonic() + TIMEOUT_S
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return value


class Webcam:
    """Set its fields at any time. `picture` gets a sensor's noise unless the camera is `frozen`."""

    def __init__(self, monkeypatch, picture=None, name="Webcam"):
        self.picture = np.full((120, 160, 3), 140, np.uint8) if picture is None else picture
        self.name, self.index = name, 0
        self.others = []
        self.plugged_in, self.busy, self.frozen = True, False, False
        self.backends = (cv2.CAP_V4L2,)
        self.rates = {1280: 30, 640: 30}
        self.path = __file__
        self.captures = []
        self._real_capture = cv2.VideoCapture
        monkeypatch.setattr(devices, "BACKENDS", {})
        monkeypatch.setattr(cv2_enumerate_cameras, "enumerate_cameras", self._enumerate)
        monkeypatch.setattr(cv2, "VideoCapture", self._open)
        monkeypatch.setattr("vision.capture.camera.ChildProcess", lambda module: _DriverHere())

    @property
    def in_use(self):
        return any(capture.isOpened() for capture in self.captures)

    def _enumerate(self, _backend):
        found = [*self.others, *([(self.index, self.name)] if self.plugged_in else [])]
        return [SimpleNamespace(index=index, name=name, path=self.path) for index, name in found]

    def _open(self, source, backend, *options):
        if not isinstance(source, int):
            return self._real_capture(source, backend, *options)
        self.captures.append(_Capture(self, source == self.index and backend in self.backends, backend))
        return self.captures[-1]


class _DriverHere(CameraDriver):
    """In the test's own process, where the fake can be changed."""

    def call(self, method, *arguments, timeout_s):
        return getattr(self, method)(*arguments)

    def close(self):
        self._capture.release()


class _Capture:
    def __init__(self, webcam, opened, backend):
        self.settings, self.backend, self.grabs = {}, backend, 0
        self._webcam, self._opened, self._count = webcam, opened, 0

    def isOpened(self):
        return self._opened

    def set(self, setting, value):
        self.settings[setting] = value

    def grab(self):
        """DirectShow's says only that the device is still there."""
        webcam = self._webcam
        self._opened, self.grabs = self._opened and webcam.plugged_in, self.grabs + 1
        if not self._opened or (webcam.busy and self.backend != cv2.CAP_DSHOW):
            return False
        time.sleep(1 / webcam.rates[self.settings[cv2.CAP_PROP_FRAME_WIDTH]])
        self._count += not webcam.frozen
        return True

    def retrieve(self):
        if self._webcam.busy:
            return False, np.zeros_like(self._webcam.picture)
        return True, self._webcam.picture ^ np.uint8(self._count % 2)

    def release(self):
        self._opened = False
