"""One player's MediaPipe trackers: the pose finds the arms, and the hands are given to its wrists."""

from collections.abc import Sequence
from itertools import count, permutations
from typing import Any

import cv2
import mediapipe as mp
import numpy as np
from mediapipe.tasks.python import BaseOptions
from mediapipe.tasks.python import vision as tasks

from models.tracking import TrackingModels
from vision.tracks import BODY_POINTS, LEFT_WRIST, RIGHT_WRIST, Body, Hand, Image, PixelBox, Points, Track

Hands = tuple[Hand | None, Hand | None]
"""The player's own left and right."""

# MediaPipe smooths a pose over time, which would make a sweep lag. Frames this far apart are not smoothed.
TIMESTAMP_STEP_MS = 10_000
# Low, because a hand that lies on another is often missed at the default of 0.5.
PALM_CONFIDENCE = 0.15
HAND_CONFIDENCE = 0.25
# Distances below are in shoulder widths.
CROP_REACH = 1.2
FARTHEST_FROM_WRIST = 0.9
SAME_HAND = 0.035


class PlayerTracker:
    """`find_body` and `find_hands` share nothing, so each may have a thread of its own."""

    def __init__(self, models: TrackingModels, *, still: bool = False, lite: bool = False) -> None:
        self._still = still
        self._mode = tasks.RunningMode.IMAGE if still else tasks.RunningMode.VIDEO
        pose = tasks.PoseLandmarkerOptions(BaseOptions(model_asset_buffer=models.pose), self._mode)
        self._pose = _Task(tasks.PoseLandmarker.create_from_options(pose), still)
        self._hands = self._hand_task(models.hands_lite if lite else models.hands)
        self._crop: PixelBox | None = None
        self._following_both = False

    def track(self, image: Image, time: float) -> Track:
        body = self.find_body(image)
        return Track(time, (image.shape[1], image.shape[0]), body, *self.find_hands(image, body))

    def find_body(self, image: Image, region: PixelBox | None = None) -> Body | None:
        box = region or _whole(image)
        found = self._pose.run(_cut(image, box)).pose_landmarks
        if not found:
            return None
        marks = found[0][:BODY_POINTS]
        return Body(_in_pixels(marks, box), np.array([mark.visibility for mark in marks], np.float32))

    def find_hands(self, image: Image, body: Body | None) -> Hands:
        return assign_hands(self.hands_near(image, body), body, anywhere=self._still)

    def hands_near(self, image: Image, body: Body | None, rivals: Sequence[Body] = ()) -> list[Hand]:
        """Whosever they are. `rivals` are the other players in the picture."""
        box = self._steady_crop(image, body)
        picture = _cut(image, box)
        if body is not None:
            _hide_rival_hands(picture, box, body, rivals)
        hands = self._hands_in(picture, box)
        if self._still and not hands:
            hands = self._hands_in(*_with_margin(image))
        elif self._following_both and len(hands) < 2:
            # MediaPipe looks for a lost hand only in its next frame, which may be a tenth of a second away.
            hands = self._hands_in(picture, box)
        self._following_both = len(hands) == 2 and not self._still
        return hands

    def lighten(self, models: TrackingModels) -> None:
        self._hands.close()
        self._hands = self._hand_task(models.hands_lite)

    def close(self) -> None:
        self._pose.close()
        self._hands.close()

    def _hand_task(self, model: bytes) -> "_Task":
        options = tasks.HandLandmarkerOptions(
            BaseOptions(model_asset_buffer=model),
            self._mode,
            num_hands=2,
            min_hand_detection_confidence=PALM_CONFIDENCE,
            min_hand_presence_confidence=HAND_CONFIDENCE,
        )
        return _Task(tasks.HandLandmarker.create_from_options(options), self._still)

    def _hands_in(self, picture: Image, box: PixelBox) -> list[Hand]:
        found = self._hands.run(picture)
        return [
            Hand(_in_pixels(marks, box), _as_array(world), _rightness(sides[0]))
            for marks, world, sides in zip(
                found.hand_landmarks, found.hand_world_landmarks, found.handedness, strict=True
            )
        ]

    def _steady_crop(self, image: Image, body: Body | None) -> PixelBox:
        """MediaPipe follows a hand by its place in the crop, so the crop moves only when it must."""
        if body is None:
            return _whole(image)
        wanted = _box_around(body, image)
        crop = self._crop
        if self._still or crop is None or np.abs(np.subtract(wanted, crop)).max() > 0.4 * body.scale:
            crop = wanted
        self._crop = crop = _clipped(crop, image)
        return crop


class _Task:
    def __init__(self, landmarker: Any, still: bool) -> None:
        self._landmarker = landmarker
        self._timestamps = None if still else count(0, TIMESTAMP_STEP_MS)

    def run(self, rgb: Image) -> Any:
        image = mp.Image(mp.ImageFormat.SRGB, rgb)
        if self._timestamps is None:
            return self._landmarker.detect(image)
        return self._landmarker.detect_for_video(image, next(self._timestamps))

    def close(self) -> None:
        self._landmarker.close()


