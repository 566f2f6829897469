"""The real trackers, on simulated machines of three speeds and straight from the file."""

from contextlib import closing
from itertools import islice

import pytest

from tests.support.clips import DUEL
from tests.support.simulation import SimulatedMachine, landmarks_of, live_rounds
from tests.support.tracking import tracking_models
from vision.pipeline.offline import move_windows

ROUNDS = 2
FRAME_COST_S = 0.08


@pytest.fixture(scope="module")
def from_the_file():
    rounds = move_windows(DUEL, tracking_models(), bpm=100, players=2, look_again=lambda *_: True)
    with closing(rounds):
        return [list(map(landmarks_of, windows)) for windows in islice(rounds, ROUNDS)]


@pytest.mark.parametrize("slowness", [1, 2.2, 4])
def test_a_slow_machine_answers_later_and_sees_exactly_the_same(from_the_file, monkeypatch, slowness):
    SimulatedMachine(monkeypatch.setattr, slowness * FRAME_COST_S)
    rounds = list(live_rounds(DUEL, tracking_models(), ROUNDS, players=2, look_again=lambda _: True))
    assert [list(map(landmarks_of, windows)) for windows, *_ in rounds] == from_the_file
    assert all(len(window) == 5 for windows in from_the_file for window in windows)
    _, delay, claps = rounds[-1]
    assert slowness > 1 or None not in claps
    assert 0.5 < delay / (slowness * FRAME_COST_S) < 2
