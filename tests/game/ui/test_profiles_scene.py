from dataclasses import replace

import pygame
import pytest

from assets.text import LANGUAGES, text
from game.learn.calibration import TAKES
from game.storage.profiles import LONGEST_NAME, create_profile, load_profile, profile_names, update_profile
from game.ui.profiles.scene import ProfilesScene
from tests.support.learning import window
from tests.support.pupil import Classroom
from tests.support.screens import Driver, in_every_look


def listed(game, name):
    game.until(lambda: not game.scene.loading and name in [widget.label for widget in game.scene.widgets()])


def answer(game, button, typed):
    game.click(button)
    game.scene.value = ""
    game.type(typed)
    game.press("return")


def ann():
    return update_profile("Ann", lambda profile: profile.adding("ji", [window()] * 3), create=True)


@in_every_look
def test_no_profiles_and_many(look):
    with Driver(ProfilesScene, **look) as game:
        listed(game, text("learn.profiles.new"))
        game.check("profiles-none")
        for number in range(8):
            create_profile(f"{number}{'W' * (LONGEST_NAME - 1)}")
        answer(game, text("learn.profiles.new"), "{小明}")
        listed(game, "{小明}")
        game.check("profiles")
        game.send(pygame.MOUSEWHEEL, y=1)
        game.click(f"0{'W' * (LONGEST_NAME - 1)}")
        game.check("profiles-long")
        game.click(text("learn.profiles.export.label"))
        game.check("profiles-export")


def test_a_taken_name_is_numbered_and_a_rename_keeps_the_gestures():
    ann(), create_profile("Bo")
    with Driver(ProfilesScene) as game:
        listed(game, "Ann")
        answer(game, "Rename", "BO")
        listed(game, "BO 2")
        answer(game, "Rename", "../安")
        listed(game, "../安")
        assert (profile_names(), list(load_profile("../安").samples)) == (["../安", "Bo"], ["ji"])


def test_a_second_pupil_of_one_name_gets_a_profile_of_their_own():
    ann()
    with Driver(ProfilesScene) as game:
        listed(game, "Ann")
        answer(game, text("learn.profiles.new"), "Ann")
        game.click("Someone else")
        listed(game, "Ann 2")
        assert load_profile("Ann 2").samples == {}


def test_enter_alone_never_deletes():
    ann()
    with Driver(ProfilesScene) as game:
        listed(game, "Ann")
        game.click("Delete")
        game.press("return")
        assert profile_names() == ["Ann"]
        game.click("Delete")
        game.click("Delete")
        listed(game, "New profile")
        assert profile_names() == []


def test_a_second_import_offers_an_update_or_a_copy(tmp_path):
    ann()
    with Driver(ProfilesScene) as game:
        listed(game, "Ann")
        answer(game, "Export", str(tmp_path))
        listed(game, "Ann")
        answer(game, "Import", f'"{tmp_path / "epirus-Ann.json"}"')
        listed(game, "Update")
        game.click("Update")
        listed(game, "Ann")
        assert profile_names() == ["Ann"]
        game.send(pygame.DROPFILE, file=str(tmp_path / "epirus-Ann.json"))
        listed(game, "Keep both")
        game.click("Keep both")
        listed(game, "Ann 2")
        assert list(load_profile("Ann 2").samples) == ["ji"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_one_players_poses_are_shared_with_every_profile(tmp_path, language):
    ann(), create_profile("Bo"), create_profile("Cy")
    update_profile("Ann", lambda profile: replace(profile.adding("gun", [window(9)]), own=frozenset({"gun"})))
    with Driver(ProfilesScene, language=language) as game:
        listed(game, "Ann")
        answer(game, text("learn.profiles.share.label"), str(tmp_path))
        listed(game, "Ann")
        game.send(pygame.DROPFILE, file=str(tmp_path / "epirus-poses-Ann.json"))
        listed(game, text("learn.profiles.poses.for_all"))
        game.check("profiles-poses")
        game.click(text("learn.profiles.poses.for_all"))
        game.check("profiles-waiting")
        listed(game, "Ann")
    for name in ("Bo", "Cy"):
        profile = load_profile(name)
        assert profile.samples.keys() == profile.own == profile.borrowed == {"gun"}
    assert not load_profile("Ann").borrowed


def test_learning_in_play_is_undone():
    ann()
    update_profile("Ann", lambda profile: profile.correcting(window(5), "gun"))
    with Driver(ProfilesScene) as game:
        listed(game, "Ann")
        game.click("Undo learning")
        game.press("return")
        assert load_profile("Ann").corrections
        listed(game, "Ann")
        game.click("Undo learning")
        game.click("Undo learning")
        listed(game, "Ann")
        assert not game.widget("Undo learning").enabled
    profile = load_profile("Ann")
    assert profile.corrections == {}
    assert list(profile.samples) == ["ji"]


def test_a_damaged_profile_is_listed_with_its_fault(home):
    ann()
    [path] = (home / "profiles").glob("*.json")
    path.write_text("{")
    with Driver(ProfilesScene) as game:
        listed(game, "Unreadable profile")
        game.click("Unreadable profile")
        assert game.shows("damaged")
        game.press("escape")
        game.send(pygame.DROPFILE, file=str(path))
        game.until(lambda: game.shows("damaged"))
    assert path.read_text() == "{"


def test_calibrating_the_rest_leaves_out_what_is_done(monkeypatch):
    update_profile("Ann", lambda profile: profile.adding("ji", [window()] * TAKES), create=True)
    with Classroom(monkeypatch, ProfilesScene) as game:
        listed(game, "Ann")
        game.click("Calibrate the rest")
        assert game.scene.calibration.gestures[:2] == ("gun", "guard")
