import pytest

from assets.text import text
from game.narration import skill_name
from game.play.setup import Duels
from game.storage.history import history, records
from game.storage.matches import unfinished
from game.storage.profiles import create_profile, load_profile
from game.storage.reports import corrected_rounds
from game.ui.match.agreement import AgreementScene
from tests.support.playing import Game
from vision.recognition.reading import Reading
from vision.tracks import LEFT_WRIST, RIGHT_WRIST

MISREAD = Reading("ji", 0.6, scores={"ji": 0.6, "mine": 0.1, "guard": 0.3, "reflect": 0.001})
TAKE_BACK, RIGHT = "Take back the last round", "It was right: go on"
SURE = Reading("ji", 1.0, scores={"ji": 0.999, "guard": 0.001})
KEEP = "Guest: save this move for a report"


def take_back(game, *labels):
    game.press("backspace")
    for label in labels:
        game.click(label)


def labels(game):
    return [widget.label for widget in game.scene.widgets()]


def test_against_the_computer_one_correction_a_match_needs_no_evidence():
    with Game("camera,cpu") as game:
        game.begin().play(MISREAD)
        take_back(game)
        assert game.shows("60% sure") and labels(game)[:3] == ["Guard", "Mine", "Reflect"]
        game.click("Guard")
        assert game.rounds[0][0] == "guard" and game.live.referee.has_free_correction(0)
        game.play(SURE)
        take_back(game, "Any other move", "Prototype")
        assert game.rounds[1][0] == "prototype"
        game.play(SURE)
        take_back(game)
        assert labels(game) == [RIGHT, KEEP, "Back"] and game.shows("it stands")
        game.click(RIGHT)
        game.play(MISREAD)
        take_back(game)
        assert labels(game)[:3] == ["Guard", "Mine", RIGHT]


def test_resuming_gives_no_second_free_correction_and_a_rematch_does():
    with Game("camera,cpu") as game:
        game.begin().play(SURE)
        take_back(game, "Guard")
    [cut_off] = unfinished()
    with Game("camera,cpu") as game:
        game.live.referee.match = cut_off.reopen()
        assert not game.live.referee.has_free_correction(0)
        cut_off.give_up()
        game.series.rematch()
        assert game.live.referee.has_free_correction(0)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_offer_is_on_show_after_a_round_and_both_hands_up_take_it(language):
    with Game("camera,cpu", language=language) as game:
        game.begin()
        assert not game.shows(text("take_back.offer"))
        game.play(MISREAD)
        game.wait(0.6)
        assert game.shows(text("take_back.offer"))
        game.check("not-what-i-did")
        game.raise_hands(LEFT_WRIST, RIGHT_WRIST)
        game.check("take-back-free")
        game.press("return")
        assert game.rounds[0][0] == "ji" and game.live.pause is None
        game.raise_hands(LEFT_WRIST, RIGHT_WRIST)
        game.point_at(skill_name("guard", game.live.state.rules))
        assert game.rounds[0][0] == "guard"


@pytest.mark.parametrize(("read", "winners"), [("scissors", [(1,)]), ("rock", [])])
def test_a_lost_or_tied_throw_is_corrected_and_the_move_before_it_too(read, winners):
    with Game("camera,camera", "lucky", duels=Duels.LIVE) as game:
        game.give(0, ji=1)
        game.begin().play("vajra", "ji")
        game.play(read, "rock")
        assert [played.duels for played in game.live.match.rounds] == winners
        take_back(game)
        game.check("take-back-throw")
        game.scene.focus.press(
            next(w for w in game.scene.widgets() if (w.label, w.hands_of) == ("Paper", {0}))
        )
        game.click("I agree")
        assert [played.duels for played in game.live.match.rounds] == [(0,)]
        assert list(game.live.cameras.profiles[0].corrections) == ["paper"]
        take_back(game, "The move before the duel")
        assert game.shows("Vajra") and "Paper" not in labels(game)


@pytest.mark.parametrize("agrees", [False, True])
def test_a_guest_is_learnt_from_in_memory_and_kept_on_disk_only_if_they_agree(agrees, home, monkeypatch):
    monkeypatch.setattr("game.play.corrections.in_background", lambda work: work())
    with Game("camera,cpu") as game:
        game.begin().play(MISREAD)
        take_back(game, *[KEEP] * agrees, "Guard")
        assert list(game.live.cameras.profiles[0].corrections) == ["guard"]
    assert [(each.meant, each.read) for each in corrected_rounds()] == [("guard", "ji")] * agrees
    assert not list(home.glob("profiles/*.json"))


