"""Keeps one seat's pose tracker on its own player, whoever else is in the picture.

MediaPipe follows one person by their place in the picture, so other people are painted over rather than
cropped away: the picture, and with it that place, stays the same.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import exp

import numpy as np

from vision.tracks import NOSE, Body, Image, PixelBox, Points

FindBody = Callable[[Image], Body | None]

GREY = 128
BLANK = np.full((64, 64, 3), GREY, np.uint8)
"""Shown to the tracker, it makes it let go of the person that it follows."""

# Distances and sizes are in the player's shoulder widths.
FARTHEST_SWAY = 0.6
SIZES = (0.75, 1.35)
CLEARLY_NEARER = 1.3
SETTLING_SECONDS = 1.5
"""How long a far-off stranger must stand still to take an empty seat, and how fast a position follows."""
SURVEY_INTERVAL = 0.5


@dataclass(frozen=True, slots=True, eq=False)
class RecentPosition:
    """Where a player has been of late. It follows slowly, so that a passer-by cannot lead it away."""

    centre: Points
    scale: float
    time: float

    @classmethod
    def of(cls, body: Body, time: float) -> "RecentPosition":
        return cls(body.centre, body.scale, time)

    def holds(self, body: Body) -> bool:
        near = np.linalg.norm(body.centre - self.centre) < FARTHEST_SWAY * self.scale
        return bool(near) and SIZES[0] < body.scale / self.scale < SIZES[1]

    def towards(self, body: Body, time: float) -> "RecentPosition":
        share = 1 - exp(-min(abs(time - self.time), 1.0) / SETTLING_SECONDS)
        centre = self.centre + share * (body.centre - self.centre)
        return RecentPosition(centre, self.scale + share * (body.scale - self.scale), time)


class PersonFollower:
    def __init__(self, find_body: FindBody, *, smallest_newcomer: float) -> None:
        """Someone under `smallest_newcomer` times the player's size is taken to be passing behind."""
        self.body: Body | None = None
        self.place: RecentPosition | None = None
        self._find_body = find_body
        self._smallest_newcomer = smallest_newcomer
        self._stranger: RecentPosition | None = None
        self._surveyed = -np.inf

    def follow(self, image: Image, time: float, hidden: Sequence[PixelBox], *, survey: bool = False) -> None:
        """`hidden` are the parts of the picture in which this player cannot be."""
        body = self._find(image, hidden)
        if body is None and self.body is not None:  # Having let go, the tracker searches the next frame.
            body = self._find(image, hidden)
        if body is not None and (survey or not self._is_player(body)):
            body = self._likeliest(body, image, time, hidden)
        self.body = self._admit(body, time) if body else None

    def _is_player(self, body: Body) -> bool:
        return self.place is not None and self.place.holds(body)

    def _find(self, image: Image, hidden: Sequence[PixelBox]) -> Body | None:
        body = self._find_body(_painted_over(image, hidden))
        if body is not None and any(_inside(body.points[NOSE], box) for box in hidden):
            self._find_body(BLANK)
            return None
        return body

    def _likeliest(self, first: Body, image: Image, time: float, hidden: Sequence[PixelBox]) -> Body | None:
        """Looks for a second person, and leaves the tracker on the one who is likelier to be the player."""
        if self.body is None and time - self._surveyed < SURVEY_INTERVAL:
            return first
        self._surveyed = time
        self._find_body(BLANK)
        second = self._find(image, [*hidden, _column_of(first, image)])
        if second is None:
            return self._find(image, hidden) or first
        if self._claim(second) > self._claim(first):
            return second
        self._find_body(BLANK)
        return self._find(image, [*hidden, head_of(second)]) or first

    def _claim(self, body: Body) -> float:
        return body.scale * (CLEARLY_NEARER if self._is_player(body) else 1)

    def _admit(self, body: Body, time: float) -> Body | None:
        if self.place is not None and self.place.holds(body):
            self.place = self.place.towards(body, time)
        elif self._may_take_seat(body, time):
            self.place = RecentPosition.of(body, time)
        else:
            return None
        self._stranger = None
        return body

    def _may_take_seat(self, body: Body, time: float) -> bool:
        if self.place is None or body.scale >= self._smallest_newcomer * self.place.scale:
            return True
        if self._stranger is None or not self._stranger.holds(body):
            self._stranger = RecentPosition.of(body, time)
        return time - self._stranger.time >= SETTLING_SECONDS


def head_of(body: Body) -> PixelBox:
    face = body.points[:9, :2]
    margin = 0.18 * body.scale
    left, top = face.min(axis=0) - (margin, 2 * margin)
    right, bottom = face.max(axis=0) + np.array((margin, 1.5 * margin))
    return int(left), int(top), int(right), int(bottom)


def _column_of(body: Body, image: Image) -> PixelBox:
    middle, reach = body.centre[0], 0.7 * body.scale
    return int(middle - reach), 0, int(middle + reach), image.shape[0]


def _inside(point: Points, box: PixelBox) -> bool:
    return bool(box[0] <= point[0] < box[2] and box[1] <= point[1] < box[3])


def _painted_over(image: Image, boxes: Sequence[PixelBox]) -> Image:
    if not boxes:
        return image
    painted = image.copy()
    for box in boxes:
        left, top, right, bottom = (max(edge, 0) for edge in box)
        painted[top:bottom, left:right] = GREY
    return painted
