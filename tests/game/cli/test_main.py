import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.cli.main import COMMANDS, main
from game.storage.settings import change_settings
from game.ui.menu.title import MenuScene

ROOT = Path(__file__).resolve().parents[3]
ENTRY = "import sys; from game.cli.main import main; sys.exit(main())"


def epirus(*words, code=ENTRY, stdout=subprocess.PIPE, **environment):
    variables = {name: value for name, value in (os.environ | environment).items() if value is not None}
    command = [sys.executable, "-c", code, *map(str, words)]
    return subprocess.run(
        command, cwd=ROOT, env=variables, stdout=stdout, stderr=subprocess.PIPE, timeout=120
    )


def exit_status(*words):
    with pytest.raises(SystemExit) as stop:
        main(words)
    return stop.value.code


@pytest.fixture
def match_file(tmp_path):
    path = tmp_path / "对局 1.json"
    path.write_text('{"players": [{"name": "小风"}, {}], "rounds": [["ji", "ji"]]}', encoding="utf-8")
    return path


def test_help_lists_every_command(capsys):
    assert exit_status("--help") == 0
    told = capsys.readouterr().out
    assert [command for command in COMMANDS if command not in told] == []


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_its_help_in_chinese(command, monkeypatch, capsys):
    monkeypatch.setenv("EPIRUS_LANG", "zh")
    assert exit_status(command, "--help") == 0
    assert capsys.readouterr().out.startswith(f"用法：epirus {command}")


def test_it_tells_its_version(capsys):
    assert exit_status("--version") == 0
    name, version = capsys.readouterr().out.split()
    assert (name, version[0].isdigit()) == ("epirus", True)


def test_a_mistyped_command_is_given_the_nearest(capsys):
    assert main(["Reslove"]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert "The nearest is “resolve”" in err


@pytest.mark.parametrize("words", [["--nonsense"], ["resolve"], ["resolve", "a.json", "--\x1b[2J\n"]])
def test_bad_arguments_get_one_plain_line(words, capsys):
    assert exit_status(*words) == 2
    out, err = capsys.readouterr()
    assert out == ""
    assert err.removesuffix("\n").isprintable()


def test_a_users_error_is_told_in_the_language_of_the_settings(monkeypatch, capsys):
    monkeypatch.delenv("EPIRUS_LANG")
    change_settings(language="zh")
    assert main(["dmeo"]) == 2
    assert "最接近的是“demo”" in capsys.readouterr().err


def test_an_interrupt_is_quiet(monkeypatch, capsys):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr("game.cli.resolve.run", interrupt)
    assert main(["resolve", "a.json"]) == 130
    assert capsys.readouterr() == ("", "")


def test_with_no_command_it_opens_the_menu_until_the_window_is_closed(monkeypatch):
    opened = []

    def close_the_window(menu):
        opened.append(menu)
        pygame.event.post(pygame.Event(pygame.QUIT))

    monkeypatch.setattr(MenuScene, "enter", close_the_window)
    assert main([]) == 0
    assert len(opened) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_the_menu_points_to_the_demo():
    done = epirus(SDL_VIDEODRIVER=None, DISPLAY=None, WAYLAND_DISPLAY=None, XDG_RUNTIME_DIR=None)
    assert (done.returncode, done.stdout) == (2, b"")
    [line] = done.stderr.splitlines()
    assert b"epirus demo" in line


def loaded_by(statement, *words):
    code = f"import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr)); {statement}"
    done = epirus(*words, code=code)
    assert done.returncode == 0
    return {"mediapipe", "cv2", "pygame"} & set(done.stderr.decode().split())


def test_help_and_resolve_load_neither_tracker_nor_window(match_file):
    assert loaded_by(ENTRY, "--help") == loaded_by(ENTRY, "resolve", match_file) == set()


def test_the_menu_is_up_without_the_tracker():
    statement = "from game.cli.menu import MenuScene; from game.ui.toolkit.app import App; app = App(); "
    assert loaded_by(statement + "app.push(MenuScene(app)); app.step()") == {"pygame"}


def test_a_terminal_that_lacks_a_letter_does_not_stop_it(match_file):
    done = epirus("resolve", match_file, PYTHONIOENCODING="cp1252")
    assert (done.returncode, done.stderr) == (0, b"")
    assert rb"\u5c0f\u98ce" in done.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe as an invalid argument")
def test_a_reader_may_close_the_pipe(match_file):
    reading, writing = os.pipe()
    os.close(reading)
    done = epirus("resolve", match_file, stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_one_line(match_file):
    with Path("/dev/full").open("wb") as full:
        done = epirus("resolve", match_file, stdout=full)
    assert done.returncode == 2
    [line] = done.stderr.splitlines()
    assert b"No space" in line
