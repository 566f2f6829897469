"""What is known of each figure in the picture: where it stands, and whether it moves as a player does."""

from dataclasses import dataclass
from math import exp, inf

import numpy as np

from vision.tracking.pose_networks import Pose
from vision.tracking.stillness import Snapshot
from vision.tracks import LEFT_WRIST, RIGHT_WRIST, Body, Image, Points

# Distances and sizes are in the person's shoulder widths.
FARTHEST_SWAY = 0.6
SIZES = (0.75, 1.35)
STIR, GESTURE = 0.12, 0.3
"""How far a wrist travels in someone who is no picture, and in a clap or a move."""
SETTLING_S = 1.5
PLAYING_S = 8.0
"""After a gesture. A bar of rest and an idle round, at the slowest tempo, are no longer."""
MOTIONLESS, AT_REST, PLAYING = 0.5, 1.5, 4.0
"""Weights on a figure's size, in its claim to the seat."""
_WRISTS = [LEFT_WRIST, RIGHT_WRIST]


@dataclass(frozen=True, slots=True, eq=False)
class RecentPosition:
    """Where someone has been of late. It follows slowly, so that a passer-by cannot lead it away."""

    centre: Points
    scale: float
    time: float

    def holds(self, body: Body) -> bool:
        near = np.linalg.norm(body.centre - self.centre) < FARTHEST_SWAY * self.scale
        return bool(near) and SIZES[0] < body.scale / self.scale < SIZES[1]

    def towards(self, body: Body, time: float) -> "RecentPosition":
        share = 1 - exp(-min(abs(time - self.time), 1.0) / SETTLING_S)
        centre = self.centre + share * (body.centre - self.centre)
        return RecentPosition(centre, self.scale + share * (body.scale - self.scale), time)


class Person:
    """Someone in one position. Whoever walks becomes a new one with every step, and so never settles."""

    def __init__(self, pose: Pose, image: Image, time: float, *, arrived: bool) -> None:
        """`arrived` is False for a figure that was there from the start, as a poster is."""
        self.pose = pose
        self.position = RecentPosition(pose.body.centre, pose.body.scale, time)
        self.since = time
        self.in_view = True
        self.has_moved = arrived
        self.bystander = False
        """Whether it has been seen beside the player."""
        self.snapshot: Snapshot | None = None
        """Of the frame that `pose` is from, once the tracker has settled on the body."""
        self._gestured_at = -inf
        self._rest_at(pose.body, image)

    def see(self, pose: Pose, image: Image, time: float) -> None:
        body = pose.body
        settled = self.in_view and abs(time - self.position.time) < 1
        self.snapshot = (
            Snapshot(image, [(np.add(body.centre, (0, 0.4 * body.scale)), 3.4 * body.scale)])
            if settled
            else None
        )
        self.pose, self.position, self.in_view = pose, self.position.towards(body, time), True
        distances = np.linalg.norm(_wrists(body) - self._resting, axis=1)
        # The tracker's guess at a poster's wrists jumps about, so the picture there must have changed too.
        moved = zip(distances, self._at_wrists, strict=True)
        travel = max((far for far, was in moved if far > STIR and not was.matches(image)), default=0.0)
        self.has_moved |= bool(travel)
        if travel > GESTURE:
            self._gestured_at = time
            self._rest_at(body, image)

    def is_playing(self, time: float) -> bool:
        return time - self._gestured_at < PLAYING_S

    def claim(self, time: float) -> float:
        weight = PLAYING if self.is_playing(time) else AT_REST if self.has_moved else MOTIONLESS
        return weight * self.pose.body.scale

    def _rest_at(self, body: Body, image: Image) -> None:
        self._resting = _wrists(body)
        # A wrist below the picture comes into it at the edge.
        wrists = body.points[_WRISTS, :2].clip(0, image.shape[1::-1])
        self._at_wrists = [Snapshot(image, [(wrist, 0.6 * body.scale)]) for wrist in wrists]


def _wrists(body: Body) -> Points:
    return (body.points[_WRISTS, :2] - body.centre) / body.scale
