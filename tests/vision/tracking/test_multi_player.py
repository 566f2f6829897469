"""Who is whose, through the real tracker."""

from contextlib import closing

import cv2
import numpy as np
import pytest

from tests.support.clips import DUEL, SOLO, held_move, picture_at
from tests.support.tracking import tracking_models
from vision.capture.frames import Frame
from vision.pipeline.presence import PresenceMonitor
from vision.tracking.hand_networks import LiteModel
from vision.tracking.messages import TrackerConfig, TrackRequest
from vision.tracking.multi_player import MultiPlayerTracker
from vision.tracking.process import TrackerProcess
from vision.tracks import NOSE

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


def test_two_players_keep_their_seats_when_the_camera_zooms_between_two_key_frames(two):
    image = held_move(DUEL, 1)
    before = two.show(image, 2 * STEP, hands=False)
    zoom = cv2.getRotationMatrix2D((MIDDLE, len(image) / 2), 0, 0.68)
    wide = cv2.warpAffine(image, zoom, image.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)
    for near, far in zip(before, two.show(wide, hands=False), strict=True):
        assert far.body and far.body.scale == pytest.approx(0.68 * near.body.scale, rel=0.15)


def test_whoever_moves_takes_the_seat_from_a_larger_poster_and_it_never_takes_it_back(one):
    poster = held_move(SOLO, 3)[:, 160:480]
    rounds = [far_off(picture_at(SOLO, at)[:, 160:480], 0.7) for at in (0, 0.3, 1.5, 2.4, 3.9, 6.3)]
    [first] = one.show(np.hstack([rounds[0], poster]))
    assert first.body.centre[0] > MIDDLE
    for image in rounds:
        [track] = one.show(np.hstack([image, poster]), hands=False)
    assert track.body.centre[0] < MIDDLE
    [rested] = one.show(np.hstack([rounds[-1], poster]), 12, hands=False)
    assert rested.body.centre[0] < MIDDLE
    [left] = one.show(np.hstack([empty(poster), poster]), 0.9, hands=False)
    assert left.body is None


def test_one_person_in_the_middle_has_one_seat_throughout(two):
    seen = [two.show(picture_at(SOLO, at), hands=False) for at in (0, 0.3, 0.9, 1.5, 3.9, 6.3, 8.7)]
    assert len({tuple(track.body is not None for track in tracks) for tracks in seen}) == 1
    assert sum(track.body is not None for track in seen[-1]) == 1


@pytest.mark.parametrize("quarter_turns", [1, 2, 3])
def test_a_camera_on_its_side_or_upside_down_is_turned_upright(one, quarter_turns):
    image = held_move(SOLO, 1)
    [track] = one.show(np.ascontiguousarray(np.rot90(image, quarter_turns)))
    assert track.size == image.shape[1::-1] and track.left and track.right
    assert track.body.points[NOSE, 1] < track.body.centre[1]


def test_what_has_not_moved_is_not_tracked_again_and_what_has_is(monkeypatch):
    tracker, runs, run = MultiPlayerTracker(TrackerConfig(tracking_models())), [], LiteModel.run
    monkeypatch.setattr(LiteModel, "run", lambda *arguments: runs.append(1) or run(*arguments))
    image, grain = held_move(SOLO, 1), np.random.default_rng(0)

    def track(image, time):
        runs.clear()
        noisy = cv2.add(image, grain.normal(0, 3, image.shape).astype(np.int16), dtype=cv2.CV_8U)
        return tracker.track(TrackRequest(Frame(noisy, time)))[0]

    *_, before, held = (track(image, time) for time in (0, 0.1, 0.2, 0.3))
    assert not runs and held.left is before.left
    finger = image.copy()
    cv2.circle(finger, held.left.points[8, :2].astype(int).tolist(), 6, (40, 40, 40), cv2.FILLED)
    assert track(finger, 0.4).left is not held.left
