import pytest

from game.beat.bars import BeatGrid, Click
from game.play.combo import Combo, Grade


def test_a_round_is_clap_clap_move_hold():
    cues = BeatGrid(10, 120).bar(1).cues()
    assert [(cue.time, cue.click) for cue in cues] == [
        (12, Click.CLAP), (12.5, Click.CLAP), (13, Click.MOVE), (13.5, Click.HOLD),
    ]  # fmt: skip


@pytest.mark.parametrize(("bpm", "after"), [(60, 0.35), (100, 0.35), (160, 0.28125)])
def test_moves_lock_350_ms_after_the_beat_or_three_quarters_of_one(bpm, after):
    bar = BeatGrid(0, bpm).bar(0)
    assert bar.lock_time - bar.move_time == pytest.approx(after)


@pytest.mark.parametrize("bpm", [59, 161, float("nan")])
def test_a_tempo_out_of_range_is_refused(bpm):
    with pytest.raises(ValueError, match="outside"):
        BeatGrid(0, bpm)


def test_claps_on_the_beat_build_a_combo_graded_by_the_worse_one():
    assert Combo().after([0.01, -0.02]).after([0.03, 0.1]) == Combo(4, 4, Grade.GOOD)


@pytest.mark.parametrize(("clap", "grade"), [(0.2, Grade.LATE), (-0.2, Grade.EARLY), (None, Grade.PERFECT)])
def test_a_clap_that_is_off_or_unseen_ends_the_combo_and_the_best_is_kept(clap, grade):
    assert Combo(6, 6).after([0, clap]) == Combo(0, 7, grade)
