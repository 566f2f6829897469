import json
from dataclasses import replace
from pathlib import Path

import pytest

from assets.errors import UserError
from game.play.entrants import as_they_are
from game.play.referee import Correction
from game.play.seats import CpuSeat
from game.play.series import setup_of
from game.play.setup import Duels, Pace
from game.play.setup_file import setup_from_json, setup_to_json
from game.rules import HouseRules, Move
from game.storage import unsaved
from game.storage.history import history
from game.storage.matches import interrupted, load_match
from game.storage.profiles import PlayerRef, Profile, add_profile
from tests.support.playing import Table, eventually, setup_for

SAMPLE = Path(__file__).parent / "samples" / "running-match-v1.json"


def won_quickly(**details):
    table = Table("keys,keys", "quick", **details)
    table.play("ji", "ji")
    table.play("gun", "ji")
    return table


def test_a_finished_match_is_in_the_history_and_the_record(tmp_path):
    table = won_quickly(record=tmp_path / "我的 match.json")
    table.series.close(for_later=True)
    [summary] = history()
    assert summary.winner == 0 and interrupted() is None
    assert load_match(tmp_path / "我的 match.json").state == table.live.state


def test_a_correction_after_the_end_changes_the_record():
    table = won_quickly()
    table.live.correct(Correction(1, Move("guard")))
    table.series.close()
    assert not history()[0].over


def test_a_match_left_for_later_goes_on_with_its_own_set_up():
    table = Table("keys,cpu:easy", "vampire", bpm=130, pace=Pace.UNBROKEN)
    table.play("ji")
    table.series.close(for_later=True)
    recording = interrupted()
    assert setup_of(recording.match) == table.live.setup
    resumed = Table("keys,cpu:easy", "vampire", resumed=recording)
    resumed.play("guard")
    resumed.series.close()
    assert [summary.rounds for summary in history()] == [2]


def test_a_rematch_is_a_match_of_its_own_and_the_wins_add_up(tmp_path):
    table = won_quickly(record=tmp_path / "first.json")
    table.series.rematch()
    table.live.start(table.now)
    table.play("ji", "ji")
    table.play("ji", "gun")
    table.series.close()
    assert table.series.wins == {0: 1, 1: 1}
    assert [summary.winner for summary in history()] == [1, 0]
    assert load_match(tmp_path / "first.json").state.winner == 0


def test_the_computer_studies_the_matches_before_a_rematch(monkeypatch):
    studied = []
    monkeypatch.setattr(CpuSeat, "study", lambda player, earlier: studied.append(earlier))
    table = Table("keys,cpu:adaptive")
    table.play("ji")
    first = table.live.match
    table.series.rematch()
    assert studied == [first]


def test_a_disk_that_fails_loses_no_round_once_it_is_back(home):
    home.write_text("a file where the folder should be")
    table = Table("keys,keys")
    table.play("ji", "ji")
    eventually(unsaved.waiting)
    home.unlink()
    table.play("ji", "ji")
    table.series.close()
    assert not unsaved.waiting() and history()[0].rounds == 2


def test_a_set_up_survives_its_file():
    house = HouseRules(hp=2.5, loans=False, round_limit=9)
    setup = setup_for(
        "camera:后置@小明,keys,cpu:master", "lucky", house=house, duels=Duels.LIVE, practice=True
    )
    assert setup_from_json(json.loads(json.dumps(setup_to_json(setup)))) == setup


def test_a_match_cut_off_in_the_first_release_can_be_resumed():
    add_profile(Profile("小明", id=PlayerRef.stored("小明").id))
    expected = setup_for("camera@小明,cpu:master", bpm=110, house=HouseRules(hp=2), duels=Duels.LIVE, seed=7)
    assert setup_of(load_match(SAMPLE)) == as_they_are(expected)
    assert setup_of(load_match(SAMPLE)).seats[0].profile.name == "小明"


def test_whoever_has_lost_their_profile_resumes_as_a_guest():
    assert setup_of(load_match(SAMPLE)).seats[0].profile is None


@pytest.mark.parametrize(
    "damage",
    [
        {"version": 2},
        {"seats": "x"},
        {"seats": [{"kind": "cpu"}] * 3},
        {"bpm": 1e9},
        {"seed": []},
        {"house": 3},
    ],
)
def test_a_damaged_set_up_is_refused_in_words(damage):
    match = load_match(SAMPLE)
    with pytest.raises(UserError, match="cannot be resumed"):
        setup_of(replace(match, notes={"setup": match.notes["setup"] | damage}))


@pytest.mark.parametrize(
    ("seats", "sides"),
    [("camera,camera", ([1], [0])), ("keys,keys", ([0], [1])), ("cpu,camera,camera", ([2, 0], [1]))],
)
def test_each_player_is_on_the_side_where_they_see_themselves(seats, sides):
    assert setup_for(seats).screen_sides() == sides
