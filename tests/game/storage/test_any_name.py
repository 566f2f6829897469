"""Any name that is accepted comes back from every file that holds one."""

from dataclasses import replace
from random import Random

from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from game.foresight import game_file
from game.foresight.deal import is_control, shuffle_roles
from game.foresight.record import Record
from game.rules import Entrant, match_from_data, rules_from_data
from game.storage.matches import load_match, load_saved_match, save_match
from game.storage.notices import collected_notices
from game.storage.profiles import create_profile, delete_profile, load_profile
from game.storage.rule_sets import load_rules, save_rules
from game.storage.settings import change_settings, load_settings

LETTERS = st.characters(categories=("L", "N", "P", "S")).filter(lambda letter: not is_control(letter))
NAMES = st.text(LETTERS | st.sampled_from("ášǹ枪槍“”\"'\\{}#，😀"), min_size=2, max_size=14)


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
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
