import pygame

from assets.text import text
from game.storage.profiles import LONGEST_NAME, create_profile, load_profile, profile_names, update_profile
from game.ui.learn import ProfilesScene
from tests.support.learning import window
from tests.support.pupil import Classroom
from tests.support.screens import Driver, in_every_look


def listed(game, name):
    game.until(lambda: name in [widget.label for widget in game.scene.widgets()])


def answer(game, button, typed):
    game.click(button)
    game.scene.value = ""
    game.type(typed)
    game.press("return")


def ann():
    return update_profile("Ann", lambda profile: profile.adding("ji", [window()]), create=True)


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


def test_a_taken_name_is_refused_and_a_free_one_keeps_the_gestures():
    ann(), create_profile("Bo")
    with Driver(ProfilesScene) as game:
        listed(game, "Ann")
        answer(game, "Rename", "BO")
        assert game.shows("already a profile")
        game.press("escape")
        answer(game, "Rename", "../安")
        listed(game, "../安")
        assert (profile_names(), list(load_profile("../安").samples)) == (["../安", "Bo"], ["ji"])


def test_enter_alone_never_deletes():
    ann()
    with Driver(ProfilesScene) as game:
        listed(game, "Ann")
        game.click("Delete")
        game.press("return")
        assert profile_names() == ["Ann"]
        game.click("Delete")
        game.click("Delete")
        assert profile_names() == []


def test_an_exported_profile_comes_back_by_its_path_or_by_a_drop(tmp_path):
    ann()
    with Driver(ProfilesScene) as game:
        listed(game, "Ann")
        answer(game, "Export", str(tmp_path))
        answer(game, "Import", f'"{tmp_path / "epirus-Ann.json"}"')
        listed(game, "Ann 2")
        game.click("Import")
        game.send(pygame.DROPFILE, file=str(tmp_path / "epirus-Ann.json"))
        listed(game, "Ann 3")
        assert list(load_profile("Ann 3").samples) == ["ji"]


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
        assert game.shows("damaged")
    assert path.read_text() == "{"


def test_calibrating_the_rest_leaves_out_what_is_done(monkeypatch):
    ann()
    with Classroom(monkeypatch, ProfilesScene) as game:
        listed(game, "Ann")
        game.click("Calibrate the rest")
        assert game.scene.calibration.gestures[:2] == ("gun", "guard")
