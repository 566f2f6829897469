import json
from dataclasses import replace
from pathlib import Path

import pytest

from assets.errors import UserError
from game.cast import character_of
from game.play.series import setup_of
from game.play.setup import MatchSetup, SeatConfig, SeatKind
from game.play.setup_file import setup_to_json
from game.storage import players
from game.storage.history import Record, history, records
from game.storage.matches import Recording, interrupted
from game.storage.profiles import create_profile, delete_profile, load_profile, rename_profile, update_profile
from game.storage.profiles.file_format import read_file
from tests.support.learning import window
from tests.support.saved_matches import DUEL, keep, match_of, person

SAMPLES = Path(__file__).parent / "samples"


def mei(**changes):
    return update_profile(
        "Mei", lambda profile: replace(profile.adding("ji", [window()]), **changes), create=True
    )


def exported(name, folder):
    players.export_player(name, folder / f"{name}.json")
    return read_file(folder / f"{name}.json")


@pytest.fixture
def move_house(monkeypatch, tmp_path):
    return lambda: monkeypatch.setenv("EPIRUS_HOME", str(tmp_path / "another computer"))


def test_a_rename_writes_one_file_and_everything_follows(home):
    player = mei(progress={"journey": {"chapter": 3}})
    setup = MatchSetup((SeatConfig(SeatKind.CAMERA, profile=player.ref), SeatConfig(SeatKind.CPU)))
    match, recording = match_of(rounds=DUEL[:2]), Recording()
    recording.save(replace(match, notes={**match.notes, "setup": setup_to_json(setup)}))
    recording.suspend()
    before = {path: path.read_bytes() for path in home.rglob("*.json")}
    rename_profile("Mei", "小梅")
    changed = [path for path in home.rglob("*.json") if before.get(path) != path.read_bytes()]
    assert [path.parent.name for path in changed] == ["profiles"]
    resumed = interrupted()
    seat = setup_of(resumed.match).seats[0]
    assert (seat.profile.name, seat.character) == ("小梅", character_of(player))
    resumed.give_up()
    assert (list(records()), history()[0].names[0]) == (["小梅"], "小梅")
    assert load_profile("小梅").progress == {"journey": {"chapter": 3}}


def test_a_new_profile_does_not_inherit_the_record_of_a_deleted_one():
    mei(), keep(match_of())
    delete_profile("Mei")
    mei()
    assert (records(), history()[0].names[0]) == ({}, "Mei")


def test_newcomers_get_different_characters():
    assert len({character_of(create_profile(name)) for name in "ABCDE"}) == 5


def test_the_record_travels_and_is_never_doubled(tmp_path, move_house):
    mei(), create_profile("Bo"), keep(match_of(), match_of(person("Bo"), person("Mei")))
    files = [exported(name, tmp_path) for name in ("Mei", "Bo")]
    move_house()
    players.import_player(files[0])
    players.import_player(files[0], update=True)
    assert records() == {"Mei": Record(won=1, lost=1)}
    players.import_player(files[1])
    assert (records()["Bo"], len(history())) == (Record(won=1), 2)


def test_an_update_loses_nothing_of_either_side(tmp_path, move_house):
    mei(progress={"journey": {"stars": {"1": 3, "2": 1}, "won": ["hat"]}}, mastery={"ji": 0.25})
    file = exported("Mei", tmp_path)
    move_house()
    mei(progress={"journey": {"stars": {"2": 2}, "won": ["cape"]}}, mastery={"ji": 0.5})
    update_profile("Mei", lambda profile: profile.adding("gun", [window(4)]))
    profile = load_profile(players.import_player(file, update=True))
    assert profile.progress == {"journey": {"stars": {"1": 3, "2": 2}, "won": ["cape", "hat"]}}
    assert (profile.samples.keys(), profile.mastery) == ({"ji", "gun"}, {"ji": 0.5})


@pytest.mark.parametrize("name", ["../settings.json", "a\\b.json", "notes.txt"])
def test_a_match_in_a_file_cannot_leave_the_history(tmp_path, name):
    mei(), keep(match_of())
    players.export_player("Mei", path := tmp_path / "Mei.json")
    data = json.loads(path.read_bytes())
    path.write_text(json.dumps(data | {"matches": {name: next(iter(data["matches"].values()))}}))
    with pytest.raises(UserError, match="damaged"):
        read_file(path)


def test_a_second_correction_of_a_move_replaces_the_first():
    mei()
    for move, meant in ((window(1), "gun"), (window(2), "gun"), (window(2), "guard")):
        update_profile("Mei", lambda profile, move=move, meant=meant: profile.correcting(move, meant))
    profile = load_profile("Mei")
    assert {gesture: len(moves) for gesture, moves in profile.corrections.items()} == {"gun": 1, "guard": 1}
    assert list(profile.correcting(window(2), None).corrections) == ["gun"]


def test_the_frozen_files_of_version_2_open():
    file, poses = (read_file(SAMPLES / name) for name in ("profile-v2.json", "poses-v2.json"))
    profile = load_profile(players.import_player(file))
    assert (profile.own, profile.borrowed, profile.learns) == ({"own:missile"}, {"own:missile"}, False)
    assert [*profile.samples, *profile.corrections, *profile.played] == ["own:missile", "gun", "ji"]
    assert profile.played["ji"][0].tracks[0].right.presence == 0.5
    assert (profile.progress, records()) == ({"journey": {"chapter": 2}}, {"Mei": Record(won=1)})
    assert (poses.poses_only, list(poses.profile.samples), poses.matches) == (True, ["own:missile"], {})
