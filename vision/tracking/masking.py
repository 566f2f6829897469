"""What each of two players' trackers is shown. Left alone, a pose takes the neighbour's arm for its own."""

import cv2
import numpy as np

from vision.tracking.person_follower import GREY, head_of
from vision.tracks import LEFT_ELBOW, LEFT_INDEX, LEFT_PINKY, LEFT_SHOULDER, LEFT_WRIST, Body, Image

# In shoulder widths. Our own arm has more room, since it moves on from where it was.
RIVAL_ARM, OWN_ARM = 0.42, 0.5
FINGERS = 0.6
"""How far they reach past the knuckles, in lengths of the palm."""


def own_view(image: Image, own: Body, rival: Body) -> Image:
    """The player's side of the picture, less the rival's arms, plus their own where those reach across.

    Both bodies are from the frame before.
    """
    shown = np.ones(image.shape[:2], np.uint8)
    middle = max(int(own.centre[0] + rival.centre[0]) // 2, 0)
    shown[:, slice(middle, None) if own.centre[0] < rival.centre[0] else slice(middle)] = 0
    cv2.polylines(shown, _arms(rival), False, (0,), _pixels(RIVAL_ARM, rival))
    cv2.polylines(shown, [arm[1:] for arm in _arms(own)], False, (1,), _pixels(OWN_ARM, own))
    left, top, right, bottom = head_of(own)
    cv2.rectangle(shown, (left, top), (right, bottom), (1,), cv2.FILLED)
    return np.asarray(cv2.copyTo(image, shown, np.full_like(image, GREY)), np.uint8)


def _arms(body: Body) -> list[np.ndarray]:
    """Shoulder, elbow, wrist and fingertips."""
    arms = []
    for side in (0, 1):
        shoulder, elbow, wrist, pinky, index = (
            body.points[joint + side, :2]
            for joint in (LEFT_SHOULDER, LEFT_ELBOW, LEFT_WRIST, LEFT_PINKY, LEFT_INDEX)
        )
        knuckles = (pinky + index) / 2
        arms.append(np.array([shoulder, elbow, wrist, knuckles + FINGERS * (knuckles - wrist)], np.int32))
    return arms


def _pixels(shoulder_widths: float, body: Body) -> int:
    return max(int(shoulder_widths * body.scale), 1)
