"""A webcam as a `Source`. It is known by name, so that it is found again on another port."""

from contextlib import suppress
from itertools import product

import cv2
import numpy as np

from vision.capture.devices import Device, awaits_permission, list_devices, refusal
from vision.capture.frames import Frame, within_size
from vision.clock import SYSTEM_CLOCK, Clock
from vision.errors import VisionError
from vision.tracks import Image

WIDE, SMALL = (1280, 720), (640, 480)
"""Two players need the wide picture. A camera that cannot compress it delivers it at 10 frames a second."""
FRAME_RATE = 30
SLOWEST_WIDE_RATE = 12
TRIAL_FRAMES = 20
FIRST_READS = 3
"""Some cameras fail a read or two while they wake."""


def camera_names() -> list[str]:
    return list(dict.fromkeys(device.name for device in list_devices()))


class Camera:
    """Build it on the main thread. Opening can take seconds, so the first `read` does that."""

    rolling = True

    def __init__(
        self, name: str | None = None, *, mirrored: bool = False, clock: Clock = SYSTEM_CLOCK
    ) -> None:
        """`mirrored` undoes the flip of a driver that mirrors the picture."""
        devices = list_devices()
        if not devices:
            raise VisionError("vision.camera.absent")
        device = next((device for device in devices if name in (None, device.name)), None)
        if device is None:
            raise VisionError("vision.camera.unknown", name=name, known=", ".join(camera_names()))
        self.name = device.name
        self._mirrored = mirrored
        self._clock = clock
        self._size = WIDE
        self._capture: cv2.VideoCapture | None = None
        self._trial: list[float] = []
        if awaits_permission(device):
            # macOS puts its question only to an open on the main thread, which then fails.
            cv2.VideoCapture(device.index, device.backend).release()

    def start(self) -> float:
        return self._clock.now()

    def read(self) -> Frame:
        self._capture = self._capture or self._open()
        image = _next_image(self._capture)
        captured = self._clock.now()
        if image is None:
            self.release()
            raise VisionError("vision.camera.unplugged", name=self.name)
        self._shrink_if_slow(captured)
        return Frame(within_size(cv2.flip(image, 1) if self._mirrored else image), captured)

    def revive(self) -> None:
        self.release()

    def release(self) -> None:
        if self._capture is not None:
            self._capture.release()
        self._capture = None
        self._trial.clear()

    def _open(self) -> cv2.VideoCapture:
        devices = [device for device in list_devices() if device.name == self.name]
        if not devices:
            raise VisionError("vision.camera.unplugged", name=self.name)
        for size, device in product(dict.fromkeys((self._size, SMALL)), devices):
            if not awaits_permission(device) and (capture := _working_capture(device, size)):
                return capture
        raise VisionError(refusal(devices[0]), name=self.name)

    def _shrink_if_slow(self, captured: float) -> None:
        """The rate that a camera claims says nothing, so the first frames are timed."""
        if self._size == SMALL or len(self._trial) == TRIAL_FRAMES:
            return
        self._trial.append(captured)
        if len(self._trial) == TRIAL_FRAMES and np.median(np.diff(self._trial)) > 1 / SLOWEST_WIDE_RATE:
            self._size = SMALL
            self.release()


def _working_capture(device: Device, size: tuple[int, int]) -> cv2.VideoCapture | None:
    """A camera that another program holds often opens, and only then gives no picture."""
    capture = cv2.VideoCapture(device.index, device.backend)
    if capture.isOpened():
        with suppress(cv2.error):
            capture.set(cv2.CAP_PROP_FRAME_WIDTH, size[0])
            capture.set(cv2.CAP_PROP_FRAME_HEIGHT, size[1])
            capture.set(cv2.CAP_PROP_FPS, FRAME_RATE)
            # Last, because DirectShow forgets the format when the size or the rate is set.
            capture.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
        if any(_next_image(capture) is not None for _ in range(FIRST_READS)):
            return capture
    capture.release()
    return None


def _next_image(capture: cv2.VideoCapture) -> Image | None:
    try:
        delivered, image = capture.read()
    except cv2.error:
        return None
    return np.asarray(image, np.uint8) if delivered and image is not None and image.size else None
