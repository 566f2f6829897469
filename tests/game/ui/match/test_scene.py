import pygame
import pytest

from game.play.setup import Duels
from game.rules import HouseRules
from game.storage import unsaved
from game.storage.history import history
from game.storage.matches import interrupted, load_match
from game.ui.match.pause import PauseScene
from game.ui.match.ready import ReadyScene
from game.ui.match.result import ResultScene
from game.ui.match.scene import MatchScene
from tests.support.playing import UNSURE, Game, eventually
from vision.errors import VisionError
from vision.pipeline.framing import FramingAdvice
from vision.tracks import LEFT_WRIST, RIGHT_WRIST


def pixels(game):
    game.app.draw()
    return pygame.image.tobytes(game.app.canvas.surface, "RGB")


def scheduled(game):
    return [name for name, _ in game.sound.scheduled]


def test_a_slow_start_is_not_taken_for_a_sleeping_computer(monkeypatch):
    def slow_art(canvas):
        game.now += 5
        return True

    with Game("keys,cpu") as game:
        monkeypatch.setattr(game.scene.match.arena, "prepare", slow_art)
        game.begin().wait(0.2)
        assert game.live.pause is None


def test_a_round_shows_both_moves_and_why_and_sounds_them():
    with Game("keys,keys") as game:
        game.give(0, ji=2)
        game.begin().play("tank", "guard")
        assert {"Tank", "Guard"} <= set(game.texts()) and not game.shows("breaks")
        game.wait(0.6)
        assert game.shows("Tank breaks Guard: Player 2 loses 1")
        assert {"tank", "guard", "hit"} <= {name for part in game.sound.performed for name in part.names}


def test_the_clicks_of_a_bar_are_handed_over_before_it_begins():
    with Game("keys,keys") as game:
        game.begin().play("ji", "ji")
        bar = game.live.runner.call.bar
        assert game.now < bar.start and ("move", bar.move_time) in game.sound.scheduled


def test_the_screen_gives_no_move_away_before_the_lock():
    screens = set()
    for keys, seed in [("ah", 1), ("qsuj", 2), ("fk", 3)]:
        with Game("keys,keys,cpu:easy", seed=seed) as game:
            game.give(2, ji=5)
            game.begin().press(*keys)
            game.wait(game.live.runner.call.bar.lock_time - game.now - 0.01)
            screens.add(pixels(game))
    assert len(screens) == 1


def test_the_beat_can_be_seen():
    with Game("keys,cpu") as game:
        game.begin().app.change_settings(flashes=False)
        beats = set()
        for _ in range(8):
            game.wait(0.6)
            beats.add(pixels(game))
        assert len(beats) == 8


def test_an_unsure_reading_names_the_seat_and_the_cause():
    with Game("camera,camera") as game:
        game.begin().play("ji", UNSURE)
        assert game.shows("Player 2: the gesture was unclear") and game.rounds == []


def test_a_practice_match_shows_the_coachs_hint():
    for practice in (False, True):
        with Game("keys,cpu", "quick", practice=practice) as game:
            game.begin().wait(0.2)
            assert game.shows("They have no jí, so nothing can hurt you: gather") == practice


def test_a_six_seat_match_plays_to_its_end(tmp_path):
    seats = "keys,camera,cpu:easy,cpu:normal,cpu:master,cpu:adaptive"
    house = HouseRules(hp=1, round_limit=40)
    with Game(seats, house=house, duels=Duels.LIVE, bpm=160, record=tmp_path / "six.json") as game:
        game.begin()
        while not game.live.finished:
            asked, throwing = game.live.referee.seats_to_ask, game.live.referee.duel
            moves = ["rock" if throwing else "gun" if each.ji else "ji" for each in game.live.state.players]
            game.play(*(move if seat in asked else None for seat, move in enumerate(moves[:2])))
            for _ in range(2):
                game.wait(0.25)
                game.app.draw()
        game.wait(8)
        assert isinstance(game.scene, ResultScene)
        game.click("Leave")
        assert load_match(tmp_path / "six.json").state == game.live.state
        assert history()[0].over and game.feed.closed


def test_whoever_is_out_can_skip_to_the_result():
    with Game("keys,cpu:easy,cpu:master", "quick") as game:
        game.give(0, hp=0, life="out")
        game.begin().press("escape")
        game.click("Skip to the result")
        game.wait(0.1)
        assert isinstance(game.scene, ResultScene) and game.live.state.over


def test_a_duel_is_called_again_after_a_pause():
    with Game("keys,keys", "lucky", duels=Duels.LIVE) as game:
        game.give(0, ji=1)
        game.begin().play("vajra", "ji")
        game.press("escape", "escape")
        assert game.shows("Duel for Vajra") and game.play("rock", "paper").played


