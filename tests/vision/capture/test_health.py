import numpy as np
import pytest

from vision.capture.frames import Frame
from vision.capture.health import StreamHealth


def watch(health, start, seconds, *, level=140, rate=30, noise=True):
    for number, time in enumerate(np.arange(start, start + seconds, 1 / rate).tolist()):
        health.see(Frame(np.full((48, 64, 3), level + noise * (number % 2), np.uint8), time), time)
    return fault_of(health, start + seconds)


def fault_of(health, now):
    fault = health.fault(now)
    return fault and fault.key.removeprefix("vision.camera.")


def test_the_rate_is_measured_and_a_slow_camera_is_no_fault():
    health = StreamHealth(0)
    assert health.frame_rate is None
    assert watch(health, 0, 3, rate=4) is None
    assert health.frame_rate == pytest.approx(4)


def test_a_covered_lens_is_black_but_a_passing_hand_or_a_dim_room_is_not():
    health = StreamHealth(0)
    assert watch(health, 0, 3, level=35) is None
    assert watch(health, 3, 1, level=16) is None
    assert watch(health, 4, 8, level=16, noise=False) == "black"
    assert watch(health, 12, 0.1) is None


def test_one_picture_over_and_over_is_frozen():
    health = StreamHealth(0)
    assert watch(health, 0, 3, noise=False) is None
    assert watch(health, 3, 3, noise=False) == "frozen"


def test_a_camera_may_be_slow_to_open_but_not_fall_silent():
    health = StreamHealth(0)
    assert fault_of(health, 10) is None
    watch(health, 10, 1)
    assert fault_of(health, 13) == "frozen"


def test_a_sleep_leaves_no_mark_on_the_rate():
    health = StreamHealth(0)
    watch(health, 0, 1)
    assert watch(health, 600, 0.5) is None
    assert health.frame_rate == pytest.approx(30)
