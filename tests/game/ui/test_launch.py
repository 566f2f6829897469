"""From the menu into a match, on a computer with no camera."""

from dataclasses import replace
from pkgutil import resolve_name

import pytest

from assets.text import text
from game.play.setup import MatchSetup
from game.play.setup_file import setup_to_json
from game.storage.matches import Recording
from game.storage.settings import change_settings
from game.ui.match.scene import MatchScene
from game.ui.menu.practice import ENTRIES, PracticeMenu
from game.ui.menu.title import MenuScene
from game.ui.screens import SCREENS
from tests.support.saved_matches import DUEL, match_of
from tests.support.screens import Driver


@pytest.fixture(autouse=True)
def _no_camera(monkeypatch):
    monkeypatch.setattr("vision.capture.camera.list_devices", list)
    change_settings(first_run_done=True)


def in_a_match(game):
    return any(isinstance(scene, MatchScene) for scene in game.app.scenes)


def test_a_returning_player_is_in_a_match_with_two_presses():
    for presses in (["down", "return", "return", "return"], ["return", "return"]):
        with Driver(MenuScene) as game:
            for key in presses:
                game.wait(0.1)
                game.until(lambda: not game.scene.loading)
                game.press(key)
            game.until(lambda: isinstance(game.scene, MatchScene) and game.scene.live.started)


@pytest.mark.parametrize("tab", ["computer", "friend", "tournament"])
def test_no_tab_offers_the_camera(tab):
    with Driver(MenuScene) as game:
        game.click("Versus")
        game.click(text(f"setup.tab.{tab}.label"))
        game.until(lambda: not game.scene.loading)
        game.check(f"versus-no-camera-{tab}")
        assert {seat.kind for seat in game.scene.draft.people} == {"keys"}
        assert not game.widget("Played by").enabled


def test_two_friends_reach_their_handicaps():
    with Driver(MenuScene) as game:
        for label in ("Versus", "Friend", "Options of player 2", "Handicap", "Done"):
            game.click(label)
            game.until(lambda: not game.scene.loading)
        game.click("Start")
        [match] = [scene for scene in game.app.scenes if isinstance(scene, MatchScene)]
        assert [player.ji for player in match.live.state.players] == [0, 1]


def test_a_match_begun_at_the_camera_can_be_finished_by_keys():
    recording = Recording()
    recording.save(replace(match_of(rounds=DUEL[:3]), notes={"setup": setup_to_json(MatchSetup())}))
    recording.suspend()
    with Driver(MenuScene) as game:
        game.wait(0.1)
        game.press("return", "return")
        game.click(text("menu.no_camera.keys"))
        game.wait(0.1)
        assert in_a_match(game) and game.shows("Mei")


@pytest.mark.parametrize("entry", sorted(ENTRIES.keys() - {"demo"}))
def test_each_screen_of_practice_opens_and_leads_back(entry):
    with Driver(PracticeMenu) as game:
        game.click(text(f"menu.{entry}.label"))
        assert not isinstance(game.scene, PracticeMenu)
        game.press("escape")
        assert isinstance(game.scene, PracticeMenu)


def test_every_screen_in_the_table_exists():
    assert all(callable(resolve_name(f"game.ui.{place}")) for place in SCREENS.values())
