import shutil
from pathlib import Path

import pytest

from game.cli.main import main


@pytest.fixture(scope="session")
def samples():
    return Path(__file__).parent / "samples"


@pytest.fixture
def released_home(samples, home):
    """A copy of the data folder that the release wrote, as EPIRUS_HOME."""
    return shutil.copytree(samples / "home", home, dirs_exist_ok=True)


@pytest.fixture
def epirus(capsys):
    """Runs the command, and answers with its standard output."""

    def run(*words):
        assert main(list(map(str, words))) == 0, capsys.readouterr().err
        return capsys.readouterr().out

    return run
