import pygame
import pytest

from assets.text import text
from game.storage.history import history
from game.storage.matches import unfinished
from game.storage.profiles import create_profile
from game.storage.settings import load_settings
from game.ui.menu.title import MenuScene
from tests.support.hall import Hall
from tests.support.saved_matches import keep, match_of, person
from vision.tracks import LEFT_WRIST, RIGHT_WRIST

LEFT, RIGHT = 1, 0


@pytest.fixture(autouse=True)
def _friends():
    create_profile("Ada")
    create_profile("Bo")


def card(seat):
    return text("setup.seat", number=seat + 1)


def begin(game, best_of=1):
    game.choose("menu.versus.label", "setup.tab.friend.label")
    game.scene.draft.change(mode="quick", best_of=best_of)
    for seat, name in ((LEFT, "Ada"), (RIGHT, "Bo")):
        game.click(card(seat))
        game.click(name)
    game.choose("setup.start")
    game.play_until(lambda: game.live.started)


def test_the_menus_camera_is_off_until_the_player_agrees_and_off_again_when_they_say(monkeypatch):
    with Hall(monkeypatch) as game:
        game.choose("hands.off.label")
        game.check("hands-consent")
        game.choose("hands.consent.refuse")
        assert game.feeds == []
        game.choose("hands.off.label", "hands.consent.accept")
    with Hall(monkeypatch) as game:
        game.point_at(text("menu.settings.label"))
        game.point_at(text("settings.volume.label"), across=0.5, seconds=2.2)
        assert 55 <= load_settings().volume <= 70
        game.feeds[0].raised[0] = (LEFT_WRIST, RIGHT_WRIST)
        game.wait(3)
        game.feeds[0].raised[0] = ()
        assert isinstance(game.scene, MenuScene)
        game.send(pygame.WINDOWMINIMIZED)
        game.point_at(text("hands.on.label"))
        assert isinstance(game.scene, MenuScene)
        game.send(pygame.WINDOWRESTORED)
        game.point_at(text("hands.on.label"))
        game.point_at(text("hands.turn_off.accept"))
        assert [feed.closed for feed in game.feeds] == [True] and not load_settings().hands_free


@pytest.mark.parametrize("language", ["en", "zh"])
def test_each_picks_their_own_profile_and_the_weaker_is_offered_a_handicap(monkeypatch, language):
    keep(*[match_of(person("Ada"), person("Bo"))] * 3)
    with Hall(monkeypatch, language=language) as game:
        game.choose("hands.off.label", "hands.consent.accept")
        game.point_at(text("menu.versus.label"))
        game.point_at(text("setup.tab.friend.label"))
        pair = game.scene
        game.point_at(card(LEFT), place=RIGHT)
        assert game.scene is pair
        for seat, name in ((LEFT, "Ada"), (RIGHT, "Bo")):
            game.point_at(card(seat), place=seat)
            game.check("pair-who")
            game.point_at(name, place=seat)
        game.until(lambda: game.shows("3 : 0"))
        game.point_at(text("setup.seat_options", number=RIGHT + 1))
        game.widget(text("setup.handicap.label")).adjust(4)
        game.point_at(text("setup.done"))
        game.check("pair")
        game.point_at(text("setup.start"))
        assert game.live.match.names == ["Bo", "Ada"] and game.live.screen_order == [LEFT, RIGHT]
        assert [(player.hp, player.ji) for player in game.live.state.players] == [(4, 1), (3, 0)]
        assert [feed.closed for feed in game.feeds] == [False]
    assert game.feeds[0].closed


def test_a_series_goes_on_after_a_kill_between_its_matches_and_a_rematch_starts_afresh(monkeypatch):
    with Hall(monkeypatch) as game:
        begin(game, best_of=3)
        game.win("Ada")
        game.check("series-result")
        game.choose("match.button.next_match")
        game.check("series-playing")
        game.win("Bo")
        game.kill()
    with Hall(monkeypatch) as game:
        game.press("return")
        assert game.shows("Best of 3 · 1 : 1")
        game.choose("menu.resume.accept", "match.button.start")
        game.win("Bo")
        assert game.shows("Bo wins the series · 2 : 1")
        game.choose("match.button.rematch")
        game.press("escape")
        assert game.shows("Best of 3 · Ada 0 : 0 Bo")
    assert [match.names[match.winner] for match in history()] == ["Bo", "Bo", "Ada"] and unfinished() == []


@pytest.mark.parametrize("language", ["en", "zh"])
def test_several_matches_can_be_left_for_later(monkeypatch, language):
    with Hall(monkeypatch, language=language) as game:
        for rounds in (1, 2):
            begin(game, best_of=2 * rounds - 1)
            for _ in range(rounds):
                game.play("ji", "ji")
            game.press("escape")
            game.choose("match.button.later", "ui.back")
        game.choose("menu.unfinished.label")
        game.check("menu-unfinished-list")
        game.click(unfinished()[1].path.name)
        game.choose("menu.resume.accept")
        assert len(game.live.match.rounds) == 1
    assert len(unfinished()) == 2 and history() == []
