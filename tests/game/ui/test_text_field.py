import pygame
import pytest

from game.ui.toolkit.dialogs import Prompt
from game.ui.toolkit.scene import Scene
from tests.support.screens import Driver

MODIFIERS = {
    "ctrl": pygame.KMOD_CTRL,
    "cmd": pygame.KMOD_GUI,
    "shift": pygame.KMOD_SHIFT,
    "alt": pygame.KMOD_ALT,
}


@pytest.fixture
def game(monkeypatch):
    clipboard = [""]
    monkeypatch.setattr(pygame.scrap, "put_text", clipboard.append)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: clipboard[-1])
    with Driver(Scene) as game:
        game.accepted = []
        yield game


def ask(game, **how):
    game.app.push(Prompt(game.app, "Name", game.accepted.append, **how))


def strike(game, strokes):
    """Keys such as ctrl+a, and between quotes what is typed."""
    for stroke in strokes.split():
        if stroke.startswith("'"):
            game.type(stroke.strip("'"))
            continue
        *held, name = stroke.split("+")
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            game.send(kind, key=pygame.key.key_code(name), mod=sum(MODIFIERS[each] for each in held))


@pytest.mark.parametrize(
    ("strokes", "result"),
    [
        ("'新'", "新"),
        ("right '!'", "Ada 王小明!"),
        ("left right 'x' delete", "Axa 王小明"),
        ("end left backspace home backspace", "Ada 王明"),
        ("end shift+left shift+left '五'", "Ada 王五"),
        ("end ctrl+left 'x' alt+left 'y'", "Ada yx王小明"),
        ("end ctrl+backspace", "Ada "),
        ("home cmd+shift+right delete", ""),
        ("end ctrl+a backspace ctrl+z", "Ada 王小明"),
        ("home ctrl+shift+right cmd+x end cmd+v", " 王小明Ada"),
        ("ctrl+c end ctrl+v", "Ada 王小明Ada 王"),
        ("end ctrl+alt+a 'ą'", "Ada 王小明ą"),
    ],
)
def test_keys_edit_as_elsewhere(game, strokes, result):
    ask(game, value="Ada 王小明", limit=12)
    strike(game, strokes + " return")
    assert game.accepted == [result]


def test_the_mouse_places_the_caret_and_selects(game):
    ask(game, value="Ada Lovelace")
    field = game.scene.widgets()[0].box
    game.send(pygame.MOUSEBUTTONDOWN, pos=field.at(0.005, 0.5), button=pygame.BUTTON_LEFT)
    game.type("1")
    game.send(pygame.MOUSEBUTTONDOWN, pos=field.at(0.15, 0.5), button=pygame.BUTTON_LEFT, clicks=2)
    game.type("King")
    assert game.scene.value == "1Ada King"
    game.send(pygame.MOUSEBUTTONDOWN, pos=field.at(0.9, 0.5), button=pygame.BUTTON_LEFT)
    game.send(pygame.MOUSEMOTION, pos=(0, 0), rel=(1, 0), buttons=(1, 0, 0))
    strike(game, "delete")
    assert game.scene.value == ""


def test_an_input_method_composes_at_the_caret(game):
    ask(game, value="王明")
    strike(game, "end left")
    game.send(pygame.TEXTEDITING, text="xiao")
    strike(game, "backspace escape")
    assert game.shows("王xiao明")
    game.check("text-composing")
    game.type("小")
    assert game.scene.value == "王小明"


def test_pasted_lines_are_not_run_together_and_a_full_field_says_so(game):
    pygame.scrap.put_text("Ada\r\n张\u3000伟\r\nCyrus\r\n")
    ask(game, limit=10)
    strike(game, "ctrl+v")
    assert game.scene.value == "Ada 张 伟 Cy" and game.shows("10 characters")


def test_a_class_list_keeps_its_lines_and_scrolls_to_the_caret(game):
    names = [f"学生{number}" for number in range(50)]
    pygame.scrap.put_text("\r\n".join(names))
    ask(game, lines=True, limit=4000)
    strike(game, "ctrl+v return 'Bo' up shift+home")
    assert game.shows("学生49") and not game.shows("学生0")
    game.check("text-lines")
    strike(game, "ctrl+home down delete")
    assert game.shows("学生2") and not game.shows("学生49")
    strike(game, "ctrl+return")
    assert game.accepted[0].split("\n") == ["学生0", "生1", *names[2:], "Bo"]


def test_a_long_line_scrolls_both_ways(game):
    ask(game, value="start" + "/folder" * 60 + "/end", limit=500)
    assert game.shows("/end") and not game.shows("start")
    game.check("text-long")
    strike(game, "home")
    assert game.shows("start") and not game.shows("/end")
