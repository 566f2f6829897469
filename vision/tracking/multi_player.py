"""Everyone who plays at one camera: a tracker and a thread each, and a share of the picture."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import TypeVar

from vision.capture.frames import turned
from vision.tracking.hand_assignment import share_hands
from vision.tracking.light import is_poorly_lit
from vision.tracking.masking import own_view
from vision.tracking.mediapipe_backend import PlayerTracker
from vision.tracking.messages import TrackerConfig, TrackRequest
from vision.tracking.orientation import Orientation
from vision.tracking.person_follower import PersonFollower, head_of, same_face
from vision.tracking.stillness import CameraMotion, Snapshot
from vision.tracking.wrists import Hands, assign_hands
from vision.tracks import KNUCKLES, LEFT_INDEX, NOSE, Body, Hand, Image, PixelBox, Points, Track

Result = TypeVar("Result")

SMALLEST_NEWCOMER = {1: 0.4, 2: 0.8}
"""By the number of players. Alone, a player may step far back, and an empty seat harms nobody else."""
SMALLEST_RIVAL = 0.45
"""A figure this much smaller than the other player is far behind, or a face that the model saw in a hand."""
HAND_SQUARE = 1.0
ELBOW_ROOM = 1.5
"""Both in shoulder widths."""
POSE_SLACK = 2.0
"""Where the hands are tracked too, they show small movements better than a fresh pose would."""
_THREADS = ThreadPoolExecutor(2)


class MultiPlayerTracker:
    def __init__(self, setup: TrackerConfig) -> None:
        self._still = setup.still
        self._players = range(setup.players)
        self._trackers = [PlayerTracker(setup.models, still=setup.still) for _ in self._players]
        self._size = (0, 0)
        self._seats: list[PersonFollower] = []
        self._camera = CameraMotion()
        self._orientation = Orientation(self._trackers[0].poses)
        self._hands: list[tuple[Snapshot, list[Hand]] | None] = []

    @property
    def quarter_turns(self) -> int:
        return self._orientation.quarter_turns

    def track(self, request: TrackRequest) -> tuple[Track, ...]:
        image, time = turned(request.frame.image, self.quarter_turns), request.frame.time
        poor_light = request.hands and is_poorly_lit(image)
        if self._still:
            return (replace(self._trackers[0].track(image, time), poor_light=poor_light),)
        self._fit_to(image)
        self._follow(image, request)
        if self._orientation.corrects(image, time, self._bodies):
            image, self._size = turned(request.frame.image, self.quarter_turns), (0, 0)
            self._fit_to(image)
            self._follow(image, request)
        bodies = self._bodies
        hands = (
            self._hands_in(image, bodies, request.glance) if request.hands else [(None, None)] * len(bodies)
        )
        return tuple(
            Track(time, self._size, body, *pair, hands_sought=request.hands, poor_light=poor_light)
            for body, pair in zip(bodies, hands, strict=True)
        )

    @property
    def _bodies(self) -> list[Body | None]:
        return [seat.body for seat in self._seats]

    def _fit_to(self, image: Image) -> None:
        """A camera may come back with another size, in which the places that we knew mean nothing."""
        size = image.shape[1], image.shape[0]
        if size == self._size:
            return
        self._size, self._hands = size, [None for _ in self._players]
        smallest = SMALLEST_NEWCOMER[len(self._players)]
        self._seats = [
            PersonFollower(tracker.poses, smallest_newcomer=smallest) for tracker in self._trackers
        ]

    def _follow(self, image: Image, request: TrackRequest) -> None:
        time, survey, slack = request.frame.time, request.survey, POSE_SLACK if request.hands else 1.0
        before, reframed = self._bodies, self._camera.has_moved(image)
        hidden = [self._hidden_from(player) for player in self._players]
        self._for_each(
            lambda n: self._seats[n].follow(
                _view(image, n, before), time, hidden[n], survey=survey, reframed=reframed, slack=slack
            )
        )
        left, right, *_ = *self._bodies, None
        if left and right and min(left.scale, right.scale) < SMALLEST_RIVAL * max(left.scale, right.scale):
            self._seats[left.scale > right.scale].give_up()
        elif left and right and same_face(left, right.points[NOSE]):
            # One person in the middle keeps the seat that they had, or takes that of their side.
            had = [body is not None for body in before]
            kept = had.index(True) if sum(had) == 1 else int(left.centre[0] + right.centre[0] > self._size[0])
            self._seats[1 - kept].give_up()

    def _for_each(self, work: Callable[[int], Result]) -> tuple[Result, ...]:
        return tuple(_THREADS.map(work, self._players))

    def _hidden_from(self, player: int) -> list[PixelBox]:
        """The other's head and far side, where this player's head cannot be."""
        if len(self._players) == 1:
            return []
        width, height = self._size
        rival = self._seats[1 - player].body
        if rival is None:
            edge, head = self._far_edge_when_alone(player), []
        else:
            edge, head = int(rival.centre[0]), [head_of(rival)]
        return [(edge, 0, width, height) if player == 0 else (0, 0, edge, height), *head]

    def _far_edge_when_alone(self, player: int) -> int:
        """Someone who stands on the middle is seen whole. Once they have crossed it, they change seats."""
        middle, body, outward = self._middle(), self._seats[player].body, 1 - 2 * player
        if body is None or outward * (body.centre[0] - middle) > body.scale:
            return middle
        return int(outward * max(outward * middle, outward * body.centre[0] + ELBOW_ROOM * body.scale))

    def _middle(self) -> int:
        """Between the two places, so that one who is left alone does not slip into the other's seat."""
        left, right = (seat.place for seat in self._seats)
        width = self._size[0]
        if left is None or right is None:
            return width // 2
        return int(min(max((left.centre[0] + right.centre[0]) / 2, 0.35 * width), 0.65 * width))

    def _hands_in(self, image: Image, bodies: Sequence[Body | None], glance: bool) -> list[Hands]:
        if len(bodies) == 1 and bodies[0] is None:  # Someone so near that only their hands show.
            return [self._trackers[0].find_hands(image, None, glance=glance)]

        def near(player: int) -> list[Hand]:
            body, last = bodies[player], self._hands[player]
            if body is None:
                return []
            if last and not glance and last[0].matches(image):
                return last[1]
            rivals = [other for other in bodies if other and other is not body]
            hands = self._trackers[player].hands_near(image, body, rivals, glance=glance)
            self._hands[player] = None if glance else (Snapshot(image, _hand_squares(body, hands)), hands)
            return hands

        return list(map(assign_hands, share_hands(self._for_each(near), bodies), bodies))


def _hand_squares(body: Body, hands: Sequence[Hand]) -> list[tuple[Points, float]]:
    """With a hand missing, also wherever it could come into view."""
    squares = [(hand.points[KNUCKLES, :2].mean(axis=0), HAND_SQUARE * body.scale) for hand in hands]
    if len(hands) < 2:
        squares += [(body.points[LEFT_INDEX + side, :2], HAND_SQUARE * body.scale) for side in (0, 1)]
        squares.append((body.centre, 4 * body.scale))
    return squares


def _view(image: Image, player: int, bodies: Sequence[Body | None]) -> Image:
    own, rival = bodies[player], bodies[1 - player] if len(bodies) > 1 else None
    return own_view(image, own, rival) if own and rival else image
