"""Takes the listed pictures out of clones. Only git's objects are read, so a clone needs no work tree."""

import subprocess
from collections import deque
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np

from training.real.catalogue import LabelledPose, RealDataError, Source
from vision.capture.files import read_picture
from vision.capture.video import VideoFile
from vision.errors import VisionError
from vision.tracks import Image

WEBCAM_SIDE_PIXELS = 640
LEAD_SECONDS = 0.45
"""How much is kept of the way into a pose: enough for the earliest key time of a late move."""


@dataclass(frozen=True)
class Footage:
    """The way into a pose. A photo is one image, at time 0."""

    times: tuple[float, ...]
    """Seconds from the labelled frame, which is the last."""
    images: tuple[Image, ...]

    def at(self, time: float) -> Image:
        """The pose is held from the labelled frame on."""
        return self.images[min(range(len(self.times)), key=lambda index: abs(self.times[index] - time))]


def clone_of(source: Source, clones: Path) -> Path:
    return clones / source.repo.replace("/", "+") / "repo"


def footage_of(pose: LabelledPose, clones: Path) -> Footage:
    with TemporaryDirectory() as scratch:
        path = Path(scratch, "listed").with_suffix(Path(pose.path).suffix)
        path.write_bytes(_content(pose, clones))
        try:
            return (
                Footage((0.0,), (_shrunk(read_picture(path)),))
                if pose.frame is None
                else _lead_up(path, pose)
            )
        except VisionError as error:
            kind = "picture" if pose.frame is None else "video"
            raise RealDataError(f"{pose.source.repo}: {pose.path} is no readable {kind}") from error


def _shrunk(image: Image) -> Image:
    shrink = min(1, WEBCAM_SIDE_PIXELS / max(image.shape))
    return np.asarray(cv2.resize(image, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA), np.uint8)


def _content(pose: LabelledPose, clones: Path) -> bytes:
    source, clone = pose.source, clone_of(pose.source, clones)
    if not clone.is_dir():
        raise RealDataError(f"missing: git clone --bare https://github.com/{source.repo} {clone}")
    command = ["git", "--git-dir", str(clone), "cat-file", "blob", f"{source.commit}:{pose.path}"]
    shown = subprocess.run(command, capture_output=True, check=False)
    if shown.returncode:
        raise RealDataError(f"{clone} has no {pose.path} at commit {source.commit}")
    return shown.stdout


def _lead_up(path: Path, pose: LabelledPose) -> Footage:
    kept: deque[tuple[float, Image]] = deque()
    with closing(VideoFile(path)) as video:
        for frame, time in enumerate(video.times()):
            kept.append((time, video.image()))
            while kept[0][0] < time - LEAD_SECONDS:
                kept.popleft()
            if frame == pose.frame:
                return Footage(
                    tuple(moment - time for moment, _ in kept), tuple(_shrunk(image) for _, image in kept)
                )
    raise RealDataError(f"{pose.source.repo}: {pose.path} ends before frame {pose.frame}")
