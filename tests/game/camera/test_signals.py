import numpy as np
import pytest

from game.camera.signals import Signal, SignalDetector, signal_of
from tests.support.learning import figure
from vision.tracks import LEFT_WRIST, RIGHT_WRIST

CHEST = (320, 290)


def posed(time, left=CHEST, right=CHEST):
    """The head is at (320, 130), and the shoulders are 150 wide."""
    track = figure(time, hands=False)
    track.body.points[[LEFT_WRIST, RIGHT_WRIST], :2] = left, right
    return track


def fired(watch, start, end, **wrists):
    signals = (watch.update(posed(time, **wrists), time) for time in np.arange(start, end, 0.1))
    return [signal for signal in signals if signal]


@pytest.mark.parametrize(
    ("wrists", "signal"),
    [
        ({"right": (200, 120)}, Signal.RIGHT),
        ({"left": (440, 120)}, Signal.LEFT),
        ({"left": (400, 40), "right": (240, 40)}, Signal.BOTH),
        ({"left": (370, 120), "right": (270, 120)}, None),
        ({"right": (280, 125)}, None),
        ({}, None),
    ],
    ids=["right", "left", "both", "hands at the temples", "scratching the head", "at the chest"],
)
def test_only_hands_that_are_clearly_raised_are_a_signal(wrists, signal):
    assert signal_of(posed(0, **wrists).body) is signal


def test_a_signal_fires_once_it_is_held_and_not_again_until_the_hand_drops():
    watch = SignalDetector()
    assert fired(watch, 0, 0.2) + fired(watch, 0.2, 0.9, right=(200, 60)) + fired(watch, 0.9, 1) == []
    assert fired(watch, 1, 5, right=(200, 60)) == [Signal.RIGHT]


def test_a_hand_that_was_up_already_is_ignored():
    assert fired(SignalDetector(), 0, 3, right=(200, 60)) == []


def test_a_frozen_picture_holds_no_signal():
    watch, frozen = SignalDetector(), posed(0.2, right=(200, 60))
    fired(watch, 0, 0.2)
    assert not any(watch.update(frozen, time) for time in np.arange(0.2, 3, 0.1))
