from functools import partial

import pytest

from assets.text import text
from game.journey.progress import Progress, with_progress
from game.learn.book import entries_of
from game.learn.calibration import TAKES
from game.learn.own_gesture import rerecorded
from game.learn.profile_editor import ProfileEditor
from game.narration import book_name
from game.rules import EPIRUS_2, HIDDEN_SKILLS, rules_from_data
from game.storage.profiles import Profile, load_profile, update_profile
from game.storage.rule_sets import keep_rules
from game.ui.learn.dojo import DojoScene
from tests.support.pupil import Classroom, takes
from tests.support.screens import SIZES, in_every_look

ENTRIES = entries_of(EPIRUS_2)


@pytest.fixture
def dojo(monkeypatch):
    return partial(Classroom, monkeypatch, DojoScene)


def as_ann(game):
    game.until(lambda: not game.scene.editor.guest)


@in_every_look
def test_every_page_of_the_book_fits(dojo, look):
    with dojo(**look) as game:
        for entry in ENTRIES if look["size"] == SIZES[0] else ENTRIES[-1:]:
            game.click(book_name(entry))
            assert game.problems() == [], entry
        game.check("dojo-hidden")
        assert game.shows(text(f"journey.secrets.{ENTRIES[-1]}"))
        assert not game.shows(book_name(ENTRIES[-1]))
        found = with_progress(Profile("Ann"), Progress(secrets=tuple(HIDDEN_SKILLS)))
        game.scene.editor = ProfileEditor(found, EPIRUS_2)
        assert game.shows(book_name(ENTRIES[-1]))
        game.check("dojo-found")
        game.click(book_name("tank"))
        assert all(map(game.shows, (text("gestures.tank"), text("skills.effect.tank"))))
        assert game.shows(text("skills.cost.ji", ji=2))
        game.check("dojo")
        assert game.opened == []


@in_every_look
def test_free_practice_shows_the_live_reading(dojo, look):
    with dojo(**look) as game:
        game.click(book_name("guard"))
        game.click(text("learn.dojo.practise.label"))
        game.wait(1, step=0.1)
        assert game.shows(text("learn.practice.made", gesture=book_name("guard")))
        game.pupil.makes = {"guard": "reflect"}
        game.wait(1, step=0.1)
        assert game.shows(text("learn.practice.other", gesture=book_name("reflect")))
        game.check("practice")
        game.press("escape")
        assert game.pupil.closed


def test_a_guest_is_asked_for_a_name_before_recording(dojo):
    with dojo() as game:
        game.click("Guard")
        game.click("Calibrate")
        game.type("小明")
        game.press("return")
        game.play_on()
        game.press("return")
        assert isinstance(game.scene, DojoScene)
        assert len(load_profile("小明").samples["guard"]) == TAKES


def test_an_own_pose_is_shown_until_it_is_reset(dojo):
    update_profile("Ann", lambda profile: rerecorded(profile, "mine", takes("reflect")), create=True)
    with dojo() as game:
        as_ann(game)
        game.click("Mine")
        assert game.shows(text("learn.own.description"))
        game.check("dojo-own")
        game.click("Reset")
        game.press("return")
        assert load_profile("Ann").own
        game.click("Reset")
        game.click("Reset")
        assert game.shows(text("gestures.mine"))
        assert (load_profile("Ann").samples, load_profile("Ann").own) == ({}, set())


def test_with_no_camera_the_book_stays_open(dojo):
    with dojo(plugged_in=False) as game:
        game.click("Practise")
        assert game.shows("No camera was found")
        game.press("escape")
        assert isinstance(game.scene, DojoScene)


def test_the_book_follows_the_chosen_rule_set(dojo):
    new = {f"s{number}": {"like": "tank", "name": f"Missile {number}"} for number in range(8)}
    keep_rules(large := rules_from_data({"name": "3B", "skills": new}))
    with dojo() as game:
        [choice] = [widget for widget in game.scene.widgets() if large in getattr(widget, "options", ())]
        choice.change(list(choice.options)[3])
        game.click("Strong Attack")
        game.wait(3)
        assert game.shows("Breaks Guard") and game.shows(text("gestures.laser_sword"))
        assert not game.shows("Tank") and game.shows("Strong Attack")
        game.check("dojo-sister")
        choice.change(large)
        game.click("Missile 0")
        assert [game.widget(label).enabled for label in ("Practise", "Own pose")] == [False, True]
        game.check("dojo-large")
        game.click("")
        assert game.shows("Missile 7") and game.shows(text("journey.secrets.unknown"))