def test_the_match_waits_for_the_framing_check():
    with Game("camera,camera", at_once=True) as game:
        game.feed.advised = [FramingAdvice("vision.advice.nobody_left", 1, blocking=True)]
        game.wait(5)
        assert isinstance(game.scene, ReadyScene) and game.shows("A player is missing on the left")
        game.feed.advised = [FramingAdvice("vision.advice.near", 1)]
        game.wait(0.5)
        assert game.shows("Player 2: Too near")
        game.wait(1.5)
        assert game.live.started


def test_start_pause_take_back_and_rematch_need_no_key():
    with Game("camera,camera", "quick") as game:
        game.point_at("Start", place=1)
        game.play("ji", "ji")
        game.raise_hands(LEFT_WRIST, RIGHT_WRIST)
        game.point_at("Back")
        assert isinstance(game.scene, PauseScene)
        game.point_at("Continue")
        game.play("gun", "ji")
        game.wait(6)
        for label, place in (("Not what I did", 1), ("Gun", 1), ("I agree", 0)):
            game.point_at(label, place=place)
        assert game.rounds[-1] == ["gun>1", "gun>0"] and not game.live.finished
        game.play("ji", "ji")
        game.play("gun", "ji")
        game.wait(6)
        game.point_at("Rematch")
        assert isinstance(game.scene, MatchScene) and game.rounds == [] and len(history()) == 1


def test_a_cheer_is_not_a_rematch():
    with Game("camera,camera", "quick") as game:
        game.begin().play("ji", "ji")
        game.play("gun", "ji")
        game.feed.raised[1] = (RIGHT_WRIST,)
        game.wait(10)
        game.raise_hands(LEFT_WRIST, RIGHT_WRIST)
        assert isinstance(game.scene, ResultScene)


@pytest.mark.parametrize(
    ("trouble", "message"),
    [
        ({"fault": VisionError("vision.camera.unplugged", name="Cam")}, "“Cam” is disconnected"),
        ({"fault": VisionError("vision.camera.black")}, "The picture is black"),
        ({"fault": VisionError("vision.tracker.restarting")}, "The tracker stopped"),
        ({"away": {1}}, "Player 2 is out of the picture"),
        ({"swapped": True}, "You have swapped sides"),
    ],
)
def test_trouble_pauses_the_match_which_goes_on_by_itself(trouble, message):
    with Game("camera,camera") as game:
        game.begin().play("ji", "ji")
        well = {name: getattr(game.feed, name) for name in trouble}
        vars(game.feed).update(trouble)
        game.wait(10)
        assert game.shows(message) and game.sound.scheduled == []
        vars(game.feed).update(well)
        game.wait(1.1)
        assert scheduled(game)[:4] == ["count"] * 4
        game.play("guard", "ji")
        assert game.rounds == [["ji", "ji"], ["guard", "ji"]]


def test_two_who_have_not_swapped_can_say_so():
    with Game("camera,camera") as game:
        game.begin().feed.swapped = True
        game.wait(0.1)
        game.click("We have not swapped")
        assert game.play("ji", "ji").played


def test_the_match_goes_on_by_keys_when_the_camera_is_gone():
    with Game("camera,cpu") as game:
        game.begin().play("ji")
        feed = game.feed
        feed.fault = VisionError("vision.camera.unplugged", name="Cam")
        game.wait(0.1)
        game.click("Play by keys")
        game.play("reflect")
        assert [moves[0] for moves in game.rounds] == ["ji", "reflect"] and feed.closed


def test_losing_the_focus_pauses():
    with Game("keys,cpu") as game:
        game.begin().send(pygame.WINDOWFOCUSLOST)
        game.wait(10)
        assert game.shows("background") and game.rounds == []


def test_a_sleep_that_only_the_wall_clock_saw_pauses():
    with Game("keys,cpu") as game:
        game.begin()
        game.app.clock.slept_s = 600
        game.wait(0.1)
        assert game.shows("The computer slept")


@pytest.mark.parametrize(("button", "resumable"), [("Finish it later", True), ("Leave the match", False)])
def test_a_match_can_be_left_for_later_or_for_good(button, resumable):
    with Game("keys,cpu") as game:
        game.begin().play("ji")
        game.press("escape")
        for _ in range(1 if resumable else 2):
            game.click(button)
        assert game.scene is None
        assert (interrupted() is not None, len(history())) == (resumable, 0 if resumable else 1)


def test_closing_the_window_leaves_the_match_to_be_resumed():
    with Game("camera,cpu") as game:
        game.begin().play("ji")
        game.send(pygame.QUIT)
        assert len(interrupted().match.rounds) == 1 and game.feed.closed


def test_a_save_that_fails_is_told_and_play_goes_on(home):
    with Game("keys,keys") as game:
        home.mkdir(exist_ok=True)
        (home / "matches").write_text("a file where the folder should be")
        game.begin().play("ji", "ji")
        eventually(unsaved.waiting)
        game.wait(0.1)
        assert game.shows("Not saved: match") and game.play("ji", "ji").played
