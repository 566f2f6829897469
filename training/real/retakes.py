"""Shows real footage to the game's own tracker, each time as another webcam would have filmed it.

The tracker's mistakes on touching hands change with small changes in the picture, so each retake teaches
something that varying stored landmarks cannot.
"""

from dataclasses import dataclass, replace
from zlib import crc32

import cv2
import numpy as np

from models.tracking import TrackingModels
from training.real.catalogue import OTHER, LabelledPose
from training.real.footage import WEBCAM_SIDE_PIXELS, Footage
from training.studio.examples import Examples, joined, real_example
from training.studio.geometry import Array, Random
from training.studio.stage import Sensor, random_sensor
from vision.gestures import NO_GESTURE, SKILLS
from vision.recognition.arrays import Frames, frames_of
from vision.tracking.mediapipe_backend import PlayerTracker
from vision.tracks import NOSE, Image, Track
from vision.window import MoveWindow, key_times

FIRST_PERFORMER = 3_000_000
"""Above the studio's seeds."""
# Real skills are scarce, and poses to refuse are plenty.
SKILL_RETAKES, OTHER_RETAKES = 6, 1
DESK_SHARE = 0.4
"""Of a pose's retakes after the first."""
BEAT_SECONDS = (0.45, 0.75)
LANDS_SECONDS = (-0.05, 0.15)
"""When the labelled frame is shown, from the move beat."""


@dataclass(frozen=True)
class Webcam:
    view: Array
    """The affine map from the footage to the webcam's picture."""
    size: tuple[int, int]
    sensor: Sensor

    def film(self, image: Image, random: Random) -> Image:
        seen = cv2.warpAffine(image, self.view, self.size, borderMode=cv2.BORDER_REPLICATE)
        return self.sensor.expose(np.asarray(seen, np.uint8), random)


def random_webcam(size: tuple[int, int], random: Random) -> Webcam:
    """It hardly zooms in, which could push a labelled hand out of view."""
    return _webcam(np.array(size) / 2, random.uniform(0.8, 1.05), size, random)


def desk_webcam(pose: Track, random: Random) -> Webcam | None:
    """From the head down to the hands, whose wrists may be cut off. None without a body and hands."""
    palms = [hand.points[:, 1].mean() for hand in (pose.left, pose.right) if hand]
    if pose.body is None or not palms:
        return None
    (middle, shoulders), scale = pose.body.centre, pose.body.scale
    top = min(pose.body.points[NOSE, 1], *palms) - random.uniform(0.3, 0.8) * scale
    bottom = min(max(*palms, shoulders + 0.2 * scale) + random.uniform(0.08, 0.35) * scale, pose.size[1])
    height = int(random.choice((360, 480)))
    zoom = height / max(bottom - top, scale)
    return _webcam(np.array([middle, bottom - height / zoom / 2]), zoom, (WEBCAM_SIDE_PIXELS, height), random)


def _webcam(centre: Array, zoom: float, size: tuple[int, int], random: Random) -> Webcam:
    view = cv2.getRotationMatrix2D(centre.tolist(), random.normal(0, 3), float(zoom))
    view[:, 2] += np.array(size) / 2 - centre
    if random.random() < 0.5:
        view[0] = (0, 0, size[0]) - view[0]
    return Webcam(view, size, random_sensor(random))


def performer_of(person: str) -> int:
    """The same whoever else is listed."""
    return FIRST_PERFORMER + crc32(person.encode()) % 1_000_000


class Retaker:
    def __init__(self, models: TrackingModels) -> None:
        self._tracker, self._still_tracker = PlayerTracker(models), PlayerTracker(models, still=True)

    def examples(self, pose: LabelledPose, footage: Footage, random: Random) -> Examples:
        """The first take is the footage as it is."""
        size = footage.at(0).shape[1], footage.at(0).shape[0]
        first = self._take(footage, Webcam(np.eye(2, 3), size, Sensor()), random)
        takes = [first]
        for _ in range(1, SKILL_RETAKES if pose.label in SKILLS else OTHER_RETAKES):
            desk = desk_webcam(first.tracks[-1], random) if random.random() < DESK_SHARE else None
            takes.append(self._take(footage, desk or random_webcam(size, random), random))
        gesture = NO_GESTURE if pose.label == OTHER else pose.label
        return joined([real_example(*_frames(take), gesture, performer_of(pose.person)) for take in takes])

    def _take(self, footage: Footage, webcam: Webcam, random: Random) -> MoveWindow:
        if len(footage.images) == 1:
            return MoveWindow.held(self._still_tracker.track(webcam.film(footage.at(0), random), 0))
        beat_length, lands = random.uniform(*BEAT_SECONDS), random.uniform(*LANDS_SECONDS)
        on_the_way, *held = key_times(beat_length)
        self._tracker.forget_person()
        glance = self._tracker.track(
            webcam.film(footage.at(on_the_way - lands), random), on_the_way, glance=True
        )
        pose = self._tracker.track(webcam.film(footage.at(0), random), 0)
        return MoveWindow((glance, *(replace(pose, time=time) for time in held)), beat_length)


def _frames(take: MoveWindow) -> tuple[Frames, Array]:
    return frames_of(take.tracks, take.beat_length), np.ones(len(take.tracks), bool)
