"""Who is whose, through the real tracker."""

from contextlib import closing

import cv2
import numpy as np
import pytest

from tests.support.clips import DUEL, SOLO, held_move
from tests.support.tracking import tracking_models
from vision.capture.frames import Frame
from vision.pipeline.presence import PresenceMonitor
from vision.tracking.messages import TrackerConfig, TrackRequest
from vision.tracking.process import TrackerProcess

STEP = 0.3
MIDDLE = 320


class Room:
    def __init__(self, players):
        self.seating = PresenceMonitor(players)
        self._process = TrackerProcess()
        self._process.set_up(TrackerConfig(tracking_models(), players))
        self._time = 0.0

    def show(self, image, seconds=STEP, **options):
        for _ in range(round(seconds / STEP)):
            self._time += STEP
            tracks = self._process.track(TrackRequest(Frame(image, self._time), **options)).tracks
            self.seating.see(image, tracks)
        return tracks

    def close(self):
        self._process.close()


@pytest.fixture
def two():
    with closing(Room(2)) as room:
        yield room


@pytest.fixture
def one():
    with closing(Room(1)) as room:
        yield room


def halves():
    image = held_move(DUEL, 1)
    return image[:, :MIDDLE], image[:, MIDDLE:]


def empty(like):
    return np.full_like(like, 150)


def far_off(image, share):
    small = cv2.resize(image, None, fx=share, fy=share, interpolation=cv2.INTER_AREA)
    result, left = empty(image), (image.shape[1] - small.shape[1]) // 2
    result[60 : 60 + len(small), left : left + small.shape[1]] = small
    return result


def test_each_player_has_their_own_body_and_hands(two):
    for side, track in zip((-1, 1), two.show(held_move(DUEL, 1), 2 * STEP), strict=True):
        places = [track.body.centre[0], track.left.points[0, 0], track.right.points[0, 0]]
        assert np.sign(np.subtract(places, MIDDLE)).tolist() == [side] * 3
        assert track.right.points[0, 0] < track.left.points[0, 0]


def test_a_player_who_leaves_is_missed_and_nobody_else_takes_the_seat(two):
    left, right = halves()
    two.show(np.hstack([left, right]))
    gone, stayed = two.show(np.hstack([empty(left), right]), 0.6)
    assert (gone.body, gone.left, gone.right) == (None, None, None)
    assert stayed.body.centre[0] > MIDDLE
    assert two.seating.present(0)

    passing, _ = two.show(np.hstack([far_off(right, 0.6), right]), 1.2, hands=False)
    assert passing.body is None
    assert [two.seating.present(player) for player in (0, 1)] == [False, True]

    two.show(np.hstack([left, right]))
    assert two.seating.present(0)


def test_changing_sides_is_noticed_and_so_is_changing_back(two):
    left, right = halves()
    two.show(np.hstack([left, right]), 0.6, hands=False)
    two.show(np.hstack([right, left]), 2.1, hands=False)
    assert two.seating.swapped
    two.show(np.hstack([left, right]), 2.1, hands=False)
    assert not two.seating.swapped


def test_a_player_is_preferred_to_someone_behind_who_was_there_first(one):
    player = held_move(SOLO, 3)[:, 160:480]
    bystander = far_off(halves()[1], 0.8)
    [first] = one.show(np.hstack([bystander, empty(player)]), 0.6)
    assert first.body.centre[0] < MIDDLE
    one.show(np.hstack([bystander, player]), survey=True)
    [then] = one.show(np.hstack([bystander, player]), 0.6)
    assert then.body.centre[0] > MIDDLE


def test_a_driver_may_pan_zoom_and_change_the_size_of_the_picture(one):
    image = held_move(SOLO, 1)
    [before] = one.show(image)
    [panned] = one.show(np.roll(image, -110, axis=1), 0.6)
    assert panned.body.centre[0] == pytest.approx(before.body.centre[0] - 110, abs=15)
    [smaller] = one.show(cv2.resize(image, (320, 240)), 0.6)
    assert smaller.body.centre[0] == pytest.approx(before.body.centre[0] / 2, abs=8)
    assert all(track.left and track.right for track in (panned, smaller))
