"""Any name that is accepted comes back from every file that holds one, and no name crashes a screen."""

from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import mkdtemp

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from pathvalidate import is_valid_filename

from game.club.organiser import Organiser
from game.foresight import game_file
from game.foresight.deal import is_control, shuffle_roles
from game.foresight.record import Record
from game.journey.player import JourneyPlayer
from game.play.setup import MatchSetup, SeatConfig, SeatKind
from game.rules import Entrant, match_from_data, rules_from_data
from game.storage.matches import load_match, load_saved_match, save_match
from game.storage.notices import collected_notices
from game.storage.players import export_player, import_player
from game.storage.profiles import create_profile, delete_profile, load_profile
from game.storage.profiles.file_format import read_file
from game.storage.rule_sets import import_rules, load_rules, save_rules
from game.storage.settings import change_settings, load_settings
from game.storage.tournaments import Format, stored_tournaments
from game.ui.club.board import BoardScene
from game.ui.drawing.layout import Box
from game.ui.journey.map import MapScene
from game.ui.replay.watch import WatchScene
from game.ui.screens import open_screen
from game.ui.toolkit.file_chooser import free_path
from tests.support.screens import Driver

LETTERS = st.characters(categories=("L", "N", "P", "S")).filter(lambda letter: not is_control(letter))
NAMES = st.text(LETTERS | st.sampled_from("ášǹ枪槍“”\"'\\{}#，😀👍ئא/:."), min_size=2, max_size=14)


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(NAMES)
@example("Tomáš")
@example("ǹ")
@example("Ͱ༩0Ͱ")
@example("😀😀★☆😀😀★☆")
@example("小明：“哈”，好")
def test_a_name_survives_every_format(tmp_path, name):
    path, toml = tmp_path / "file.json", tmp_path / "rules.toml"
    with collected_notices() as notices:
        profile = create_profile(name)
        assert load_profile(name).name == profile.name
        delete_profile(name)

        match = match_from_data({"mode": "quick", "rules": {"name": name}, "rounds": [["ji", "ji"]]})
        save_match(path, replace(match, entrants=(Entrant(name), Entrant(name))))
        assert load_saved_match(path).entrants[0].name == load_match(path).entrants[0].name == name

        change_settings(camera=name, camera_delays_ms={name: 5})
        assert (load_settings().camera, load_settings().camera_delays_ms) == (name, {name: 5})

        save_rules(toml, rules_from_data({"name": name, "base": "epirus-2"}))
        assert load_rules(toml).name == name

        names = [name, *(f"player number {seat}" for seat in range(17))]
        game_file.save(path, Record.dealt(shuffle_roles(names, Random(0))))
        assert game_file.load(path).state.players[0].name == name
    assert not notices


@pytest.fixture
def game():
    with Driver() as game:
        yield game


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text(st.characters() | st.sampled_from("👍\u200d\ufe0f\u0301\0\n\ud800ئא 小"), max_size=12))
@example("\u0301")
def test_any_text_at_all_can_be_drawn(game, string):
    for wrap in (False, True):
        taken = game.app.canvas.text(string, Box(0, 0, 90, 60), wrap=wrap)
        assert 0 <= taken.width <= 90 and game.app.canvas.text_width(string) > 0


@settings(max_examples=2, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(NAMES)
@example("小明👍")
@example("ئالىم")
@example("CON")
def test_a_name_gets_through_a_clubs_evening(game, tmp_path, monkeypatch, name):
    folder = Path(mkdtemp(dir=tmp_path))
    monkeypatch.setenv("EPIRUS_HOME", str(folder / "theirs"))
    name = create_profile(name).name
    player = JourneyPlayer(name)
    player.learn("rod")
    player.editor.flush()
    profile_file, rules_file = free_path(folder, f"{name}.json"), free_path(folder, f"{name}.toml")
    assert profile_file.parent == folder and is_valid_filename(rules_file.name, "windows")
    export_player(name, profile_file)
    save_rules(rules_file, rules_from_data({"name": name}))

    monkeypatch.setenv("EPIRUS_HOME", str(folder / "ours"))
    assert import_player(read_file(profile_file)) == import_rules(rules_file).name == name
    assert JourneyPlayer(name).progress.learnt == ("rod",)
    players = [load_profile(name).ref, *(create_profile(other, namesake=True).ref for other in "YZ")]
    setup = MatchSetup((SeatConfig(SeatKind.KEYS),) * 2)
    organiser = Organiser.begin(name, Format.KNOCK_OUT, players, setup, Random(0))
    [stored] = stored_tournaments()[0].values()
    assert stored.name == stored.entries[0].name == name

    match = match_from_data({"players": [name, "Bo"], "rounds": [["ji", "ji"]]})
    app = game.app
    for scene in (BoardScene(app, organiser), MapScene(app, JourneyPlayer(name)), WatchScene(app, match)):
        app.push(scene)
        assert game.shows(name), scene
    open_screen(app, "profiles")
    game.until(lambda: game.shows(name))
    app.quit()
