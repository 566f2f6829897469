"""Calibrates by the path of `epirus calibrate --video`, and tracks what is then to be read."""

import pickle
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

import cv2
import numpy as np

from benchmarks.calibration.another_day import on_another_day
from game.learn.from_video import Takes, takes_from_video
from game.measuring.conditions import CONDITIONS
from game.storage.labels import read_labels
from game.storage.profiles import Profile
from models.tracking import load_tracking_models
from vision.capture.frames import ImageFilter
from vision.pipeline.offline import move_windows, still_windows
from vision.tracks import Image
from vision.window import MoveWindow

T = TypeVar("T")
Rounds = list[tuple[str, MoveWindow]]

_SKIN_HUES = 25
_COLD_LIGHT = (1.15, 1.0, 0.85, 0.0)
_models = cache(load_tracking_models)


def _recoloured(image: Image) -> Image:
    """Clothes and walls take another hue, and the light turns cold."""
    hsv = cv2.cvtColor(image, cv2.COLOR_BGR2HSV)
    hue = hsv[..., 0]
    hsv[..., 0] = np.where((hue > _SKIN_HUES) & (hue < 175), (hue.astype(int) + 60) % 180, hue)
    return np.asarray(cv2.multiply(cv2.cvtColor(hsv, cv2.COLOR_HSV2BGR), np.array(_COLD_LIGHT)), np.uint8)


CHANGES: Mapping[str, ImageFilter | None] = {
    "as filmed": None,
    "darker": CONDITIONS["dim"],
    "smaller": CONDITIONS["small"],
    "recoloured": _recoloured,
}


@dataclass(frozen=True)
class Tracker:
    kept_in: Path | None
    """A folder for the landmarks, so that a second run takes seconds. Empty it when the tracker changes."""

    def profile(self, video: Path, name: str) -> Profile:
        def track() -> Takes:
            return takes_from_video(video, read_labels(video.with_suffix(".json")), 0, _models())

        return self.kept(f"{name} takes", track).added_to(Profile(name))

    def photos(self, folder: Path, name: str) -> Rounds:
        paths = sorted(folder.glob("*/*"))
        windows = self.kept(f"{name} photos", lambda: list(still_windows(paths, _models())))
        return [(path.parent.name, window) for path, window in zip(paths, windows, strict=True)]

    def photos_on_another_day(self, folder: Path, name: str) -> Rounds:
        photos, random = self.photos(folder, name), np.random.default_rng(0)
        seen = (window.tracks[-1] for _, window in photos)

        def track() -> list[MoveWindow]:
            paths = sorted(folder.glob("*/*"))
            return list(
                still_windows(
                    paths, _models(), image_filter=lambda photo: on_another_day(photo, next(seen), random)
                )
            )

        windows = self.kept(f"{name} photos on another day", track)
        return [(label, window) for (label, _), window in zip(photos, windows, strict=True)]

    def rounds(self, video: Path, profile: Profile, change: str) -> Rounds:
        labels = read_labels(video.with_suffix(".json"))
        track = partial(move_windows, bpm=labels.bpm, delay=profile.offset or 0, image_filter=CHANGES[change])
        bars = self.kept(f"{video.stem} {change}", lambda: list(track(video, _models())))
        return [(moves[0], seats[0]) for moves, seats in zip(labels.rounds, bars, strict=True)]

    def kept(self, name: str, track: Callable[[], T]) -> T:
        if self.kept_in is None:
            return track()
        path = self.kept_in / f"{name}.pickle"
        if not path.exists():
            self.kept_in.mkdir(parents=True, exist_ok=True)
            path.write_bytes(pickle.dumps(track()))
        return pickle.loads(path.read_bytes())
