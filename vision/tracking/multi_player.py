"""Everyone who plays at one camera: a tracker and a thread each, and a share of the picture."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from models.tracking import TrackingModels
from vision.tracking.hand_assignment import share_hands
from vision.tracking.masking import own_view
from vision.tracking.mediapipe_backend import PlayerTracker
from vision.tracking.messages import TrackerConfig, TrackRequest
from vision.tracking.person_follower import PersonFollower, head_of
from vision.tracking.wrists import Hands, assign_hands
from vision.tracks import Body, Hand, Image, PixelBox, Track

Result = TypeVar("Result")

SMALLEST_NEWCOMER = {1: 0.4, 2: 0.8}
"""By the number of players. Alone, a player may step far back, and an empty seat harms nobody else."""


class MultiPlayerTracker:
    def __init__(self, setup: TrackerConfig) -> None:
        self._still = setup.still
        self._players = range(setup.players)
        self._threads = ThreadPoolExecutor(setup.players)
        self._trackers = [
            PlayerTracker(setup.models, still=setup.still, lite=setup.lite) for _ in self._players
        ]
        self._size = (0, 0)
        self._seats: list[PersonFollower] = []

    def track(self, request: TrackRequest) -> tuple[Track, ...]:
        image, time = request.frame.image, request.frame.time
        if self._still:
            return (self._trackers[0].track(image, time),)
        resized = self._fit_to((image.shape[1], image.shape[0]))
        if request.body or resized:
            before = [seat.body for seat in self._seats]
            hidden = [self._hidden_from(player) for player in self._players]
            self._for_each(
                lambda n: self._seats[n].follow(
                    _view(image, n, before), time, hidden[n], survey=request.survey
                )
            )
        bodies = [seat.body for seat in self._seats]
        hands = self._hands_in(image, bodies) if request.hands else [(None, None)] * len(bodies)
        return tuple(
            Track(time, self._size, body, *pair, hands_sought=request.hands, body_sought=request.body)
            for body, pair in zip(bodies, hands, strict=True)
        )

    def lighten(self, models: TrackingModels) -> None:
        self._for_each(lambda player: self._trackers[player].lighten(models))

    def _fit_to(self, size: tuple[int, int]) -> bool:
        """A camera may come back with another size, in which the places that we knew mean nothing."""
        if size == self._size:
            return False
        self._size = size
        smallest = SMALLEST_NEWCOMER[len(self._players)]
        self._seats = [
            PersonFollower(tracker.find_body, smallest_newcomer=smallest) for tracker in self._trackers
        ]
        return True

    def _for_each(self, work: Callable[[int], Result]) -> tuple[Result, ...]:
        return tuple(self._threads.map(work, self._players))

    def _hidden_from(self, player: int) -> list[PixelBox]:
        """The other's head and far side, where this player's head cannot be."""
        if len(self._players) == 1:
            return []
        width, height = self._size
        rival = self._seats[1 - player].body
        if rival is None:
            edge, head = self._middle(), []
        else:
            edge, head = int(rival.centre[0]), [head_of(rival)]
        return [(edge, 0, width, height) if player == 0 else (0, 0, edge, height), *head]

    def _middle(self) -> int:
        """Between the two places, so that one who is left alone does not slip into the other's seat."""
        left, right = (seat.place for seat in self._seats)
        width = self._size[0]
        if left is None or right is None:
            return width // 2
        return int(min(max((left.centre[0] + right.centre[0]) / 2, 0.35 * width), 0.65 * width))

    def _hands_in(self, image: Image, bodies: Sequence[Body | None]) -> list[Hands]:
        if len(bodies) == 1 and bodies[0] is None:  # Someone so near that only their hands show.
            return [self._trackers[0].find_hands(image, None)]

        def near(player: int) -> list[Hand]:
            body = bodies[player]
            rivals = [other for other in bodies if other and other is not body]
            return self._trackers[player].hands_near(image, body, rivals) if body else []

        return list(map(assign_hands, share_hands(self._for_each(near), bodies), bodies))


def _view(image: Image, player: int, bodies: Sequence[Body | None]) -> Image:
    own, rival = bodies[player], bodies[1 - player] if len(bodies) > 1 else None
    return own_view(image, own, rival) if own and rival else image
