"""From the menu into a match, on a computer with no camera."""

from dataclasses import replace

import pytest

from assets.text import text
from game.play.setup import MatchSetup
from game.play.setup_file import setup_to_json
from game.storage.matches import Recording
from game.storage.settings import change_settings
from game.ui.match.scene import MatchScene
from game.ui.match_setup import SetupScene
from game.ui.menu.title import MenuScene
from tests.support.saved_matches import DUEL, match_of
from tests.support.screens import Driver, in_every_look


@pytest.fixture(autouse=True)
def _no_camera(monkeypatch):
    monkeypatch.setattr("vision.capture.camera.list_devices", list)
    change_settings(first_run_done=True)


def in_a_match(game):
    return any(isinstance(scene, MatchScene) for scene in game.app.scenes)


@in_every_look
def test_it_says_so_and_offers_the_keys_and_the_demo(look):
    with Driver(MenuScene, **look) as game:
        game.click(text("menu.play.label"))
        game.press("return")
        game.click(text("menu.no_camera.retry"))
        assert game.shows(text("vision.camera.absent")) and game.shows(text("menu.demo.label"))
        game.check("menu-no-camera")
        game.click(text("menu.no_camera.keys"))
        assert in_a_match(game)


def test_a_match_begun_at_the_camera_can_be_finished_by_keys():
    recording = Recording()
    recording.save(replace(match_of(rounds=DUEL[:3]), notes={"setup": setup_to_json(MatchSetup())}))
    recording.suspend()
    with Driver(MenuScene) as game:
        game.wait(0.1)
        game.click(text("menu.resume.accept"))
        game.click(text("menu.no_camera.keys"))
        game.wait(0.1)
        assert in_a_match(game) and game.shows("Mei")


def test_back_returns_to_the_set_up():
    with Driver(MenuScene) as game:
        game.click(text("menu.play.label"))
        game.press("return", "escape")
        assert isinstance(game.scene, SetupScene)


@pytest.mark.parametrize("entry", ["dojo", "profiles", "history", "settings"])
def test_each_screen_of_the_menu_opens_and_leads_back(entry):
    with Driver(MenuScene) as game:
        game.click(text(f"menu.{entry}.label"))
        assert not isinstance(game.scene, MenuScene)
        game.press("escape")
        assert isinstance(game.scene, MenuScene)
