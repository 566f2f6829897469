"""Video files: decoded as fast as they are asked for, or played at their own speed in place of a camera."""

import re
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import cv2
from imageio_ffmpeg import get_ffmpeg_exe

from assets.child_process import NO_CONSOLE
from vision.capture.files import opened
from vision.capture.frames import Frame, within_size
from vision.clock import SYSTEM_CLOCK, Clock
from vision.errors import VisionError
from vision.tracks import Image

USUAL_INTERVAL = 1 / 30
LONGEST_GAP = 60.0
"""Seconds between two frames beyond which the timestamp is taken for damage."""
SMALLEST_WHOLE = 0.8
"""The share of its stated length that a sound video has. Some containers only estimate theirs."""
HELD_FRAME_INTERVAL = 0.05
TEXT_AS_VIDEO = int.from_bytes(b"ansi", "little")


class VideoFile:
    """Frames come upright, with square pixels, and on the file's own timestamps: a phone's rate varies."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with ExitStack() as resources:
            file = resources.enter_context(opened(path))
            name = str(path.absolute())
            # Python opens any name on any system, which OpenCV does not.
            source: Any = name if name.isascii() else file
            self._capture = cv2.VideoCapture(source, cv2.CAP_FFMPEG, [])
            resources.callback(self._capture.release)
            self._capture.set(cv2.CAP_PROP_ORIENTATION_AUTO, 1)
            if not self._capture.grab() or self._capture.get(cv2.CAP_PROP_FOURCC) == TEXT_AS_VIDEO:
                raise VisionError("vision.file.not_video", path=path)
            self._resources = resources.pop_all()
        rate = self._capture.get(cv2.CAP_PROP_FPS)
        self.interval = 1 / rate if 1 <= rate <= 240 else USUAL_INTERVAL
        """The seconds that frames have lately been apart."""
        self._stated_length = self._capture.get(cv2.CAP_PROP_FRAME_COUNT) / rate if rate > 0 else 0.0
        self._time = 0.0
        across, down = (self._capture.get(side) for side in (cv2.CAP_PROP_SAR_NUM, cv2.CAP_PROP_SAR_DEN))
        on_its_side = self._capture.get(cv2.CAP_PROP_ORIENTATION_META) % 180 == 90
        shape = across / down if across > 0 < down and 1 / 4 <= across / down <= 4 else 1.0
        self._pixel_aspect = 1 / shape if on_its_side else shape

    def times(self) -> Iterator[float]:
        """Steps through the frames. Only those whose `image` is asked for are converted."""
        stamp = self._stamp()
        yield self._time
        while self._capture.grab():
            previous, stamp = stamp, self._stamp()
            step = stamp - previous if 0 < stamp - previous < LONGEST_GAP else self.interval
            self.interval += 0.3 * (min(step, 2 * self.interval) - self.interval)
            self._time += step
            yield self._time

    def image(self) -> Image:
        decoded, image = self._capture.retrieve()
        if not decoded:
            raise self._damage()
        if self._pixel_aspect != 1:
            image = cv2.resize(image, None, fx=max(self._pixel_aspect, 1), fy=max(1 / self._pixel_aspect, 1))
        return within_size(image)

    def check_whole(self) -> None:
        """After the last frame: a decoder stops at damage just as it does at the end."""
        if self._time + 1 < SMALLEST_WHOLE * self._stated_length and not self._only_sound_is_longer():
            raise self._damage()

    def close(self) -> None:
        self._resources.close()

    def _only_sound_is_longer(self) -> bool:
        """Some containers state only the length of their longest stream."""
        copy_sound = [
            "-i",
            f"file:{self._path}",
            "-map",
            "0:a",
            "-c",
            "copy",
            "-f",
            "null",
            "-",
            "-progress",
            "-",
        ]
        command = [get_ffmpeg_exe(), "-nostdin", "-v", "error", *copy_sound]
        ran = subprocess.run(command, capture_output=True, check=False, creationflags=NO_CONSOLE)
        ends_us = re.findall(rb"out_time_us=(\d+)", ran.stdout)
        return (
            bool(ends_us)
            and not ran.stderr
            and int(ends_us[-1]) / 1e6 >= SMALLEST_WHOLE * self._stated_length
        )

    def _stamp(self) -> float:
        return self._capture.get(cv2.CAP_PROP_POS_MSEC) / 1000

    def _damage(self) -> VisionError:
        return VisionError("vision.file.cut_short", path=self._path, seconds=self._time)


class VideoPlayer:
    """A video as a `Source`. Until `start` it repeats its first frame, in which the players can be found."""

    def __init__(self, path: Path, clock: Clock = SYSTEM_CLOCK) -> None:
        self.name = path.name
        self.damage: VisionError | None = None
        """Why it ended early, if it did."""
        self._video = VideoFile(path)
        self._times = self._video.times()
        self._first_image = self._video.image()
        self._clock = clock
        self._start: float | None = None

    @property
    def rolling(self) -> bool:
        return self._start is not None

    def start(self) -> float:
        if self._start is None:
            self._start = self._clock.now()
        return self._start

    def read(self) -> Frame | None:
        asked = self._clock.now()
        if self._start is None:
            self._clock.sleep(HELD_FRAME_INTERVAL)
            return Frame(self._first_image, asked)
        try:
            position = next(self._times, None)
            if position is None:
                self._video.check_whole()
                return None
            frame = Frame(self._video.image(), self._start + position)
        except VisionError as error:
            self.damage = error
            return None
        self._clock.sleep(frame.time - self._clock.now())
        return frame

    def revive(self) -> None:
        """A video that stands still just goes on."""

    def release(self) -> None:
        self._video.close()
