"""What the tracker saw of one player in one frame: landmarks, never pictures."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.floating[Any]]
Image = NDArray[np.uint8]
"""Height × width × BGR, as the camera delivers it: not mirrored."""
PixelBox = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels."""

# MediaPipe's pose landmarks. Left and right are the player's own. We keep the 25 down to the hips.
NOSE, LEFT_EAR, RIGHT_EAR = 0, 7, 8
LEFT_SHOULDER, RIGHT_SHOULDER, LEFT_ELBOW, RIGHT_ELBOW, LEFT_WRIST, RIGHT_WRIST = range(11, 17)
LEFT_PINKY, RIGHT_PINKY, LEFT_INDEX, RIGHT_INDEX, LEFT_THUMB, RIGHT_THUMB = range(17, 23)
BODY_POINTS = 25
HAND_POINTS = 21
KNUCKLES = [5, 9, 13, 17]
LONGEST_PALM = 0.6
"""In shoulder widths. Beside a larger hand, the body is probably the pose model's invention."""


@dataclass(frozen=True, slots=True, eq=False)
class Hand:
    points: Points
    """21 × (x, y, z) in pixels of the whole frame; z is depth from the wrist, away from the camera."""
    world: Points
    """21 × (x, y, z) in metres from the middle of the hand."""
    rightness: float
    """The tracker's belief, from 0 to 1, that this is a right hand."""
    presence: float = 1.0
    """The tracker's belief, from 0 to 1, that there is a hand here at all. A half-hidden one scores low."""


@dataclass(frozen=True, eq=False)
class Body:
    points: Points
    """25 × (x, y, z) in pixels of the whole frame. Points outside the frame are the tracker's guesses."""
    visibility: Points
    """25 values from 0 to 1."""

    @cached_property
    def centre(self) -> Points:
        """The point between the shoulders."""
        return (self.points[LEFT_SHOULDER, :2] + self.points[RIGHT_SHOULDER, :2]) / 2

    @cached_property
    def scale(self) -> float:
        return float(shoulder_scale(self.points))


def palm_length_of(hands: Points, least: float = 1.0) -> Points:
    return np.maximum(
        np.linalg.norm(hands[..., KNUCKLES, :] - hands[..., :1, :], axis=-1).mean(axis=-1), least
    )


def shoulder_scale(bodies: Points) -> Points:
    """The shoulders' width in pixels. The neck's length stands in when the player turns side-on."""
    left, right, left_ear, right_ear = (
        bodies[..., point, :2] for point in (LEFT_SHOULDER, RIGHT_SHOULDER, LEFT_EAR, RIGHT_EAR)
    )
    neck = np.linalg.norm(left_ear + right_ear - left - right, axis=-1) / 2
    return np.maximum(np.linalg.norm(left - right, axis=-1), np.maximum(1.6 * neck, 1))


@dataclass(frozen=True, slots=True, eq=False)
class Track:
    time: float
    """Capture time in seconds."""
    size: tuple[int, int]
    """Width and height of the whole frame."""
    body: Body | None
    left: Hand | None = None
    right: Hand | None = None
    hands_sought: bool = True
    """False if hands were not looked for, so that their absence is no evidence."""
    body_sought: bool = True
    """False if `body` is carried over from an earlier frame."""
    poor_light: bool = False
    """The picture was dark, or lit in many colours. Only a frame in which hands are sought is judged."""
