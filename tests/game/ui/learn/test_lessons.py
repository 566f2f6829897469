from functools import partial

import pygame
import pytest

from assets.text import text
from game.beat.bars import BarKind
from game.learn.calibration import BASICS
from game.learn.profile_editor import ProfileEditor
from game.learn.rivals import ALL_GESTURES
from game.rules import EPIRUS_2
from game.storage.profiles import Profile, load_profile, update_profile
from game.ui.learn.calibration import CalibrationScene
from game.ui.learn.lessons import Lessons
from game.ui.learn.notice import NoticeScene
from tests.support.clips import ROUND
from tests.support.pupil import Classroom, one_handed, take, takes
from tests.support.screens import in_every_look
from vision.errors import VisionError
from vision.gestures import SKILLS
from vision.pipeline.framing import FramingAdvice
from vision.recognition.recogniser import Recogniser
from vision.tracks import LEFT_WRIST, RIGHT_WRIST


@pytest.fixture
def classroom(monkeypatch):
    return partial(Classroom, monkeypatch)


def lessons(game, *known):
    samples = {gesture: tuple(takes(gesture)) for gesture in known}
    profile = update_profile("Ann", lambda _: Profile("Ann", samples), create=True)
    return Lessons(game.app, ProfileEditor(profile, EPIRUS_2))


def read(window):
    return Recogniser(load_profile("Ann").samples).read(window, SKILLS).gesture


def test_three_gestures_take_under_30_seconds_and_no_key(classroom):
    with classroom() as game:
        lessons(game).calibrate(BASICS)
        assert game.play_on() < 30
        assert [len(takes) for takes in load_profile("Ann").samples.values()] == [3, 3, 3]
        game.point_at(game.scene.widgets()[0].label)
        assert (game.scene, game.opened, game.pupil.closed) == (None, ["Laptop camera"], True)


def test_all_33_take_under_six_minutes(classroom):
    with classroom() as game:
        game.pupil.makes = dict.fromkeys(ALL_GESTURES, "guard")
        editor = ProfileEditor(None, EPIRUS_2)
        Lessons(game.app, editor).calibrate(ALL_GESTURES)
        assert game.play_on(limit=400, step=0.4) < 360
        assert len(editor.profile.samples) == 33
        game.check("calibration-all-alike")


@in_every_look
def test_the_screens_of_a_calibration(classroom, look):
    with classroom(**look) as game:
        game.pupil.here, game.pupil.advised = False, [FramingAdvice("vision.advice.nobody", blocking=True)]
        game.pupil.makes = {"guard": "reflect"}
        scene = lessons(game, "reflect").calibrate(["guard"])
        game.wait(4, step=0.2)
        assert game.shows(text("vision.advice.nobody"))
        assert game.sound.scheduled == []
        game.check("calibration-nobody")
        game.pupil.here, game.pupil.advised = True, []
        game.play_until(lambda: scene.calibration.verdict)
        game.wait(0.1)
        assert game.shows(text("learn.verdict.looks_like", gesture=text("skills.name.reflect")))
        game.check("calibration-refused")
        game.press("space")
        game.check("calibration-paused")
        game.press("space")
        game.play_on()
        assert game.shows(text("skills.name.reflect"))
        game.check("calibration-alike")
        game.click(text("learn.saved.redo_alike"))
        assert set(game.scene.calibration.gestures) == {"guard", "reflect"}


def test_the_confidence_bar_follows_the_pose(classroom):
    with classroom() as game:
        lessons(game).calibrate(["guard"])

        def confidence():
            game.wait(1.4, step=0.1)
            return next(int(words[:-1]) for words in game.texts() if words.endswith("%"))

        assert confidence() > 70
        game.pupil.makes = {"guard": "reflect"}
        assert confidence() < 20


