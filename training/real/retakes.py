"""Shows real footage to the game's own tracker, each time as another webcam would have filmed it.

The tracker's mistakes on touching hands change with small changes in the picture, so each retake teaches
something that varying stored landmarks cannot.
"""

from dataclasses import dataclass
from zlib import crc32

import cv2
import numpy as np

from models.tracking import TrackingModels
from training.real.catalogue import OTHER, LabelledPose
from training.real.footage import Footage
from training.studio.examples import Examples, joined, real_example
from training.studio.geometry import Array, Random
from training.studio.stage import Sensor, random_sensor
from vision.gestures import MOVING, NO_GESTURE, SKILLS
from vision.recognition.arrays import Frames, frames_of
from vision.tracking.mediapipe_backend import PlayerTracker
from vision.tracks import Image, Track
from vision.window import MoveWindow, key_times

FIRST_PERFORMER = 3_000_000
"""Above the studio's seeds."""
# Real skills are scarce, and poses to refuse are plenty.
SKILL_RETAKES, OTHER_RETAKES = 5, 1
FRAMES_A_ROUND = 4
BEAT_SECONDS = (0.45, 0.75)
LANDS_SECONDS = (-0.05, 0.15)
"""When the labelled frame is shown, from the move beat."""
WEBCAM_SIDE_PIXELS = 640


@dataclass(frozen=True)
class Webcam:
    mirrored: bool
    roll_degrees: float
    zoom: float
    sensor: Sensor

    def film(self, image: Image, random: Random) -> Image:
        shrink = min(1, WEBCAM_SIDE_PIXELS / max(image.shape))
        small = cv2.resize(image, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
        height, width = small.shape[:2]
        turn = cv2.getRotationMatrix2D((width / 2, height / 2), self.roll_degrees, self.zoom)
        turned = cv2.warpAffine(small, turn, (width, height), borderMode=cv2.BORDER_REPLICATE)
        return self.sensor.expose(np.asarray(cv2.flip(turned, 1) if self.mirrored else turned), random)


def random_webcam(random: Random) -> Webcam:
    """It hardly zooms in, which could push a labelled hand out of view."""
    return Webcam(
        random.random() < 0.5, random.normal(0, 3), random.uniform(0.8, 1.05), random_sensor(random)
    )


def performer_of(person: str) -> int:
    """The same whoever else is listed."""
    return FIRST_PERFORMER + crc32(person.encode()) % 1_000_000


class Retaker:
    def __init__(self, models: TrackingModels) -> None:
        self._tracker, self._still_tracker = PlayerTracker(models), PlayerTracker(models, still=True)

    def examples(self, pose: LabelledPose, footage: Footage, random: Random) -> Examples:
        """Each retake is a round, and unless the gesture is a movement also a held still."""
        takes = []
        for _ in range(SKILL_RETAKES if pose.label in SKILLS else OTHER_RETAKES):
            takes.append(self._round(footage, random))
            if pose.label not in MOVING:
                takes.append(self._still(footage, random))
        gesture = NO_GESTURE if pose.label == OTHER else pose.label
        return joined([real_example(*take, gesture, performer_of(pose.person)) for take in takes])

    def _round(self, footage: Footage, random: Random) -> tuple[Frames, Array]:
        webcam = random_webcam(random)
        beat_length, lands = random.uniform(*BEAT_SECONDS), random.uniform(*LANDS_SECONDS)
        times = key_times(beat_length)
        seen = np.zeros(len(times), bool)
        # The last is always tracked, so that the labelled pose is in the round.
        seen[[*random.choice(len(times) - 1, FRAMES_A_ROUND - 1, replace=False), -1]] = True
        blank = np.zeros_like(webcam.film(footage.at(0), random))
        # An empty picture makes the tracker forget the last person.
        self._tracker.find_body(blank)
        self._tracker.forget_hands()
        tracks = [
            self._tracker.track(webcam.film(footage.at(time - lands), random), time)
            if tracked
            else Track(time, (blank.shape[1], blank.shape[0]), None)
            for time, tracked in zip(times, seen, strict=True)
        ]
        return frames_of(tracks, beat_length), seen

    def _still(self, footage: Footage, random: Random) -> tuple[Frames, Array]:
        image = random_webcam(random).film(footage.at(0), random)
        held = MoveWindow.held(self._still_tracker.track(image, 0))
        return frames_of(held.tracks, held.beat_length), np.ones(len(held.tracks), bool)
