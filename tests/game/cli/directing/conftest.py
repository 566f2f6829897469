from pathlib import Path

import pytest

from game.cli.main import main
from tests.support.foresight import GAME, SET_UP, roles


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def director(capsys):
    def run(verb, *words, status=0):
        game = [] if verb in ("simulate", "words") else [str(GAME)]
        assert main(["director", verb, *game, *words]) == status
        return capsys.readouterr()

    return run


@pytest.fixture
def started(director):
    Path("setup.txt").write_text("\n".join(", ".join(role) for role in roles()))
    director("new", "--setup", "setup.txt")
    director("enter", *SET_UP)
    director("start")
