import ast
import os
import platform
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.specifiers import SpecifierSet

from release import prepare
from release.prepare import System, made_by_another_python, obstacle

LINUX = System("3.12", "linux-x86_64", "", 64, False)
WINDOWS = LINUX._replace(build="win-amd64")
MAC = LINUX._replace(build="macosx-arm64", macos="15.2")


@pytest.mark.parametrize(
    ("system", "cause"),
    [
        (
            MAC._replace(python="3.9"),
            "This is Python 3.9, and the game needs 3.11 to 3.14. Install Python 3.14",
        ),
        (WINDOWS._replace(python="3.15"), "This is Python 3.15"),
        (MAC._replace(macos="14.7.1"), "This is macOS 14.7.1"),
        (MAC._replace(macos="15.1.1"), "Update to macOS 15.2"),
        (MAC._replace(build="macosx-x86_64"), "Apple silicon"),
        (WINDOWS._replace(build="win32", bits=32), "32-bit"),
        (WINDOWS._replace(build="win-arm64"), "Install the x64 Python"),
        (LINUX._replace(build="linux-aarch64"), "not made for linux-aarch64"),
        (LINUX._replace(python="3.14", free_threaded=True), "free-threaded"),
    ],
)
def test_a_system_that_cannot_run_the_game_is_told_why_in_both_languages(system, cause):
    assert cause in obstacle(system) and not obstacle(system).isascii()


@pytest.mark.parametrize("system", [LINUX, WINDOWS, MAC, MAC._replace(macos="26.0"), prepare.this_system()])
def test_the_others_go_on(system):
    assert obstacle(system) == ""


def test_pip_admits_the_same_pythons():
    project = tomllib.loads(
        (Path(prepare.__file__).parents[1] / "pyproject.toml").read_text(encoding="utf-8")
    )
    admitted = SpecifierSet(project["project"]["requires-python"])
    assert set(admitted.filter(f"3.{minor}" for minor in range(30))) == set(prepare.PYTHONS)


def test_an_old_python_can_read_the_script():
    assert ast.parse(Path(prepare.__file__).read_bytes(), feature_version=(3, 6)).body


@pytest.fixture
def started_by_python_3_15(tmp_path, monkeypatch):
    monkeypatch.setattr(prepare, "this_system", lambda: LINUX._replace(python="3.15"))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.chdir(tmp_path)


def test_with_no_supported_python_it_says_which_to_install(started_by_python_3_15, capsys):
    assert prepare.main([]) == 1
    assert "请从 python.org 安装 Python 3.14" in capsys.readouterr().err
    assert not Path(".venv").exists()


@pytest.mark.skipif(os.name == "nt", reason="The stand-in Pythons are shell scripts")
def test_a_supported_python_on_the_machine_takes_over(started_by_python_3_15):
    scripts = {
        "python3.14": "exit 1",
        "python3.12": f'[ "$2" = --check ] && exec "{sys.executable}" "$@"; echo "$1" > handed',
    }
    for name, script in scripts.items():
        Path(name).write_text(f"#!/bin/sh\n{script}\n")
        Path(name).chmod(0o755)
    assert prepare.main([]) == 0
    assert Path("handed").read_text().strip() == prepare.__file__


def test_only_another_pythons_environment_is_cleared(tmp_path):
    assert not made_by_another_python(tmp_path)
    for version, cleared in (("3.9.6", True), (platform.python_version(), False)):
        (tmp_path / "pyvenv.cfg").write_text(f"home = /usr/bin\nversion = {version}\n")
        assert made_by_another_python(tmp_path) == cleared
