from concurrent.futures import Future

import pygame
import pytest

from assets.errors import UserError
from game.storage.settings import load_settings
from game.ui.drawing.layout import CONTENT, NEXT, Box
from game.ui.toolkit.app import NOTICE_SECONDS, POINTER_SECONDS
from game.ui.toolkit.dialogs import Dialog, Prompt, confirm
from game.ui.toolkit.forms import AUTO, Row, column
from game.ui.toolkit.pages import Pages
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, Slider
from tests.support.screens import Driver


class Probe(Scene):
    """Notes what happens to it."""

    def __init__(self, app):
        super().__init__(app)
        self.notes, self.level = [], 0

    def draw(self, canvas):
        self.notes.append("draw")

    def close(self):
        self.notes.append("close")

    def on_focus_lost(self):
        self.notes.append("focus lost")

    def widgets(self):
        first, second, third, fourth = CONTENT.rows(4, height=52)
        return [
            Button(first, "Note", lambda: self.notes.append("pressed")),
            Button(second, "Off", lambda: self.notes.append("off"), enabled=False),
            Button(third, "Fail", self.fail),
            Slider(fourth, "Level", self.level, range(11), lambda level: setattr(self, "level", level)),
        ]

    def fail(self):
        raise UserError("storage.busy")


@pytest.fixture
def game():
    with Driver(Probe) as game:
        yield game


def test_a_still_screen_is_drawn_again_only_after_input(game):
    game.wait(1, draw=True)
    assert game.scene.notes == ["draw"]
    game.press("down")
    game.wait(1, draw=True)
    assert game.scene.notes == ["draw", "draw"]


def test_keys_pass_over_what_is_disabled_and_an_error_becomes_a_notice(game):
    game.press("down", "return")
    assert game.scene.notes == []
    assert game.shows("Another copy")
    game.wait(NOTICE_SECONDS + 0.1)
    assert not game.shows("Another copy")


def test_a_held_key_repeats_only_if_it_is_an_arrow(game):
    for key in (*[pygame.K_RETURN] * 3, pygame.K_UP, *[pygame.K_RIGHT] * 3):
        game.send(pygame.KEYDOWN, key=key, mod=0)
    assert (game.scene.notes, game.scene.level) == (["pressed"], 3)


def test_a_slider_is_dragged_as_far_as_its_end(game):
    game.click("Level", across=0.6)
    assert 0 < game.scene.level < 10
    game.send(pygame.MOUSEMOTION, pos=(5000, 0), rel=(1, 0), buttons=(1, 0, 0))
    assert game.scene.level == 10


@pytest.mark.parametrize("size", [(640, 360), (1024, 768), (2560, 1080)])
def test_clicks_land_in_a_window_of_any_shape(size):
    with Driver(Probe, size=size) as game:
        assert game.problems() == []
        game.click("Note")
        assert "pressed" in game.scene.notes


def test_closing_the_window_closes_every_scene(game):
    lower = game.scene
    game.send(pygame.WINDOWFOCUSLOST)
    game.app.push(Dialog(game.app, "Title", "Message"))
    game.send(pygame.QUIT)
    assert (game.scene, lower.notes) == (None, ["focus lost", "close"])


def test_a_still_pointer_hides_until_it_moves(game):
    game.wait(POINTER_SECONDS + 0.1)
    assert not pygame.mouse.get_visible()
    game.send(pygame.MOUSEMOTION, pos=(1, 1), rel=(1, 0), buttons=(0, 0, 0))
    assert pygame.mouse.get_visible()


def test_a_pointer_that_lies_where_the_window_opens_leaves_the_focus_alone(game):
    game.send(pygame.MOUSEMOTION, pos=game.widget("Fail").box.centre, rel=(0, 0), buttons=(0, 0, 0))
    game.press("return")
    assert game.scene.notes == ["pressed"]


def test_f11_is_remembered(game):
    game.press("f11")
    assert load_settings().fullscreen


def test_a_setting_that_cannot_be_saved_holds_and_is_reported(game, home):
    home.write_text("a file is in the way")
    game.app.change_settings(volume=20)
    assert game.sound.volume == 0.2
    game.wait(0.1)
    assert game.shows(f"Cannot save {home}")


