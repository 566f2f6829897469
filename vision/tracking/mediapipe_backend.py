"""One player's MediaPipe models: the pose finds the arms, and the hands are sought near its wrists."""

from collections.abc import Sequence
from itertools import count

import cv2
import mediapipe as mp
import numpy as np
from mediapipe.tasks.python import BaseOptions
from mediapipe.tasks.python import vision as tasks

from models.tracking import TrackingModels
from vision.tracking.hand_search import HandSearch
from vision.tracking.wrists import Hands, assign_hands
from vision.tracks import BODY_POINTS, LEFT_WRIST, RIGHT_WRIST, Body, Hand, Image, PixelBox, Track

# MediaPipe smooths a pose over time, which would make a sweep lag. Frames this far apart are not smoothed.
TIMESTAMP_STEP_MS = 10_000


class PlayerTracker:
    """`find_body` and `find_hands` share nothing, so each may have a thread of its own."""

    def __init__(self, models: TrackingModels, *, still: bool = False, lite: bool = False) -> None:
        self._still = still
        mode = tasks.RunningMode.IMAGE if still else tasks.RunningMode.VIDEO
        options = tasks.PoseLandmarkerOptions(BaseOptions(model_asset_buffer=models.pose), mode)
        self._pose = tasks.PoseLandmarker.create_from_options(options)
        self._timestamps_ms = count(0, TIMESTAMP_STEP_MS)
        self._hands = HandSearch(models.hands_lite if lite else models.hands, still=still)

    def track(self, image: Image, time: float) -> Track:
        body = self.find_body(image)
        return Track(time, (image.shape[1], image.shape[0]), body, *self.find_hands(image, body))

    def find_body(self, image: Image, region: PixelBox | None = None) -> Body | None:
        left, top, right, bottom = region or (0, 0, image.shape[1], image.shape[0])
        picture = mp.Image(
            mp.ImageFormat.SRGB, cv2.cvtColor(image[top:bottom, left:right], cv2.COLOR_BGR2RGB)
        )
        if self._still:
            found = self._pose.detect(picture).pose_landmarks
        else:
            found = self._pose.detect_for_video(picture, next(self._timestamps_ms)).pose_landmarks
        if not found:
            return None
        marks = np.array([(mark.x, mark.y, mark.z, mark.visibility) for mark in found[0][:BODY_POINTS]])
        points = marks[:, :3] * (right - left, bottom - top, right - left) + (left, top, 0)
        return Body(points.astype(np.float32), marks[:, 3].astype(np.float32))

    def find_hands(self, image: Image, body: Body | None) -> Hands:
        return assign_hands(self.hands_near(image, body), body, anywhere=self._still)

    def hands_near(self, image: Image, body: Body | None, rivals: Sequence[Body] = ()) -> list[Hand]:
        """Whosever they are. `rivals` are the other players in the picture."""
        return self._hands.hands_in(_without_rival_hands(image, body, rivals) if body else image, body)

    def forget_hands(self) -> None:
        """After a cut, when the hands are not where they were."""
        self._hands.forget()

    def lighten(self, models: TrackingModels) -> None:
        self._hands = HandSearch(models.hands_lite, still=self._still)

    def close(self) -> None:
        self._pose.close()


def _without_rival_hands(image: Image, body: Body, rivals: Sequence[Body]) -> Image:
    """Two hands at most are followed, so a neighbour's must not take a place."""
    picture = image.copy() if rivals else image
    own = body.points[LEFT_WRIST : LEFT_WRIST + 8, :2]
    for rival in rivals:
        for wrist in (LEFT_WRIST, RIGHT_WRIST):
            middle = rival.points[[wrist + 2, wrist + 4], :2].mean(axis=0)
            clearance = np.linalg.norm(own - middle, axis=1).min() - 0.3 * body.scale
            radius = int(min(0.4 * rival.scale, clearance))
            if radius > 0:
                cv2.circle(picture, (int(middle[0]), int(middle[1])), radius, (128, 128, 128), cv2.FILLED)
    return picture
