from types import SimpleNamespace

import pytest

from assets.text import text
from game.beat.bars import Bar
from game.camera.recognisers import recogniser_of
from game.learn.calibration import still_to_do
from game.learn.course import Attempt
from game.learn.profile_editor import ProfileEditor
from game.learn.warm_up import GESTURES, MOST_TRIES, WarmUp
from game.rules import EPIRUS_2
from game.storage.profiles import create_profile, load_profile
from game.ui.camera import reactions
from game.ui.match.ready import ReadyScene
from game.ui.match.start import start_match
from game.ui.match.warm_up import WarmUpScene
from game.ui.toolkit.scene import Scene
from tests.support.learning import BEAT, clapping
from tests.support.playing import Game, setup_for
from tests.support.pupil import Classroom, take
from vision.errors import VisionError
from vision.gestures import SKILLS
from vision.tracks import LEFT_WRIST

CLAPS = tuple(clapping([0, BEAT], 3 * BEAT, fps=15))


@pytest.fixture
def warmed_up():
    """Nobody is, in this file."""


def start(game, seats="camera,cpu", **how):
    game.app.unwind(1)
    start_match(game.app, setup_for(seats, **how))
    game.wait(0.1)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_guest_shows_their_hands_and_is_calibrated_in_15_seconds_in_memory(monkeypatch, home, language):
    with Classroom(monkeypatch, Scene, language=language) as game:
        game.pupil.raised = (LEFT_WRIST,)
        start(game)
        game.wait(4, step=0.2)
        assert game.shows(text("warm_up.show_hands")) and not game.sound.scheduled
        game.check("warm-up-waiting")
        game.pupil.raised = ()
        game.wait(6, step=0.2)
        game.check("warm-up")
        assert 6 + game.play_on(step=0.2) < 15
        game.wait(0.1)
        assert tuple(game.scene.live.cameras.profiles[0].samples) == GESTURES
        start(game)
        assert (
            isinstance(game.scene, ReadyScene)
            and tuple(game.scene.live.cameras.profiles[0].samples) == GESTURES
        )
        game.check("ready-warm")
    assert not [file for file in home.rglob("*.json") if b"samples" in file.read_bytes()]


def test_a_player_who_skips_keeps_what_was_done_and_is_not_asked_again(monkeypatch):
    create_profile("Ada")
    with Classroom(monkeypatch, Scene) as game:
        start(game, "camera@Ada,cpu")
        game.play_until(lambda: game.scene.course.place == 1, step=0.2)
        game.press("return")
        start(game, "camera@Ada,cpu")
        game.click("Warm up")
        assert isinstance(game.scene, WarmUpScene)
    ada = load_profile("Ada")
    assert list(ada.samples) == ["ji"] and "ji" in still_to_do(ada)


def test_two_players_skip_together_and_a_failed_camera_leads_to_the_remedies():
    with Game("camera,camera", "quick") as game:
        assert game.scene.course.gestures == ["ji", "gun", "guard"]
        game.check("warm-up-two")
        game.feed.fault = VisionError("vision.tracker.died", status=1)
        game.wait(0.2)
        assert game.widget("Play by keys")


def play(course, *bars):
    for seed, made in enumerate(bars):
        gesture = course.gesture
        for seat, each in enumerate(made):
            course.judge(Attempt(gesture, Bar(0, BEAT), take(each, seed), CLAPS, seat))


def test_a_pose_made_twice_becomes_the_players_way_and_the_other_player_waits():
    course = WarmUp(["guard", "ji"], {0: ProfileEditor(None, EPIRUS_2), 1: ProfileEditor(None, EPIRUS_2)})
    play(course, ("guard", "bagua"))
    assert course.gesture == "guard" and not course.next_step().trying
    play(course, ("none", "bagua"))
    assert course.gesture == "ji"
    first, second = (recogniser_of(editor.profile) for editor in course.editors.values())
    assert [each.read(take("bagua", 9), SKILLS).gesture for each in (first, second)] == ["bagua", "guard"]


@pytest.mark.parametrize("made", ["gun", "none"])
def test_the_wrong_card_or_no_gesture_is_never_learnt_and_holds_nobody_up(made):
    course = WarmUp(["guard"], {0: ProfileEditor(None, EPIRUS_2)})
    play(course, *[(made,)] * MOST_TRIES)
    assert course.gesture is None and not course.editors[0].profile.samples


@pytest.mark.parametrize(("platform", "told"), [("darwin", True), ("win32", False)])
def test_only_a_mac_is_told_how_to_turn_reactions_off(monkeypatch, platform, told):
    monkeypatch.setattr(reactions, "sys", SimpleNamespace(platform=platform))
    with Game("camera,cpu") as game:
        game.press("escape")
        assert isinstance(game.scene, ReadyScene) and game.shows("Reactions") == told
        game.check(f"ready-{platform}")