def test_text_input_is_on_only_while_a_name_is_typed(game, monkeypatch):
    switched, accepted = [], []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: switched.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: switched.append("off"))
    game.app.push(Prompt(game.app, "Name", accepted.append))
    game.send(pygame.TEXTEDITING, text="xiao feng")
    game.press("return")
    assert game.shows("xiao feng") and not accepted
    game.type("小风子")
    game.press("backspace", "return")
    game.app.draw()
    assert (accepted, switched) == (["小风"], ["on", "off"])


def test_a_window_that_regains_the_focus_is_no_longer_minimised(game, monkeypatch):
    heeded = []
    monkeypatch.setattr(game.app.pointing, "update", lambda *_: heeded.append(True))
    game.send(pygame.WINDOWMINIMIZED)
    assert not heeded
    game.send(pygame.WINDOWFOCUSGAINED)
    assert heeded


def test_enter_pressed_twice_confirms_no_loss(game):
    lost = []
    for keys in (["return"], ["escape"], ["left", "return"]):
        assert not lost
        confirm(game.app, "Delete?", "It will be gone.", lambda: lost.append(True))
        game.press(*keys)
    assert lost == [True] and len(game.app.scenes) == 1


def test_the_wheel_and_the_page_keys_turn_pages_and_the_pager_keeps_the_focus(game):
    pages = Pages()

    def widgets():
        rows = pages.place("abcdefg", CONTENT.rows(3))
        return [
            *(Button(box, name, print) for box, name in rows),
            *pages.pager(NEXT),
            game.scene.back_button(),
        ]

    game.scene.widgets = widgets
    game.send(pygame.MOUSEWHEEL, y=-5)
    assert widgets()[0].label == "g"
    game.press("page up", "page up", "page up")
    assert widgets()[0].label == "a"
    game.press("tab", "tab", "tab", "left", "left")
    assert widgets()[0].label == "d"
    pages.show(6)
    assert widgets()[0].label == "g"


def test_a_load_reaches_its_scene_on_top_and_a_failure_is_told(game):
    scene, stale, fresh = game.scene, Future(), Future()
    scene.load(stale, scene.notes.append)
    scene.load(fresh, scene.notes.append)
    stale.set_result("stale")
    fresh.set_result("fresh")
    game.app.push(Dialog(game.app, "Title", "Message"))
    game.wait(0.1)
    assert scene.notes == []
    game.press("escape")
    assert scene.notes == ["fresh"]
    scene.load(scene.fail, scene.notes.append)
    game.until(lambda: not scene.loading)
    assert game.shows("Another copy")


def test_a_column_fits_its_rows_into_its_box():
    first, second, third = (Button(AUTO, name, print) for name in "abc")
    assert column(Box(0, 0, 212, 92), [first, None, Row(second, None, third)]) == [first, second, third]
    assert (first.box, third.box) == (Box(0, 0, 212, 40), Box(112, 52, 100, 40))


def test_the_check_of_a_screen_finds_cut_and_overlapping_text(game):
    def clumsy(canvas):
        canvas.text("far too long for its box", Box(0, 0, 60, 30))
        canvas.text("on top", Box(0, 0, 200, 30))

    game.scene.draw = clumsy
    assert game.problems() == [
        "cut off: 'far too long for its box'",
        "'far too long for its box' overlaps 'on top'",
    ]


def test_a_notice_covers_text_without_hiding_its_faults_from_the_tests():
    class Crowded(Scene):
        def draw(self, canvas):
            for words in ("one", "two"):
                canvas.text(words, Box(600, 20, 80, 40))

    with Driver(Crowded) as game:
        game.app.notify("Saved")
        assert game.problems() == ["'one' overlaps 'two'"]


@pytest.mark.parametrize(("lateness", "drawn"), [(0.1, 6), (0.3, 3), (0.6, 2)])
def test_fewer_frames_are_drawn_while_readings_come_late(game, monkeypatch, lateness, drawn):
    scene, updates = game.scene, []
    scene.animated, scene.lateness, scene.notes = True, lateness, []
    scene.update = lambda now: updates.append(now) if len(updates) < 6 else game.app.quit()
    monkeypatch.setattr(game.app.clock, "sleep", lambda seconds: None)
    game.app.run()
    assert scene.notes.count("draw") == drawn
