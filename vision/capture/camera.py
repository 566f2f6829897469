"""A webcam as a `Source`. It is known by name, so that it is found again on another port."""

import logging
import time
from contextlib import suppress
from itertools import product

import cv2
import numpy as np

from assets.child_process import ChildFailure, ChildProcess
from vision.capture.devices import Device, awaits_permission, list_devices, refusal
from vision.capture.frames import Frame
from vision.clock import SYSTEM_CLOCK, Clock
from vision.errors import VisionError
from vision.opencv import opencv_loads

WIDE, SMALL = (1280, 720), (640, 480)
"""Two players need the wide picture. A camera that cannot compress it delivers it at 10 frames a second."""
SLOWEST_WIDE_RATE = 12
LEAST_GAIN = 1.3
"""In frame rate, for which the small picture is worth it. In dim light every size is as slow."""
TRIAL_FRAMES = 20
FIRST_READS = 3
"""Some cameras fail a read or two while they wake."""
# After these the driver counts as hung. Left alone, it blocks each read of a silent camera for 10 s.
OPEN_TIMEOUT_S, FIRST_FRAME_TIMEOUT_S, FRAME_TIMEOUT_S = 20.0, 5.0, 3.0
LONGEST_TRANSFER_S = 0.5

logger = logging.getLogger(__name__)


def camera_names() -> list[str]:
    return list(dict.fromkeys(device.name for device in list_devices()))


class Camera:
    """Build it on the main thread. Opening can take seconds, so the first `read` does that.

    The driver runs in a child process, which is ended rather than asked to let go: on macOS, a release or
    a second read after a read has timed out frees the same buffer twice.
    """

    rolling = True

    def __init__(
        self, name: str | None = None, *, mirrored: bool = False, clock: Clock = SYSTEM_CLOCK
    ) -> None:
        """`mirrored` undoes the flip of a driver that mirrors the picture."""
        devices = list_devices()
        if not devices:
            raise VisionError(
                "vision.camera.absent" if opencv_loads() else "vision.camera.no_media_foundation"
            )
        device = next((device for device in devices if name in (None, device.name)), None)
        if device is None:
            raise VisionError("vision.camera.unknown", name=name, known=", ".join(camera_names()))
        self.name = device.name
        self._mirrored = mirrored
        self._clock = clock
        self._size = WIDE
        self._driver: ChildProcess | None = None
        self._wide_rate: float | None = None
        self._size_settled = False
        self._trial: list[float] = []
        if awaits_permission(device):
            # macOS puts its question only to an open on the main thread, which then fails.
            cv2.VideoCapture(device.index, device.backend).release()

    def start(self) -> float:
        return self._clock.now()

    def read(self) -> Frame:
        self._driver = self._driver or self._open()
        try:
            picture = self._driver.call("read", timeout_s=FRAME_TIMEOUT_S)
        except ChildFailure as failure:
            self.release()
            raise VisionError("vision.camera.driver_failed", name=self.name) from failure
        if picture is None:
            self.release()
            raise VisionError("vision.camera.unplugged", name=self.name)
        image, stamp = picture
        captured = self._clock.now() - min(max(time.perf_counter() - stamp, 0.0), LONGEST_TRANSFER_S)
        self._choose_size(captured)
        return Frame(cv2.flip(image, 1) if self._mirrored else image, captured)

    def revive(self) -> None:
        self.release()

    def release(self) -> None:
        if self._driver is not None:
            self._driver.close()
        self._driver = None
        self._trial.clear()

    def _open(self) -> ChildProcess:
        devices = [device for device in list_devices() if device.name == self.name]
        if not devices:
            raise VisionError("vision.camera.unplugged", name=self.name)
        for size, device in product(dict.fromkeys((self._size, SMALL)), devices):
            if not awaits_permission(device) and (driver := _working_driver(device, size)):
                logger.info("Opened %s through backend %d at %s", device.name, device.backend, size)
                return driver
        raise VisionError(refusal(devices[0]), name=self.name)

    def _choose_size(self, captured: float) -> None:
        """The rate that a camera claims says nothing, so the first frames at each size are timed."""
        if self._size_settled:
            return
        self._trial.append(captured)
        if len(self._trial) < TRIAL_FRAMES:
            return
        rate = 1 / max(float(np.median(np.diff(self._trial))), 1e-6)
        logger.info("%s gives %.1f frames a second at %s", self.name, rate, self._size)
        if self._wide_rate is None:
            self._wide_rate, best = rate, SMALL if rate < SLOWEST_WIDE_RATE else WIDE
            self._size_settled = best == WIDE
        else:
            self._size_settled, best = True, SMALL if rate > LEAST_GAIN * self._wide_rate else WIDE
        if best != self._size:
            self._size = best
            self.release()


def _working_driver(device: Device, size: tuple[int, int]) -> ChildProcess | None:
    """A camera that another program holds often opens, and only then gives no picture."""
    driver = ChildProcess("vision.capture.driver")
    reads = 1 if device.backend == cv2.CAP_AVFOUNDATION else FIRST_READS
    with suppress(ChildFailure):
        opened = driver.call("open", device.index, device.backend, size, timeout_s=OPEN_TIMEOUT_S)
        if opened and any(driver.call("read", timeout_s=FIRST_FRAME_TIMEOUT_S) for _ in range(reads)):
            return driver
    driver.close()
    return None
