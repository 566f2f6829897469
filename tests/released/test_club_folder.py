"""The data folder of a club, as commit 465f14f wrote it, opens whole."""

import json
import shutil

import pytest

from game.cast import cast_of, character_by_name, character_of
from game.club.league import league_table
from game.club.organiser import Organiser
from game.club.standings import champions, standings
from game.journey.chapters import CHAPTERS
from game.journey.player import JourneyPlayer
from game.journey.progress import progress_of
from game.play.entrants import as_they_are
from game.play.series import setup_of
from game.play.setup_file import setup_from_json
from game.storage.history import history, records
from game.storage.matches import load_saved_match, unfinished
from game.storage.players import import_player
from game.storage.profiles import (
    create_profile,
    delete_profile,
    list_profiles,
    load_profile,
    rename_profile,
    update_profile,
)
from game.storage.profiles.file_format import read_file
from game.storage.reports import corrected_rounds
from game.storage.rule_sets import kept_rules
from game.storage.series_score import SeriesScore, context_key
from game.storage.settings import change_settings, load_settings
from game.storage.tournaments import stored_tournaments

NAMES = ["Ada", "Bo", "小明", "张伟"]


def stored(path):
    return json.loads(path.read_text(encoding="utf-8"))


@pytest.fixture
def results(samples, home):
    """What that commit made of the folder, of which EPIRUS_HOME is a copy."""
    shutil.copytree(samples / "465f14f" / "home", home, dirs_exist_ok=True)
    return stored(samples / "465f14f" / "results.json")


@pytest.mark.parametrize("saved_again", [False, True])
def test_every_setting_is_kept(results, home, saved_again):
    released = stored(home / "settings.json")
    if saved_again:
        change_settings(volume=55)
    settings = load_settings()
    for name in released.keys() - {"version"}:
        assert getattr(settings, name) == released[name], name
    assert setup_from_json(settings.last_match).rules.name == "三年二班"
    assert setup_from_json(settings.last_pair).best_of == 3


@pytest.mark.parametrize("saved_again", [False, True])
def test_profiles_keep_their_poses_characters_drills_and_journey(results, saved_again):
    for name in NAMES if saved_again else ():
        update_profile(name, lambda profile: profile)
    profiles, faults = list_profiles()
    assert (sorted(profile.name for profile in profiles), faults) == (NAMES, [])
    ada, bo, ming, _ = map(load_profile, NAMES)
    assert (ada.borrowed, character_of(ada), bo.learns) == ({"own:missile"}, "nia", False)
    assert (ming.own, list(ming.samples), list(ming.corrections)) == ({"mine"}, ["mine"], ["gun"])
    assert (ming.mastery, character_of(ming)) == ({"ji": 0.75, "gun": 0.835, "mine": 0.5}, "kai")
    progress = progress_of(ming)
    first, second = map(progress.of, CHAPTERS[:2])
    assert (first.stars, first.fewest_rounds, second.losses) == (("win", "unhurt"), 4, 1)
    assert progress.by_keys
    assert set(progress.learnt) >= {"ji", "gun", "guard", "tank", "reflect", "laser_sword"}


def test_every_match_keeps_its_players_faces_and_result(results):
    assert {
        each.path.name: {
            "names": list(each.names),
            "winner": each.winner,
            "rounds": each.rounds,
            "cast": list(cast_of(load_saved_match(each.path))),
        }
        for each in history()
    } == results["matches"]
    assert {each.part_of for each in history()} >= {*results["tournaments"]}
    assert {name: records()[name]._asdict() for name in NAMES} == results["records"]


def test_tournaments_keep_their_standings_and_go_on_where_they_stopped(results):
    tournaments, faults = stored_tournaments()
    assert (len(tournaments), faults) == (3, [])
    for path, tournament in tournaments.items():
        organiser = Organiser(path, tournament)
        names, pair = organiser.names, organiser.next_pair()
        assert {
            "champions": [names[entry] for entry in champions(tournament)],
            "standings": [[row.place, names[row.entry], row.won, row.lost] for row in standings(tournament)],
            "next": pair and [names[entry] for entry in pair],
        } == results["tournaments"][tournament.name]
        assert bool(organiser.interrupted_pairs()) == (tournament.name == "Monday")
    for row, released in zip(league_table(tournaments.values()), results["league"], strict=True):
        assert {column: getattr(row, column) for column in released} == released


def test_the_series_and_the_fight_that_were_cut_off_can_be_resumed(results):
    [series] = [each.match for each in unfinished() if not context_key(each.match)]
    assert SeriesScore.of(series).earlier == (0, 1)
    assert [(seat.profile.name, seat.hp, seat.ji) for seat in setup_of(series).seats] == [
        ("Ada", None, 0),
        ("Bo", 2, 1),
    ]
    assert JourneyPlayer("小明").cut_off_fight(CHAPTERS[1]).match.state.played == 1


def test_rule_sets_and_corrected_rounds_are_kept(results):
    hearts, school = kept_rules().values()
    assert (hearts.name, school.name, school["missile"].damage) == ("Two hearts", "三年二班", 2)
    assert [(each.meant, each.read) for each in corrected_rounds()] == [("gun", "ji")]


def test_an_exported_profile_brings_its_record(samples):
    import_player(read_file(samples / "465f14f" / "exported-profile.json"))
    released = stored(samples / "465f14f" / "results.json")["records"]["Ada"]
    assert {name: record._asdict() for name, record in records().items()} == {"Ada": released}


def test_nobody_inherits_league_points_with_a_name(results):
    delete_profile("Ada")
    bo = rename_profile("Bo", "Ada")
    create_profile("Dee")
    rows = league_table(stored_tournaments()[0].values())
    assert [(row.name, row.points) for row in rows[3:]] == [("Ada", 6), ("Ada", 5)]
    assert records()["Ada"]._asdict() == results["records"]["Bo"]
    assert "Dee" not in records()
    assert as_they_are(setup_from_json(load_settings().last_pair)).seats[0].profile is None
    assert bo.character == character_by_name("Bo")


def test_the_first_files_with_ids_open(samples, home):
    shutil.copytree(samples / "with-ids", home, dirs_exist_ok=True)
    [tournament], [match] = stored_tournaments()[0].values(), history()
    rows = [(row.name, row.points) for row in league_table([tournament])]
    assert rows == [("张伟 2", 4), ("张伟", 3), ("Adele", 1)]
    assert (len(tournament.put_off), tournament.withdrawn) == (1, ("undone.json",))
    assert [bout.forfeit for bout in tournament.bouts] == [False, True]
    assert (match.names, match.winner, match.part_of) == (("张伟 2", "Adele"), 0, "Cup")
    assert [load_profile(name).character for name, _ in rows] == ["doudou", "yanyan", "taotao"]
