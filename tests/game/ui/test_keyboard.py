import pygame
import pytest

from game.ui.drawing import keyboard
from game.ui.drawing.keyboard import key_label
from tests.support.playing import Game
from tests.support.screens import Driver


@pytest.fixture(autouse=True)
def _fresh_labels():
    key_label.cache_clear()
    yield
    key_label.cache_clear()


@pytest.mark.parametrize("typed", "aqф", ids=["US", "French", "Russian"])
def test_the_first_key_of_the_home_row_is_ji_on_any_layout(typed):
    with Game("keys,keys", "quick").begin() as game:
        game.send(pygame.KEYDOWN, key=ord(typed), scancode=pygame.KSCAN_A, mod=0)
        game.play(None, "guard")
        assert game.rounds == [["ji", "guard"]]


def test_a_key_is_shown_by_what_is_printed_on_it(monkeypatch):
    with Driver():
        assert [key_label(key) for key in "aq;"] == ["A", "Q", ";"]
    french = {"q": pygame.KSCAN_A, "a": pygame.KSCAN_Q, "m": pygame.KSCAN_SEMICOLON}
    for layout, labels in ((french, "QAM"), ({",": pygame.KSCAN_SEMICOLON}, "AQ;")):
        key_label.cache_clear()
        monkeypatch.setattr(keyboard, "_scancode_of", lambda code, layout=layout: layout.get(chr(code), 0))
        assert "".join(map(key_label, "aq;")) == labels


def test_the_input_method_is_turned_off_once_the_window_has_the_focus(monkeypatch):
    """SDL ignores the request until then."""
    with Game("keys,cpu") as game:
        stopped = []
        monkeypatch.setattr(pygame.key, "stop_text_input", lambda: stopped.append(True))
        game.send(pygame.WINDOWFOCUSGAINED)
        assert stopped