def assign_hands(hands: Sequence[Hand], body: Body | None, *, anywhere: bool = False) -> Hands:
    """Gives each hand to the nearer wrist: the tracker's own left and right are unreliable on fists."""
    if body is None:
        ordered = sorted(hands, key=lambda hand: hand.rightness)
        if len(ordered) == 1:
            return (None, ordered[0]) if ordered[0].rightness > 0.5 else (ordered[0], None)
        return (ordered[0], ordered[-1]) if ordered else (None, None)
    own = [hand for hand in hands if anywhere or _within_reach(hand, body)]
    if len(own) == 2 and mean_gap(own[0].points, own[1].points) < SAME_HAND * body.scale:
        own.pop()

    def cost(pair: Sequence[Hand | None]) -> float:
        return sum(
            distance_to_wrist(hand, body, wrist) / body.scale + 0.15 * abs(hand.rightness - rightness)
            for hand, wrist, rightness in zip(pair, (LEFT_WRIST, RIGHT_WRIST), (0, 1), strict=True)
            if hand is not None
        )

    left, right = min(permutations([*own, None, None][:2]), key=cost)
    return left, right


def _within_reach(hand: Hand, body: Body) -> bool:
    reach = min(distance_to_wrist(hand, body, wrist) for wrist in (LEFT_WRIST, RIGHT_WRIST))
    return reach < FARTHEST_FROM_WRIST * body.scale


def distance_to_wrist(hand: Hand, body: Body, wrist: int) -> float:
    """Over the wrist and the outer knuckles, which tells crossed or touching hands apart."""
    return mean_gap(hand.points[[0, 0, 17, 5]], body.points[[wrist, wrist, wrist + 2, wrist + 4]])


def mean_gap(first: Points, second: Points) -> float:
    return float(np.linalg.norm(first[:, :2] - second[:, :2], axis=1).mean())


def _hide_rival_hands(picture: Image, box: PixelBox, body: Body, rivals: Sequence[Body]) -> None:
    """The tracker follows two hands at most, so a neighbour's must not take a place."""
    own = body.points[LEFT_WRIST : LEFT_WRIST + 8, :2]
    for rival in rivals:
        for wrist in (LEFT_WRIST, RIGHT_WRIST):
            middle = rival.points[[wrist + 2, wrist + 4], :2].mean(axis=0)
            clearance = np.linalg.norm(own - middle, axis=1).min() - 0.3 * body.scale
            radius = int(min(0.4 * rival.scale, clearance))
            if radius > 0:
                centre = int(middle[0]) - box[0], int(middle[1]) - box[1]
                cv2.circle(picture, centre, radius, (128, 128, 128), cv2.FILLED)


def _box_around(body: Body, image: Image) -> PixelBox:
    reach = CROP_REACH * body.scale
    wrists = body.points[[LEFT_WRIST, RIGHT_WRIST], :2]
    low = np.minimum(body.centre - (reach, 0.9 * reach), wrists.min(axis=0) - 0.65 * body.scale)
    high = np.maximum(body.centre + reach, wrists.max(axis=0) + 0.65 * body.scale)
    return _clipped((int(low[0]), int(low[1]), int(high[0]), int(high[1])), image)


def _clipped(box: PixelBox, image: Image) -> PixelBox:
    height, width = image.shape[:2]
    left, top, right, bottom = max(box[0], 0), max(box[1], 0), min(box[2], width), min(box[3], height)
    return (left, top, right, bottom) if min(right - left, bottom - top) >= 32 else _whole(image)


def _with_margin(image: Image) -> tuple[Image, PixelBox]:
    """The palm detector misses a hand that fills a photo."""
    height, width = image.shape[:2]
    margin = max(height, width) // 3
    padded = cv2.copyMakeBorder(image, margin, margin, margin, margin, cv2.BORDER_REPLICATE)
    picture = np.asarray(cv2.cvtColor(padded, cv2.COLOR_BGR2RGB), np.uint8)
    return picture, (-margin, -margin, width + margin, height + margin)


def _whole(image: Image) -> PixelBox:
    return 0, 0, image.shape[1], image.shape[0]


def _cut(image: Image, box: PixelBox) -> Image:
    left, top, right, bottom = box
    return np.asarray(cv2.cvtColor(image[top:bottom, left:right], cv2.COLOR_BGR2RGB), np.uint8)


def _as_array(marks: Sequence[Any]) -> Points:
    return np.array([(mark.x, mark.y, mark.z) for mark in marks], np.float32)


def _in_pixels(marks: Sequence[Any], box: PixelBox) -> Points:
    left, top, right, bottom = box
    width, height = right - left, bottom - top
    return (_as_array(marks) * (width, height, width) + (left, top, 0)).astype(np.float32)


def _rightness(side: Any) -> float:
    return float(side.score if side.category_name == "Right" else 1 - side.score)
