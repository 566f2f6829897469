"""The schedule against a pretend tracker, whose speed the tests set."""

from itertools import count

import numpy as np
import pytest

from vision.capture.frames import Frame
from vision.pipeline.schedule import FEWEST_KEY_FRAMES, HANDS_SHARE, FrameScheduler, KeyFramePlan
from vision.window import key_times

BEAT_TIME = 10.0
PICTURE = np.zeros((1, 1, 3), np.uint8)


def run(cost, *, rate=30, beat_length=0.6, beat=True, arms_only=False):
    """The jobs from 4 seconds before the beat to 2 after, each with the time at which it was done."""
    schedule, done, free_at = FrameScheduler(), [], 0.0
    frames = (Frame(PICTURE, number / rate) for number in count())
    frame = next(frames)
    schedule.arms_only = arms_only
    if beat:
        schedule.expect(BEAT_TIME, beat_length)
    for now in np.arange(0, BEAT_TIME + 2, 0.002).tolist():
        if now >= frame.time:
            schedule.offer(frame, 1 / rate)
            frame = next(frames)
        if now >= free_at and (job := schedule.take(now)):
            seconds = cost * (job.hands * HANDS_SHARE + job.body * (1 - HANDS_SHARE))
            schedule.record(job, seconds)
            free_at = now + seconds
            done.append((job, free_at))
    return [(job, time) for job, time in done if job.frame.time > BEAT_TIME - 4]


def in_window(done, beat_length=0.6):
    move = KeyFramePlan(BEAT_TIME, beat_length)
    inside = [(job, time) for job, time in done if move.opens <= job.frame.time <= move.closes]
    return [job for job, _ in inside], inside[-1][1] - move.closes


@pytest.mark.parametrize("rate", [15, 24, 30, 60])
@pytest.mark.parametrize("beat_length", [0.375, 0.6, 1.0])
def test_every_key_moment_gets_a_whole_frame(rate, beat_length):
    jobs, delay = in_window(run(0.03, rate=rate, beat_length=beat_length), beat_length)
    whole = np.array([job.frame.time - BEAT_TIME for job in jobs if job.body and job.hands])
    assert all(np.abs(whole - key).min() <= 1 / rate for key in key_times(beat_length))
    assert delay < 0.09


def test_a_machine_short_of_time_finds_the_pose_in_every_second_key_frame():
    jobs, delay = in_window(run(0.07))
    late = [job for job in jobs if job.frame.time >= BEAT_TIME + key_times(0.6)[0] - 1 / 60]
    assert sum(job.body for job in late) == len(key_times(0.6)) / 2
    assert delay < 0.07


def test_spare_time_goes_to_the_hands_after_the_beat_and_never_while_they_clap():
    times = [job.frame.time - BEAT_TIME for job in in_window(run(0.03))[0] if job.hands]
    assert sum(time >= 0 for time in times) >= 9
    assert min(times) >= key_times(0.6)[0] - 1 / 60


@pytest.mark.parametrize("cost", [0.02, 0.06, 0.12, 0.3])
def test_frames_are_tracked_in_order_and_once(cost):
    times = [job.frame.time for job, _ in run(cost)]
    assert times == sorted(set(times))


def test_a_slow_machine_tracks_fewer_frames_and_still_answers_soon():
    jobs, delay = in_window(run(0.12))
    assert FEWEST_KEY_FRAMES <= sum(job.hands for job in jobs) <= len(key_times(0.6))
    assert delay < 0.2


def test_the_slowest_machine_keeps_enough_frames_to_read():
    jobs, _ = in_window(run(0.4))
    assert len(jobs) >= FEWEST_KEY_FRAMES
    assert [job.frame.time - BEAT_TIME for job in jobs[-3:]] == pytest.approx(key_times(0.6)[-3:], abs=0.02)


def test_claps_are_followed_by_the_arms_alone():
    claps = [job for job, _ in run(0.04) if BEAT_TIME - 1.4 < job.frame.time < BEAT_TIME - 0.65]
    assert len(claps) >= 10
    assert not any(job.hands for job in claps)


def test_for_timing_the_arms_get_every_frame_even_in_a_move():
    jobs, _ = in_window(run(0.08, arms_only=True))
    assert len(jobs) >= 28
    assert not any(job.hands for job in jobs)


def test_with_no_beat_the_tracker_mostly_rests():
    assert len(run(0.04, beat=False)) * 0.04 < 0.3 * 6


def test_a_cancelled_move_leaves_no_backlog():
    schedule = FrameScheduler()
    schedule.expect(BEAT_TIME, 0.6)
    schedule.offer(Frame(PICTURE, BEAT_TIME), 1 / 30)
    assert schedule.has_backlog(BEAT_TIME)
    schedule.cancel()
    assert not schedule.has_backlog(BEAT_TIME)
    assert not schedule.awaits_frames(BEAT_TIME)


@pytest.mark.parametrize("cost", [0.12, 0.2, 0.3, 0.4])
def test_hands_are_never_sought_at_the_wrists_of_a_pose_from_before_the_move(cost):
    posed = -1.0
    for job in in_window(run(cost))[0]:
        posed = job.frame.time if job.body else posed
        assert job.frame.time - posed < (0.25 if job.frame.time > BEAT_TIME + 0.3 else 0.125)
