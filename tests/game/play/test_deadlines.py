"""The whole live pipeline on a simulated machine, whose tracker takes a set time for each frame."""

from contextlib import closing

import pytest

from game.beat.clock import GameClock
from game.play.cameras import CameraPlan
from game.play.headless import POLL_SECONDS, play_out
from game.play.series import MatchSeries
from game.storage.settings import Settings
from tests.support.learning import figure
from tests.support.playing import CLIPS, setup_for
from tests.support.simulation import SimulatedMachine
from vision.tracking.messages import TrackResult


class StickFigureTracker:
    def set_up(self, config):
        pass

    def track(self, request):
        return TrackResult((figure(request.frame.time, hands=request.hands),), 0.0)

    def close(self):
        pass


def delays_of_results(monkeypatch, frame_cost_s, rounds=3, unsure=False):
    """From the close of each move window to its verdict."""
    monkeypatch.setattr("game.camera.rig.deserves_second_look", lambda _: unsure)
    SimulatedMachine(monkeypatch.setattr, frame_cost_s, StickFigureTracker)
    setup, clock = setup_for("camera,cpu", "quick", video=CLIPS / "solo.mp4"), GameClock()
    with closing(MatchSeries(setup, CameraPlan(setup, Settings(), clock).open(object()), clock)) as series:
        live, delays = series.live, []
        for number, _ in zip(range(rounds), play_out(live), strict=False):
            first_beat = live.cameras.rigs[0].feed.start()
            delays.append(clock.now() - (first_beat + 2.4 * number + 1.2 + 0.35))
    assert len(delays) >= 2
    return delays


@pytest.mark.parametrize("frame_cost_s", [0.03, 0.08])
def test_the_result_follows_its_window_within_a_frame_and_a_half(monkeypatch, frame_cost_s):
    delays = delays_of_results(monkeypatch, frame_cost_s)
    assert min(delays) >= 0 and max(delays) <= max(0.05, 1.5 * frame_cost_s) + POLL_SECONDS


def test_an_unsure_move_waits_for_the_hold_and_is_still_settled_within_its_round(monkeypatch):
    delays = delays_of_results(monkeypatch, 0.08, unsure=True)
    assert min(delays) > 0.25 and max(delays) < 0.6


def test_a_tracker_ten_times_as_slow_is_seen_to_miss_that(monkeypatch):
    assert min(delays_of_results(monkeypatch, 0.8)) > 0.3
