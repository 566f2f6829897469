import os
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import settings

from assets.text import set_language
from game.bots.library import LIBRARY
from game.storage import unsaved
from tests.support.full_disk import small_disk

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
# What runs before a test has its own folder must not reach the developer's real data.
_UNCLAIMED_HOME = TemporaryDirectory(ignore_cleanup_errors=True)
os.environ["EPIRUS_HOME"] = _UNCLAIMED_HOME.name

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own stored data and solved rule sets, and starts in English."""
    monkeypatch.setenv("EPIRUS_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("EPIRUS_LANG", "en")
    monkeypatch.setenv("EPIRUS_INTERFACE", "127.0.0.1")
    set_language("en")
    monkeypatch.setattr(unsaved, "_kept", {})
    yield tmp_path / "home"
    LIBRARY.clear()


@pytest.fixture
def disk(home):
    """Puts the stored data on a small file system of its own, which `disk.fill()` really fills."""
    with small_disk(home) as mounted:
        yield mounted


@pytest.fixture(autouse=True)
def warmed_up(monkeypatch):
    """Players go straight to their match. The warm-up's own tests override this."""
    monkeypatch.setattr("game.learn.warm_up.is_due", lambda profile: False)


@pytest.fixture(scope="session")
def shared():
    if not (SHARED / "clips").is_dir():
        pytest.skip("needs the test data in ../shared")
    return SHARED
