import pytest

from assets.text import current_language, text
from game.storage.history import history
from game.storage.matches import Recording, interrupted
from game.storage.settings import change_settings, load_settings
from game.ui.menu.guide import BEAT_SECONDS, GuideScene
from game.ui.menu.title import MenuScene
from game.ui.menu.unfinished import ResumeOffer
from tests.support.saved_matches import DUEL, match_of
from tests.support.screens import Driver, in_every_look


@pytest.fixture
def cut_off():
    recording = Recording()
    recording.save(match_of(rounds=DUEL[:3]))
    recording.suspend()


@in_every_look
def test_a_newcomer_is_offered_the_lesson_once_and_can_look_round(look):
    with Driver(MenuScene, **look) as game:
        game.wait(0.1)
        game.check("menu-welcome")
        game.click(text("menu.welcome.skip"))
        assert load_settings().first_run_done
        game.check("menu")
        for pages in (["practice", "guide"], ["credits"]):
            for page in pages:
                game.click(text(f"menu.{page}.label"))
                game.wait(2.5 * BEAT_SECONDS)
                game.check(f"menu-{page}")
            game.press(*["escape"] * len(pages))
            assert isinstance(game.scene, MenuScene)


def test_escape_only_moves_to_quit():
    change_settings(first_run_done=True)
    with Driver(MenuScene) as game:
        game.press("escape", "escape")
        assert isinstance(game.scene, MenuScene)
        game.press("return")
        assert game.scene is None


def test_the_other_language_is_one_click_away():
    with Driver(MenuScene) as game:
        game.click("简体中文")
        assert current_language() == load_settings().language == "zh"


def test_the_guide_keeps_the_beat_until_it_is_left():
    with Driver(GuideScene) as game:
        game.wait(3.5 * BEAT_SECONDS)
        assert [name for name, _ in game.sound.scheduled] == ["clap", "move", "hold", "clap"]
        game.press("escape")
        assert game.sound.scheduled == []


@in_every_look
def test_a_match_that_was_cut_off_is_offered_until_it_is_given_up(look, cut_off):
    with Driver(MenuScene, **look) as game:
        game.wait(0.1)
        game.press("return")
        assert isinstance(game.scene, ResumeOffer)
        game.check("menu-resume")
        game.click(text("menu.resume.later"))
        game.check("menu-unfinished")
        game.click(text("menu.unfinished.label"))
        game.click(text("menu.resume.give_up"))
        assert not game.shows(text("menu.unfinished.label"))
    assert interrupted() is None
    assert [match.rounds for match in history()] == [3]
