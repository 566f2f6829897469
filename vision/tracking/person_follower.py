"""Keeps one seat on its own player: whoever moves and claps, rather than a larger poster or an onlooker."""

from collections.abc import Sequence
from math import inf

import numpy as np

from vision.tracking.hand_networks import Region
from vision.tracking.people import SETTLING_S, Person, RecentPosition
from vision.tracking.pose_networks import Pose, PoseNetworks
from vision.tracks import NOSE, Body, Image, PixelBox, Points

GREY = 128
HOLDERS_ADVANTAGE = 1.3
CHALLENGE_S = 0.25
"""Someone must have stood in one place for this long to take a seat that is held."""
SEARCH_INTERVAL_S = 1.0
"""Between searches for new faces, while the player does not play."""
GLANCE_INTERVAL_S = 0.4
"""Between looks at a larger figure, while the player does."""
SAME_FACE = 0.45
"""In shoulder widths."""
MOST_FACES, MOST_REMEMBERED = 3, 8


class PersonFollower:
    def __init__(self, networks: PoseNetworks, *, smallest_newcomer: float) -> None:
        """Someone under `smallest_newcomer` times the player's size is taken to be passing behind."""
        self._networks = networks
        self._smallest_newcomer = smallest_newcomer
        self._player: Person | None = None
        self._people: list[Person] = []
        self._searched_at = self._glanced_at = -inf
        self._reframed, self._slack = False, 1.0
        self._hidden: Sequence[PixelBox] = ()

    @property
    def body(self) -> Body | None:
        return self._player.pose.body if self._player and self._player.in_view else None

    @property
    def place(self) -> RecentPosition | None:
        return self._player.position if self._player else None

    def follow(
        self,
        image: Image,
        time: float,
        hidden: Sequence[PixelBox],
        *,
        survey: bool,
        reframed: bool,
        slack: float,
    ) -> None:
        """`hidden` are the parts of the picture in which this player cannot be.

        If the camera has `reframed` the picture, people have changed place and size without walking. A pose
        is kept while the picture changes less than `slack` times what would show a finger's movement.
        """
        self._reframed, self._slack = reframed, slack
        image, self._hidden, player = _painted_over(image, hidden), hidden, self._player
        strayed = self._look_at(player, image, time) if player and player.in_view else None
        playing = player is not None and player.in_view and player.is_playing(time)
        search = (
            survey or self.body is None or (not playing and time - self._searched_at >= SEARCH_INTERVAL_S)
        )
        glance = time - self._glanced_at >= GLANCE_INTERVAL_S
        for other in self._people:
            larger = player is not None and other.position.scale > player.position.scale
            if other.in_view and other is not player and (search or not playing or (glance and larger)):
                self._glanced_at = time
                self._look_at(other, image, time)
        if search:
            self._search(image, time, strayed)
        self._choose(time)

    def give_up(self) -> None:
        """The person belongs to another seat."""
        self._people = [person for person in self._people if person is not self._player]
        self._player = None

    def _look_at(self, person: Person, image: Image, time: float) -> Pose | None:
        """Answers with a pose that was found, but is no longer in the person's position."""
        if person.snapshot and person.snapshot.matches(image, self._slack):
            return None
        pose = self._pose_in(image, person.pose.region)
        if pose and self._reframed and not person.position.holds(pose.body):
            pose = self._pose_in(image, pose.region) or pose  # The first was cut to the old size.
            person.position = RecentPosition(pose.body.centre, pose.body.scale, time)
        if pose and person.position.holds(pose.body):
            person.see(pose, image, time)
            return None
        person.in_view = False
        return pose

    def _pose_in(self, image: Image, region: Region) -> Pose | None:
        pose = self._networks.pose_in(image, region)
        return None if pose and any(_inside(pose.body.points[NOSE], box) for box in self._hidden) else pose

    def _search(self, image: Image, time: float, strayed: Pose | None) -> None:
        first = self._searched_at == -inf
        self._searched_at = time
        for face in self._networks.people_in(image)[:MOST_FACES]:
            if not self._is_known(face.face) and (pose := self._pose_in(image, face.region)):
                self._note(pose, image, time, arrived=not first)
        if strayed:  # The detector misses a face that the hands cover.
            self._note(strayed, image, time, arrived=True)

    def _is_known(self, face: Points) -> bool:
        return any(same_face(person.pose.body, face) for person in self._people if person.in_view)

    def _note(self, pose: Pose, image: Image, time: float, *, arrived: bool) -> None:
        if self._is_known(pose.body.points[NOSE]):
            return
        missing = (each for each in (self._player, *self._people) if each and not each.in_view)
        if back := next((each for each in missing if each.position.holds(pose.body)), None):
            back.since = back.since if back is self._player else time
            back.see(pose, image, time)
            return
        self._people.sort(key=lambda person: (person is self._player, person.in_view, person.position.time))
        self._people = [*self._people[1 - MOST_REMEMBERED :], Person(pose, image, time, arrived=arrived)]

    def _choose(self, time: float) -> None:
        player = self._player

        def claim(person: Person) -> float:
            return person.claim(time) * (HOLDERS_ADVANTAGE if person is player else 1)

        in_view = [person for person in self._people if person.in_view]
        self._player = max((each for each in in_view if self._may_sit(each, time)), key=claim, default=player)
        if self.body:
            for person in in_view:
                person.bystander = person is not self._player

    def _may_sit(self, person: Person, time: float) -> bool:
        player, stayed_s = self._player, time - person.since
        if player is None or person is player:
            return True
        if player.in_view:
            return stayed_s >= CHALLENGE_S
        if person.bystander and not person.is_playing(time):
            return False
        return (
            person.position.scale >= self._smallest_newcomer * player.position.scale or stayed_s >= SETTLING_S
        )


def same_face(body: Body, face: Points) -> bool:
    return bool(np.linalg.norm(body.points[NOSE, :2] - face[:2]) < SAME_FACE * body.scale)


def head_of(body: Body) -> PixelBox:
    face = body.points[:9, :2]
    margin = 0.18 * body.scale
    left, top = face.min(axis=0) - (margin, 2 * margin)
    right, bottom = face.max(axis=0) + np.array((margin, 1.5 * margin))
    return int(left), int(top), int(right), int(bottom)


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
