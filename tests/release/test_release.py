import platform
import sys

import pytest

from game.cli import windowed
from release.prepare import made_by_another_python, obstacle


@pytest.mark.parametrize(
    ("system", "cause"),
    [
        (((3, 9), "darwin", "arm64", "15.5", 64), "This is Python 3.9"),
        (((3, 12), "darwin", "arm64", "14.7.1", 64), "This is macOS 14.7.1"),
        (((3, 12), "darwin", "x86_64", "15.5", 64), "Apple silicon"),
        (((3, 12), "win32", "AMD64", "", 32), "32-bit"),
    ],
)
def test_a_system_that_cannot_run_the_game_is_told_why(system, cause):
    assert cause in obstacle(*system) and not obstacle(*system).isascii()


@pytest.mark.parametrize(
    "system", [("darwin", "arm64", "26.0"), ("win32", "AMD64", ""), ("linux", "x86_64", "")]
)
def test_the_others_go_on(system):
    assert obstacle((3, 11), *system, 64) == ""


def test_only_another_pythons_environment_is_cleared(tmp_path):
    assert not made_by_another_python(tmp_path)
    for version, cleared in (("3.9.6", True), (platform.python_version(), False)):
        (tmp_path / "pyvenv.cfg").write_text(f"home = /usr/bin\nversion = {version}\n")
        assert made_by_another_python(tmp_path) == cleared


def test_with_no_console_an_error_is_shown_in_a_box(monkeypatch):
    shown = []
    monkeypatch.setattr(windowed, "show_error", shown.append)
    for stream in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, stream, None)
    monkeypatch.setattr(sys, "argv", ["Epirus.exe", "resolve", "missing.json"])
    assert windowed.main() == 2
    assert len(shown) == 1 and "missing.json" in shown[0]
