"""Which frames are tracked: the key frames by their times alone, and others in the time that is left."""

import numpy as np
import pytest

from tests.support.learning import figure
from vision.capture.frames import Frame
from vision.pipeline.key_frames import MovePlan
from vision.pipeline.schedule import WatchSchedule
from vision.window import hold_times, key_times, window_span

BEAT_TIME = 10.0


def planned(times, beat_length=0.6, first=False, start=0.0):
    move, requests = MovePlan(start + BEAT_TIME, beat_length, first=first), []
    for before, time in zip(start + times, start + times[1:], strict=False):
        while move.wants(time, time - before):
            move.take(Frame(None, time), time - before)
        while move.waiting:
            requests.append(move.waiting[0])
            move.note((figure(time),))
    return move, requests


@pytest.mark.parametrize("rate", [10, 15, 30, 60])
@pytest.mark.parametrize("bpm", [60, 100, 160])
def test_every_moment_gets_its_nearest_frame_wherever_the_clock_stood(rate, bpm):
    times, beat_length = np.arange(0, 12, 1 / rate), 60 / bpm
    move, requests = planned(times, beat_length)
    taken = [track.time for track in move.window(0).tracks]
    assert taken == pytest.approx(key_times(beat_length), abs=1 / rate)
    assert taken[-1] <= window_span(beat_length)[1]
    assert [request.glance for request in requests] == [True, False, False]
    held = [request.frame.time - BEAT_TIME for request in move.held]
    assert held[-1] == pytest.approx(hold_times(beat_length)[-1], abs=1 / rate)
    assert [
        track.time for track in planned(times, beat_length, start=98765.4321)[0].window(0).tracks
    ] == taken


def test_an_uneven_camera_loses_no_key_frame():
    random = np.random.default_rng(0)
    for _ in range(100):
        times = np.arange(9, 11, 1 / 30) + random.uniform(0, 1 / 30) + random.uniform(-0.008, 0.008, 60)
        assert len(planned(times)[0].window(0).tracks) == 3


def test_a_frame_that_comes_after_a_stall_is_not_part_of_the_move():
    move, _ = planned(np.array([9.85, 9.9, 11.5]))
    assert len(move.window(0).tracks) == 1 and not move.held


def test_the_first_move_meets_the_player_in_their_claps():
    move, requests = planned(np.arange(0, 12, 1 / 30), first=True)
    assert [(each.afresh, each.hands) for each in requests[:3]] == [
        (True, False),
        (False, False),
        (False, True),
    ]
    assert len(move.window(0).tracks) == 3


def watched(cost, beat=True, **mode):
    """The requests of one bar."""
    schedule, move, requests = WatchSchedule(), MovePlan(BEAT_TIME, 0.6, first=False), []
    vars(schedule).update(mode, cost=cost)
    for time in np.arange(BEAT_TIME - 1.5, BEAT_TIME + 0.89, 1 / 30):
        if move.wants(time, 1 / 30):
            move.take(Frame(None, time), 1 / 30)
        elif request := schedule.request(Frame(None, time), [move] if beat else [], time):
            requests.append(request)
    return requests


def test_clap_poses_are_capped_and_give_way_on_a_slow_machine():
    quick, slow = watched(0.005), watched(0.15)
    assert not any(request.hands for request in quick)
    assert sum(request.frame.time < BEAT_TIME for request in quick) == 12
    assert 0 < len(slow) <= len(quick) / 2
    assert all(
        each.frame.time + 0.15 <= BEAT_TIME - 0.1 or each.frame.time > BEAT_TIME + 0.33 for each in slow
    )


def test_practice_follows_the_arms_into_the_move():
    times = [request.frame.time - BEAT_TIME for request in watched(0.02, free_running=True)]
    assert sum(-0.3 < time < 0.3 for time in times) >= 6


def test_with_no_beat_the_hands_are_watched_and_the_room_is_surveyed():
    requests = watched(0.02, beat=False)
    assert all(request.hands for request in requests) and sum(request.survey for request in requests) == 1


def test_timing_claps_gets_every_frame_for_the_pose():
    requests = watched(0.02, beat=False, arms_only=True)
    assert len(requests) >= 65 and not any(request.hands for request in requests)
