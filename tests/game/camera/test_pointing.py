"""What is not pointing presses nothing."""

import math

import pytest

from benchmarks.accidental_presses import count_in, poses_in
from tests.support.learning import clapping, figure
from tests.support.playing import CLIPS
from tests.support.pointing import HAIL, pointed
from tests.support.tracking import tracking_models


def presses(spot_at, seconds=8):
    times = (step / 15 for step in range(15 * seconds))
    return count_in([(pointed(figure(time, hands=False), spot_at(time)),) for time in times])["presses"]


def test_a_hand_that_is_raised_moved_and_held_presses_once():
    assert presses(lambda time: HAIL if time < 1 else (0.8, 0.8)) == 1


@pytest.mark.parametrize(
    "spot_at",
    [
        lambda time: HAIL,
        lambda time: (0.5 + 0.3 * math.sin(8 * time), 0.1),
        lambda time: (0.3 + 0.3 * (time > 3), 0.9),
        lambda time: HAIL if time < 1 else (-0.25, 0.5),
        lambda time: HAIL if time < 1 else (0.5, 1.4),
        lambda time: HAIL if time < 1 else (0.5 + 0.4 * math.sin(time), 0.5 + 0.4 * math.cos(time)),
    ],
    ids=["a hand that stays up", "waving", "one-handed gestures", "to the chin", "dropped", "wandering"],
)
def test_other_movements_of_one_hand_press_nothing(spot_at):
    assert presses(spot_at) == 0


def test_clapping_presses_nothing():
    assert count_in([(track,) for track in clapping([0.6 * beat for beat in range(10)], 6)]).total() == 6


def test_a_studio_match_shows_no_pointer_to_the_real_tracker():
    tracking_models()
    assert +count_in(poses_in(CLIPS / "duel.mp4", None)) == {"seconds": 24}
