import sys
import threading
from types import SimpleNamespace

import pygame
import pytest

from game.ui.toolkit import file_chooser
from game.ui.toolkit.file_chooser import ask_for_file, ask_where_to_save, free_path
from game.ui.toolkit.scene import Scene
from tests.support.screens import Driver


@pytest.fixture
def game():
    with Driver(Scene) as driver:
        yield driver


@pytest.fixture
def system(monkeypatch):
    """Stands in for the library that opens the system's window."""
    library = SimpleNamespace()
    monkeypatch.setitem(sys.modules, "crossfiledialog", library)
    monkeypatch.setattr(file_chooser, "has_desktop", lambda: True)
    return library


def test_the_game_goes_on_drawing_while_the_player_chooses(game, system, tmp_path, monkeypatch):
    monkeypatch.setattr(file_chooser, "sys", SimpleNamespace(platform="win32"))
    chosen, decided = [], threading.Event()
    system.open_file = lambda title, start, patterns: decided.wait(30) and str(tmp_path / patterns[0][1:])
    ask_for_file(game.app, "Import", chosen.append, [".json"])
    game.wait(0.2)
    game.check("file-chooser")
    decided.set()
    game.until(lambda: chosen)
    assert (chosen, len(game.app.scenes)) == ([tmp_path / ".json"], 1)


def test_macos_gets_no_filter_since_it_would_grey_out_every_file(system, monkeypatch):
    monkeypatch.setattr(file_chooser, "sys", SimpleNamespace(platform="darwin"))
    system.open_file = lambda title, start, patterns: f"filters: {patterns}"
    assert file_chooser.system_choice("Import", [".json"]) == "filters: []"


def cancel_on_macos(*_):
    raise RuntimeError("execution error: User canceled. (-128)")


@pytest.mark.parametrize("cancel", [lambda *_: "", lambda *_: None, cancel_on_macos])
def test_cancelling_the_chooser_ends_the_question(game, system, cancel):
    chosen, system.choose_folder = [], cancel
    ask_where_to_save(game.app, "Export", "a.json", chosen.append)
    game.until(lambda: len(game.app.scenes) == 1)
    assert chosen == []


def test_with_no_chooser_a_path_is_typed(game, system, tmp_path):
    chosen = []
    ask_for_file(game.app, "Import", chosen.append)
    game.until(lambda: not game.scene.loading)
    game.type(f'"{tmp_path / "我的 a.json"}"')
    game.press("return")
    assert chosen == [tmp_path / "我的 a.json"]


def test_a_folder_that_is_not_there_is_named_and_asked_for_again(game, tmp_path):
    chosen = []
    ask_where_to_save(game.app, "Export", "a.json", chosen.append)
    game.send(pygame.DROPFILE, file=str(tmp_path / "mistyped"))
    assert "no folder" in game.scene.error
    game.send(pygame.DROPFILE, file=str(tmp_path))
    assert chosen == [tmp_path / "a.json"]


def test_a_saved_file_stays_in_its_folder_and_replaces_none(tmp_path):
    first = free_path(tmp_path, "epirus-../安:*.json")
    first.touch()
    assert first == tmp_path / "epirus-.._安__.json"
    assert free_path(tmp_path, "epirus-../安:*.json") == tmp_path / "epirus-.._安__-2.json"
