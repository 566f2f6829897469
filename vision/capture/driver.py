"""Every call into a camera's driver. `Camera` runs this module as a child process."""

import time
from contextlib import suppress

import cv2
import numpy as np

from assets.child_process import serve
from vision.capture.frames import within_size
from vision.tracks import Image

FRAME_RATE = 30


class CameraDriver:
    def open(self, index: int, backend: int, size: tuple[int, int]) -> bool:
        self._capture = capture = cv2.VideoCapture(index, backend)
        if capture.isOpened():
            with suppress(cv2.error):
                capture.set(cv2.CAP_PROP_FRAME_WIDTH, size[0])
                capture.set(cv2.CAP_PROP_FRAME_HEIGHT, size[1])
                capture.set(cv2.CAP_PROP_FPS, FRAME_RATE)
                # Last, because DirectShow forgets the format when the size or the rate is set.
                capture.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
        return capture.isOpened()

    def read(self) -> tuple[Image, float] | None:
        """A BGR picture with its `time.perf_counter()`, which all processes share. None if there is none."""
        try:
            # Not `read`, which under DirectShow calls a frame good that a busy camera never filled.
            if not self._capture.grab():
                return None
            captured = time.perf_counter()
            filled, image = self._capture.retrieve()
        except cv2.error:
            return None
        if not filled or image is None or not image.size:
            return None
        image = np.atleast_3d(image)
        # A monochrome camera gives one channel, and some virtual ones four.
        return within_size(image[..., :3] if image.shape[2] >= 3 else image[..., [0, 0, 0]]), captured


if __name__ == "__main__":
    serve(CameraDriver)
