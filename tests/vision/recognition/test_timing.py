from dataclasses import replace

import numpy as np
import pytest

from tests.support.learning import BEAT, clapping, figure
from vision.recognition.timing import clap_times, find_offset, round_timing

DUE = [bar * 4 * BEAT + beat * BEAT for bar in range(6) for beat in (0, 1)]
END = 6 * 4 * BEAT


@pytest.mark.parametrize("fps", [15, 30])
def test_each_clap_is_timed_by_when_the_palms_meet(fps):
    timing = round_timing(clapping([0.08, 0.55], 1.6, fps=fps), 2 * BEAT, BEAT)
    assert timing.claps == pytest.approx((0.08, -0.05), abs=0.025)


def test_a_clap_that_was_left_out_is_none():
    first, second = round_timing(clapping([0.6], 1.6), 2 * BEAT, BEAT).claps
    assert first is None
    assert second == pytest.approx(0, abs=0.025)


def test_jitter_is_no_clap():
    assert clap_times(clapping([], 10, noise=0.015)) == []


def test_hands_that_drift_together_do_not_clap():
    assert clap_times([figure(frame / 30, 1.2 - frame / 60) for frame in range(60)]) == []


def test_a_carried_over_pose_is_no_evidence():
    assert clap_times([replace(track, body_sought=False) for track in clapping([0, 0.6], 1.6)]) == []


def test_nobody_in_the_picture_has_no_timing():
    timing = round_timing([replace(track, body=None) for track in clapping([0, 0.6], 1.6)], 1.2, BEAT)
    assert (timing.claps, timing.move) == ((None, None), None)


def test_the_move_arrives_when_the_wrists_stop_despite_a_stray_frame():
    times = np.arange(0.6, 1.7, 1 / 30).tolist()
    tracks = [figure(time, height=float(np.interp(time, [1.2, 1.3], [1.5, 0]))) for time in times]
    tracks[-5] = figure(times[-5], height=0.5)
    assert round_timing(tracks, 1.2, BEAT).move == pytest.approx(0.1, abs=0.03)


@pytest.mark.parametrize("delay", [-0.1, 0, 0.15, 0.45])
def test_the_offset_is_found_even_beyond_half_a_beat(delay):
    offset = find_offset(clap_times(clapping([due + delay for due in DUE], END, fps=15)), DUE)
    assert offset.steady
    assert offset.seconds == pytest.approx(delay, abs=0.025)


def test_one_wild_clap_does_not_move_the_offset():
    offset = find_offset([DUE[0] + 0.22, *(due + 0.1 for due in DUE[1:])], DUE)
    assert offset.steady
    assert offset.seconds == pytest.approx(0.1)


def test_uneven_claps_are_refused():
    offset = find_offset(
        [due + error for due, error in zip(DUE, np.linspace(-0.16, 0.16, 12), strict=True)], DUE
    )
    assert offset.enough
    assert not offset.steady


def test_claps_at_random_are_refused():
    random = np.random.default_rng(0)
    assert not any(find_offset(random.uniform(0, END, 12).tolist(), DUE).steady for _ in range(30))


def test_a_few_claps_are_not_enough():
    assert not find_offset(DUE[:4], DUE[:4]).steady