def test_raised_hands_pause_skip_and_go_back(classroom):
    with classroom() as game:
        scene = lessons(game).calibrate(BASICS)
        game.hold_up(RIGHT_WRIST)
        assert scene.gesture == "ji"
        for button, gesture in (("learn.calibration.skip", "gun"), ("learn.redo", "ji")):
            game.hold_up(LEFT_WRIST, RIGHT_WRIST)
            assert (scene.paused, game.sound.scheduled) == (True, [])
            game.point_at(text(button))
            assert (scene.paused, scene.gesture) == (False, gesture)


def test_closing_the_window_keeps_what_was_done(classroom):
    with classroom() as game:
        scene = lessons(game).calibrate(["guard", "reflect"])
        game.play_until(lambda: scene.gesture == "reflect" and scene.calibration.takes)
        game.send(pygame.QUIT)
        assert set(load_profile("Ann").samples) == {"guard", "reflect"}


def test_no_take_is_asked_for_while_the_camera_is_unplugged_or_the_laptop_sleeps(classroom):
    with classroom() as game:
        game.pupil.fault = VisionError("vision.camera.unplugged", name="Laptop camera")
        scene = lessons(game).calibrate(["guard"])
        game.wait(2 * ROUND, step=0.1)
        assert game.shows("Plug it in again")
        game.pupil.fault = None
        game.play_until(lambda: scene.calibration.takes)
        game.wait(600, step=600)
        game.play_until(lambda: scene.turn)
        assert scene.turn.kind is BarKind.REST
        assert len(scene.calibration.takes) == 1
        game.play_on()
        assert len(load_profile("Ann").samples["guard"]) == 3


def test_a_profile_that_cannot_be_saved_is_not_called_saved(classroom, home):
    with classroom() as game:
        home.write_text("in the way")
        Lessons(game.app, ProfileEditor(Profile("Ann"), EPIRUS_2)).calibrate(["guard"])
        game.play_on()
        assert game.shows("could not be saved")


def test_the_claps_of_a_calibration_measure_a_late_camera(classroom):
    with classroom() as game:
        game.pupil.lag = lambda: 0.15
        lessons(game).calibrate(["guard"])
        game.play_on()
        assert game.app.settings.camera_delay("Laptop camera") == pytest.approx(0.15, abs=0.04)


def test_a_one_handed_pose_is_bound_to_a_skill(classroom):
    with classroom() as game:
        game.pupil.makes, game.pupil.manner = {"mine": "none"}, one_handed
        lessons(game, "guard").bind("mine")
        game.play_on()
        assert load_profile("Ann").own == {"mine"}
        assert (read(one_handed(take("none"))), read(take("guard"))) == ("mine", "guard")


def test_stopping_binds_nothing(classroom):
    with classroom() as game:
        lessons(game).bind("guard")
        game.play_until(lambda: game.scene.calibration.takes)
        game.press("escape")
        assert (game.scene, load_profile("Ann").samples) == (None, {})


@in_every_look
def test_another_skills_pose_is_swapped_when_the_player_agrees(classroom, look):
    with classroom(**look) as game:
        game.pupil.makes = {"guard": "reflect"}
        lessons(game).bind("guard")
        game.wait(2, step=0.1)
        game.check("own-pose")
        game.play_on()
        assert load_profile("Ann").samples == {}
        game.check("own-pose-taken")
        game.pupil.makes = {}
        game.press("return")
        assert isinstance(game.scene, CalibrationScene)
        game.check("own-pose-old")
        game.play_on()
        assert isinstance(game.scene, NoticeScene)
        game.check("own-pose-swapped")
        assert (read(take("reflect")), read(take("guard"))) == ("guard", "reflect")


def test_a_skill_that_has_lost_its_pose_is_offered_a_new_one(classroom):
    with classroom() as game:
        game.pupil.makes = {"guard": "reflect"}
        lessons(game).calibrate(["guard"])
        game.play_on()
        game.click("A pose for Reflect")
        assert (game.scene.gesture, game.scene.calibration.any_pose) == ("reflect", True)
