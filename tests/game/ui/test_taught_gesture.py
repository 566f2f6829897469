import pytest

from assets.errors import UserError
from assets.text import LANGUAGES, text
from game.camera.recognisers import recognisers_for
from game.play.setup import MatchSetup, SeatConfig, SeatKind
from game.play.setup_file import setup_to_json
from game.rules import SKILLS, rules_from_data
from game.storage.profiles import create_profile, load_profile
from game.storage.settings import change_settings
from game.ui.match_setup import SetupScene
from tests.support.pupil import Classroom, take
from tests.support.tracking import tracking_models

RULES = rules_from_data(
    {
        "only": ["ji", "gun", "guard", "missile"],
        "skills": {"missile": {"like": "tank", "name": "Missile", "gesture": "taught"}},
    }
)


def stop():
    raise UserError("match.cannot_resume")


@pytest.fixture
def started(monkeypatch):
    setups = []
    monkeypatch.setattr(
        "game.play.plan.Plan.open_cameras", lambda plan, _: setups.append(plan.setup) or stop()
    )
    tracking_models()
    return setups


def about_to_play(monkeypatch, profile, **look):
    seats = (SeatConfig(SeatKind.CAMERA, profile=profile), SeatConfig(SeatKind.CPU))
    change_settings(last_match=setup_to_json(MatchSetup(seats, rules=RULES)))
    return Classroom(monkeypatch, SetupScene, **look)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_player_teaches_the_gesture_before_the_match_and_it_is_read(monkeypatch, started, language):
    with about_to_play(monkeypatch, create_profile("Ann").ref, language=language) as game:
        game.click(text("setup.start"))
        game.check("taught-offer")
        game.pupil.makes = {"own:missile": "gun"}
        game.click(text("rules.untaught.teach"))
        game.wait(1)
        game.check("taught-lesson")
        game.play_on()
        assert game.shows(text("rules.untaught.taken")) and not load_profile("Ann").samples
        game.check("taught-taken")
        game.pupil.makes = {"own:missile": "bagua"}
        game.click(text("learn.own.another"))
        game.play_on()
        game.check("taught-saved")
        game.click(text("learn.done"))
        game.click(text("setup.start"))
    [setup] = started
    [recogniser], _ = recognisers_for(["Ann"], 1)
    readings = [recogniser.read(take(pose), RULES.gestures(RULES.skills)) for pose in ("bagua", "gun", "ji")]
    assert [setup.rules.skill_of(reading.gesture) for reading in readings] == ["missile", "gun", "ji"]
    assert recogniser.read(take("bagua"), SKILLS).gesture == "bagua"


def test_a_guest_can_play_without_it(monkeypatch, started):
    with about_to_play(monkeypatch, None) as game:
        game.click("Start")
        assert game.shows(text("menu.no_camera.keys")) and not started
        game.click("Play without")
    [recogniser], _ = recognisers_for([], 1)
    assert recogniser.read(take("gun"), started[0].rules.gestures(RULES.skills)).gesture == "gun"
