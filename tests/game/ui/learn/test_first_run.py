from functools import partial

import pytest

from assets.text import text
from game.play.entrants import as_they_are
from game.play.setup import SeatKind
from game.storage.profiles import create_profile, load_profile
from game.storage.settings import load_settings
from game.ui.learn import first_run
from game.ui.learn.first_run import FirstRunScene
from tests.support.pupil import Classroom
from tests.support.screens import in_every_look
from vision.pipeline.framing import FramingAdvice


@pytest.fixture
def lesson(monkeypatch):
    return partial(Classroom, monkeypatch, FirstRunScene)


def note_matches(monkeypatch, game):
    """Each that is started, and whether the camera had been closed before it."""
    started = []
    monkeypatch.setattr(
        first_run, "start_match", lambda app, setup, **_: started.append((setup, game.pupil.closed))
    )
    return started


@in_every_look
def test_the_lesson_leads_from_the_camera_to_a_quick_match(lesson, monkeypatch, look):
    with lesson(**look) as game:
        started = note_matches(monkeypatch, game)
        game.pupil.advised = [FramingAdvice("vision.advice.dark")]
        game.wait(1, step=0.1)
        assert game.shows(text("vision.advice.dark"))
        assert game.scene.passed == {"place", "hands", "speed"}
        game.check("first-camera")
        game.pupil.advised = []
        game.press("return")
        game.type("小明")
        game.wait(1.3, step=0.1)
        game.check("first-rules")
        game.press("return")
        assert game.scene.bpm == first_run.GENTLE_BPM and not game.shows(text("learn.stance.nearer"))
        game.play_on(step=0.2)
        game.check("first-ready")
        game.press("return")
        [(setup, camera_closed)] = started
        assert (setup.mode, setup.seats[0].profile.name, camera_closed) == ("quick", "小明", False)
        assert set(load_profile("小明").samples) == {"ji", "gun", "guard"}
        assert game.opened == ["Laptop camera"]


def test_the_camera_is_picked_by_name(lesson):
    with lesson(others=[(1, "USB 摄像头")]) as game:
        game.wait(0.1)
        game.press("tab", "right")
        game.wait(0.1)
        assert game.opened == ["Laptop camera", "USB 摄像头"]
        assert load_settings().camera == "USB 摄像头"


def test_a_skipped_lesson_is_not_offered_again(lesson):
    with lesson() as game:
        game.wait(0.1)
        game.click("Skip lesson")
        assert (game.scene, game.pupil.closed, load_settings().first_run_done) == (None, True, True)


def test_a_player_with_no_name_takes_nobodys_profile_and_may_skip_the_gestures(lesson, monkeypatch):
    create_profile("Player 1")
    with lesson() as game:
        started = note_matches(monkeypatch, game)
        game.press("return", "return")
        assert game.scene.calibration.editor.profile.name == "Player 2"
        game.press("escape", "return")
        assert as_they_are(started[0][0]).seats[0].profile is None


def test_with_no_camera_the_match_is_offered_by_keys(lesson, monkeypatch):
    with lesson(plugged_in=False) as game:
        started = note_matches(monkeypatch, game)
        game.wait(0.1)
        game.check("first-no-camera")
        game.click("Play by keys")
        assert all(game.shows(text(f"learn.first.rules.{move}")) for move in ("ji", "gun", "guard"))
        assert {"A", "S", "D"} <= set(game.texts())
        game.check("first-keys")
        game.click(text("learn.first.try"))
        assert (started[0][0].seats[0].kind, game.scene) == (SeatKind.KEYS, None)


def test_a_camera_that_is_plugged_in_late_is_found(lesson):
    with lesson(plugged_in=False) as game:
        game.wait(0.1)
        game.webcam.plugged_in = True
        game.click("Try again")
        assert game.shows("Laptop camera")