def test_it_shows_the_moment_of_the_move_and_not_what_came_after():
    with Game("camera,camera") as game:
        game.begin()
        game.feed.image[:, :320], game.feed.image[:, 320:] = (200, 0, 0), (0, 0, 200)
        game.play("ji", "ji")
        game.feed.image[:] = 0
        game.wait(0.5)
        take_back(game)
        game.app.draw()
        left, right = (game.app.canvas.surface.get_at((x, 230))[:3] for x in (180, 850))
        assert left == pytest.approx((200, 0, 0), abs=8) and right == pytest.approx((0, 0, 200), abs=8)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_gun_becomes_tank_in_three_selections_and_only_the_other_person_can_agree(language):
    with Game("camera,camera", language=language) as game:
        game.give(1, ji=2)
        game.begin().play("ji", "gun")
        game.press("escape")
        game.point_at(text("match.button.misread"), place=1)
        game.check("take-back")
        game.point_at(text("take_back.show_again"), place=1)
        game.feed.coming[1] += ["gun", None, "tank"]
        game.wait(5.5)
        game.check("take-back-retake")
        game.wait(4.5)
        game.check("take-back-agree")
        game.point_at(text("take_back.agree"), place=1)
        assert isinstance(game.scene, AgreementScene) and game.rounds == [["ji", "gun>0"]]
        game.point_at(text("take_back.agree"), place=0)
        assert game.rounds == [["ji", "tank>0"]]


def test_a_refusal_leaves_the_round_as_it_was():
    with Game("camera,camera") as game:
        game.begin().play("ji", MISREAD)
        take_back(game, "Guard", "No", "Play the round again", "No")
        assert game.rounds == [["ji", "ji"]]


def test_a_correction_on_the_result_screen_can_change_the_result():
    with Game("camera,camera", "quick") as game:
        game.begin().play("ji", "ji")
        game.play("gun", "ji")
        game.wait(4)
        assert game.shows("Player 1 wins")
        for label in ("Not what I did", "Guard", "I agree"):
            game.click(label)
        game.play("ji", "gun")
    assert [summary.winner for summary in history()] == [1]


@pytest.mark.parametrize("practice", [False, True])
def test_a_loss_at_the_keys_can_be_undone_only_in_practice_which_earns_no_record(practice):
    create_profile("Ada"), create_profile("Bo")
    with Game("keys@Ada,keys@Bo", "quick", practice=practice) as game:
        game.begin().play("ji", "ji")
        game.play("gun", "ji")
        game.wait(4)
        assert (TAKE_BACK in labels(game)) == practice
        if practice:
            for label in (TAKE_BACK, "Play the round again"):
                game.click(label)
            game.play("ji", "gun")
    assert [summary.winner for summary in history()] == [int(practice)]
    assert set(records()) == (set() if practice else {"Ada", "Bo"})


def test_what_was_meant_joins_the_profile_unless_the_player_says_no():
    create_profile("Ada")
    with Game("camera@Ada,cpu") as game:
        game.begin().play(MISREAD)
        take_back(game, "Learn it for my profile", "Mine")
        game.play(MISREAD)
        take_back(game, "Guard")
        assert [moves[0] for moves in game.rounds] == ["mine", "guard"]
    assert list(load_profile("Ada").corrections) == ["guard"]


def test_a_profile_that_has_gone_does_not_stop_the_correction():
    with Game("camera@Ada,cpu") as game:
        game.begin().play(MISREAD)
        take_back(game, "Guard")
        assert game.rounds[0][0] == "guard" and not game.shows("has learnt")


def test_a_misread_aim_can_be_corrected():
    with Game("camera,cpu,cpu,cpu") as game:
        game.begin().play(Reading("gun", 0.9, aims=("left",), scores={"gun": 0.9}))
        assert game.rounds[0][0] == "gun>3"
        take_back(game, "Gun")
        game.check("take-back-target")
        game.click("Gun at CPU 2")
        assert game.rounds[0][0] == "gun>2"


def test_a_duel_can_be_thrown_again():
    with Game("camera,camera", "lucky", duels=Duels.LIVE) as game:
        game.give(0, ji=1)
        game.begin().play("vajra", "ji")
        game.play("rock", "scissors")
        take_back(game, "Throw the duel again", "I agree")
        game.play("rock", "paper")
        assert [played.duels for played in game.live.match.rounds] == [(1,)]
