"""One player's MediaPipe models: the pose finds the arms, and the hands are sought near its wrists."""

from collections.abc import Sequence

import cv2
import numpy as np

from models.tracking import TrackingModels
from vision.tracking.hand_networks import HandNetworks, Region
from vision.tracking.hand_search import HandSearch
from vision.tracking.pose_networks import PoseNetworks
from vision.tracking.wrists import Hands, assign_hands
from vision.tracks import LEFT_WRIST, RIGHT_WRIST, Body, Hand, Image, Track


class PlayerTracker:
    def __init__(self, models: TrackingModels, *, still: bool = False) -> None:
        self._still = still
        self.poses = PoseNetworks(models.pose)
        self._region: Region | None = None
        self._hands = HandSearch(HandNetworks(models.hands), still=still)

    def track(self, image: Image, time: float, *, glance: bool = False) -> Track:
        """A move's first key frame is tracked as a `glance`."""
        body = self.find_body(image)
        return Track(
            time, (image.shape[1], image.shape[0]), body, *self.find_hands(image, body, glance=glance)
        )

    def find_body(self, image: Image) -> Body | None:
        """Whoever was there in the last frame, or else the surest face. `PersonFollower` chooses better."""
        pose = self.poses.pose_in(image, self._region) if self._region else None
        if pose is None and (people := self.poses.people_in(image)):
            pose = self.poses.pose_in(image, people[0].region)
        self._region = pose.region if pose and not self._still else None
        return pose.body if pose else None

    def find_hands(self, image: Image, body: Body | None, *, glance: bool = False) -> Hands:
        return assign_hands(self.hands_near(image, body, glance=glance), body, anywhere=self._still)

    def hands_near(
        self, image: Image, body: Body | None, rivals: Sequence[Body] = (), *, glance: bool = False
    ) -> list[Hand]:
        """Whosever they are. `rivals` are the other players in the picture."""
        picture = _without_rival_hands(image, body, rivals) if body else image
        return self._hands.hands_in(picture, body, glance=glance)

    def forget_hands(self) -> None:
        """After a cut, when the hands are not where they were."""
        self._hands.forget()

    def forget_person(self) -> None:
        """After a cut to someone else."""
        self._region = None
        self._hands.forget()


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
