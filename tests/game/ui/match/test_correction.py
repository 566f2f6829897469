from game.play.setup import Duels
from game.storage.history import history
from game.storage.profiles import create_profile, load_profile
from game.ui.match.result import ResultScene
from tests.support.playing import Game
from vision.recognition.reading import Reading

MISREAD = Reading("ji", 0.6, scores={"ji": 0.6, "mine": 0.1, "guard": 0.3})


def take_back(game):
    game.press("escape")
    game.click("Take back the last round")


def test_it_shows_what_was_read_and_offers_the_likeliest_first():
    with Game("camera,cpu") as game:
        game.begin().play(MISREAD)
        take_back(game)
        assert game.shows("60% sure") and not game.widget("CPU").enabled
        game.click("Player")
        assert [tile.label for tile in game.scene.widgets()[:2]] == ["Guard", "Mine"]
        game.click("Guard")
        assert game.rounds[0][0] == "guard" and game.shows("With a profile")


def test_a_correction_on_the_result_screen_can_change_the_winner():
    with Game("camera,camera", "quick") as game:
        game.begin().play("ji", "ji")
        game.play("gun", "ji")
        game.wait(4)
        assert game.shows("Player 1 wins")
        for seat, meant in (("Player 1", "Jí"), ("Player 2", "Gun")):
            if not isinstance(game.scene, ResultScene):
                game.press("escape")
            for label in ("Take back the last round", seat, meant):
                game.click(label)
        game.wait(4)
        assert game.shows("Player 2 wins")
    assert [summary.winner for summary in history()] == [1]


def test_what_was_meant_joins_the_profile_unless_the_player_says_no():
    create_profile("Ada")
    with Game("camera@Ada,cpu") as game:
        game.begin().play(MISREAD)
        for clicks in (["Guard"], ["Learn it for my profile", "Reflect"]):
            take_back(game)
            for label in ("Ada", *clicks):
                game.click(label)
        assert game.rounds[0][0] == "reflect"
    assert list(load_profile("Ada").samples) == ["guard"]


def test_a_profile_that_has_gone_does_not_stop_the_correction():
    with Game("camera@Ada,cpu") as game:
        game.begin().play(MISREAD)
        take_back(game)
        game.click("Ada")
        game.click("Guard")
        assert game.rounds[0][0] == "guard" and not game.shows("has learnt")


def test_a_misread_aim_can_be_corrected():
    with Game("camera,cpu,cpu") as game:
        game.begin().play(Reading("gun", 0.9, aims=("left",)))
        assert game.rounds[0][0] == "gun>1"
        take_back(game)
        for label in ("Player", "Gun", "Gun at CPU 2"):
            game.click(label)
        assert game.rounds[0][0] == "gun>2"


def test_the_round_can_be_played_again_instead():
    with Game("keys,keys") as game:
        game.begin().play("gun", "ji")
        take_back(game)
        game.click("Play the round again")
        game.play("ji", "ji")
        assert game.rounds == [["ji", "ji"]]


def test_a_duel_can_be_thrown_again():
    with Game("camera,camera", "lucky", duels=Duels.LIVE) as game:
        game.give(0, ji=1)
        game.begin().play("vajra", "ji")
        game.play("rock", "scissors")
        take_back(game)
        game.click("Throw the duel again")
        game.play("rock", "paper")
        assert [played.duels for played in game.live.match.rounds] == [(1,)]
