"""Tries the game as Windows, on Linux: `python -m release.wine [tests|folder] [PYTEST ARGUMENTS]`.

It runs the test suite on the Windows wheels, and then the zip as a player would have it. It needs Debian's
wine, wine64, xvfb and xdotool, and what the zip's build needs.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from itertools import zip_longest
from pathlib import Path
from threading import Timer

from imageio_ffmpeg import get_ffmpeg_exe

from assets.text import text_in
from game.play.demo import FOLDER as DEMO
from models.bundles import POSE
from models.tracking import models_folder
from release import windows
from release.windows import ARCHIVE, PROJECT, WORK

PREFIX = WORK / "wine"
RANDOM_LIBRARY = PREFIX / "drive_c/windows/system32/bcryptprimitives.dll"
# Wine 8's own C runtime lacks functions that numpy calls. Mono and Gecko would ask to be downloaded.
WINE = {"WINEPREFIX": str(PREFIX), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml="}
LOOPBACK = {"EPIRUS_INTERFACE": "127.0.0.1"}
UNWATCHED = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
WAIT_S = 300


def start(*command: object, offline: bool = False, **environment: str) -> "subprocess.Popen[bytes]":
    """Output is piped, since under Wine Python cannot write straight to a file."""
    inherited = {
        name: value for name, value in os.environ.items() if not name.startswith(("EPIRUS", "PYTHON"))
    }
    return subprocess.Popen(
        [*(["unshare", "--net", "--map-current-user"] if offline else []), "wine", *map(str, command)],
        env=inherited | WINE | LOOPBACK | {"LC_ALL": "C.UTF-8"} | environment,
        cwd=PROJECT,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )


def finish(process: "subprocess.Popen[bytes]") -> str:
    assert process.stdout and process.stdin
    process.stdin.close()
    lines = []
    for line in process.stdout:
        lines.append(line.decode("cp1252", errors="replace"))  # A pipe has the code page of Wine's English.
        print(lines[-1], end="", flush=True)
    expect(process.wait() == 0, "it ended with status 0")
    return "".join(lines)


def expect(holds: object, claim: str) -> None:
    print(f"[{'ok' if holds else 'FAILED'}] {claim}", flush=True)
    if not holds:
        sys.exit(1)


def as_windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def suit_wine(python: Path) -> None:
    """Python 3.12 asks WMI for the system's version, and Wine 8's answer crashes it."""
    (python / "DLLs" / "_wmi.pyd").unlink(missing_ok=True)


def make_prefix() -> None:
    """Wine 8 as Windows 10, with the one library of that system which `cryptography` needs and Wine lacks."""
    WORK.mkdir(parents=True, exist_ok=True)
    finish(start("winecfg", "-v", "win10"))
    source = """
        unsigned char SystemFunction036(void *, unsigned long);
        __declspec(dllexport) int ProcessPrng(void *to, unsigned long long size)
        { return SystemFunction036(to, size); }
    """
    if not RANDOM_LIBRARY.exists():
        build = ["x86_64-w64-mingw32-gcc", "-shared", "-xc", "-", "-o", str(RANDOM_LIBRARY), "-ladvapi32"]
        subprocess.run(build, input=source.encode(), check=True)


def run_tests(arguments: list[str]) -> None:
    python, models = WORK / "test-python", WORK / "test-models"
    windows.lay_python(python, "[test]")
    # As an ordinary installation, which heeds PYTHONPATH as the tests expect.
    next(python.glob("*._pth")).unlink()
    suit_wine(python)
    # Wine 8 lacks the call behind `shutil.copytree`, which only tests use. Python copies by hand without it.
    (python / "Lib/site-packages/wine8.pth").write_text(
        'import _winapi; vars(_winapi).pop("CopyFile2", None)\n'
    )
    windows.lay_models(models)
    shutil.copy(models_folder() / POSE, models)  # The tests compare our trimmed model with it.
    finish(
        start(
            python / "python.exe",
            "-m",
            "pytest",
            "-n",
            "auto",
            "--dist",
            "worksteal",
            *arguments,
            EPIRUS_MODELS=as_windows_path(models),
        )
    )


def run_folder() -> None:
    windows.main()
    place = WORK / "我的 游戏"
    shutil.rmtree(place, ignore_errors=True)
    shutil.unpack_archive(ARCHIVE, place)
    folder, home = place / "Epirus", place / "数据"
    suit_wine(folder / "python")
    subprocess.run(["wineserver", "-k"], env=os.environ | WINE, check=False)  # The next one starts offline.

    def epirus(program: str, *words: object) -> "subprocess.Popen[bytes]":
        return start(
            folder / program, *words, offline=True, EPIRUS_HOME=as_windows_path(home), EPIRUS_LANG="en"
        )

    demo = epirus("epirus-cli.exe", "demo")
    expect(_eventually(_window), "the demo has a window")
    faults = misread_rounds(finish(demo))
    expect(not faults, "; ".join(["every move of the demo is as its labels say", *faults]))
    film = place / "影片.mp4"
    finish(epirus("epirus-cli.exe", "export", as_windows_path(_typed_match(place)), as_windows_path(film)))
    expect(_has_picture_and_sound(film), "the zip's own FFmpeg films a match")
    video, labels = (as_windows_path(PROJECT / "tests/clips" / name) for name in ("solo.mp4", "solo.json"))
    finish(epirus("epirus-cli.exe", "calibrate", "小明", "--video", video, "--labels", labels))
    expect(any(home.glob("profiles/*.json")), "calibrating from a video stores a profile")
    _play_by_keys(
        epirus("Epirus.exe", "play", "--mode", "quick", "--players", "keys,keys", "--bpm", 140), home
    )
    for windows_hosts in (True, False):
        _play_linux(folder / "epirus-cli.exe", place / f"room-{windows_hosts}", windows_hosts)


def _play_linux(program: Path, folder: Path, windows_hosts: bool) -> None:
    """The zip and this checkout play a match of computer players in a room, over loopback."""
    folder.mkdir()
    records = folder / "windows.json", folder / "linux.json"

    def on_windows(*words: object) -> "subprocess.Popen[bytes]":
        home, record = as_windows_path(folder / "windows"), as_windows_path(records[0])
        return start(program, *words, "--record", record, offline=False, EPIRUS_HOME=home, **UNWATCHED)

    def on_linux(*words: object) -> "subprocess.Popen[bytes]":
        return subprocess.Popen(
            [sys.executable, "-m", "game.cli.main", *map(str, words), "--record", records[1]],
            env=os.environ | LOOPBACK | UNWATCHED | {"EPIRUS_HOME": str(folder / "linux")},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )

    hosts, joins = (on_windows, on_linux) if windows_hosts else (on_linux, on_windows)
    players = [hosts("host", "--players", "cpu:easy,remote", "--mode", "quick", "--bpm", 160, "--json")]

    def stop() -> None:
        for player in players:
            player.kill()

    limit = Timer(WAIT_S, stop)
    limit.start()
    try:
        assert players[0].stdout
        room = json.loads(next(line for line in players[0].stdout if line.startswith(b"{")))
        players.append(joins("join", room["code"], "--address", room["address"], "--seat", "cpu"))
        for player in players:
            finish(player)
    finally:
        limit.cancel()
        stop()
    ours, theirs = (json.loads(record.read_bytes()) for record in records)
    who = "hosts" if windows_hosts else "joins"
    expect(
        ours == theirs and ours["rounds"], f"the zip {who} a match with Linux, and both keep the same record"
    )


def misread_rounds(commentary: str) -> list[str]:
    """Returns a line for each round in which the demo's English commentary differs from its labels."""
    labels = json.loads((DEMO / "demo.json").read_bytes())["rounds"]
    meant = [
        "; ".join(
            f"Player {seat} {text_in('en', f'skills.name.{skill}')}" for seat, skill in enumerate(moves, 1)
        )
        for moves in labels
    ]
    told = re.findall(r"^Round \d+: (.*?)\r?$", commentary, re.MULTILINE)
    return [
        f"round {number} is {read!r}, not {wanted!r}"
        for number, (read, wanted) in enumerate(zip_longest(told, meant), 1)
        if read != wanted
    ]


def _typed_match(folder: Path) -> Path:
    path = folder / "match.json"
    path.write_text(json.dumps({"mode": "quick", "rounds": [["ji", "ji"], ["gun", "ji"]]}))
    return path


def _has_picture_and_sound(film: Path) -> bool:
    """Decodes both with this system's FFmpeg."""
    decode = [
        get_ffmpeg_exe(),
        "-v",
        "error",
        "-i",
        str(film),
        "-map",
        "0:v",
        "-map",
        "0:a",
        "-f",
        "null",
        "-",
    ]
    ran = subprocess.run(decode, capture_output=True, check=False)
    return not ran.returncode and not ran.stderr


def _play_by_keys(game: "subprocess.Popen[bytes]", home: Path) -> None:
    """The left player gathers and shoots, and the right one only gathers."""

    def rounds() -> list[list[str]]:
        saved = sorted(home.glob("matches/**/*.json"))
        return json.loads(saved[-1].read_bytes())["rounds"] if saved else []

    def shot() -> bool:
        played = rounds()
        gathered = any(moves[0] == "ji" for moves in played)
        subprocess.run(
            ["xdotool", "windowfocus", _window(), "key", "s" if gathered else "a", "h"], check=False
        )
        return any(moves[0].startswith("gun") for moves in played)

    try:
        expect(_eventually(_window), "Epirus.exe opens a window")
        expect(_eventually(shot), "a match is played by keys, and saved")
    finally:
        subprocess.run(["wineserver", "-k"], env=os.environ | WINE, check=False)
        game.wait()


def _window() -> str:
    found = subprocess.run(
        ["xdotool", "search", "--onlyvisible", "--name", "Epirus"], capture_output=True, check=False
    )
    return found.stdout.decode().partition("\n")[0]


def _eventually(happened: Callable[[], object]) -> bool:
    deadline = time.monotonic() + WAIT_S
    while not happened():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.2)
    return True


def main(arguments: list[str]) -> None:
    if "DISPLAY" not in os.environ:
        screen = ["-s", "-screen 0 1280x800x24"]
        sys.exit(
            subprocess.call(["xvfb-run", "-a", *screen, sys.executable, "-m", "release.wine", *arguments])
        )
    if not RANDOM_LIBRARY.exists():
        make_prefix()
    part = arguments.pop(0) if arguments[:1] in (["tests"], ["folder"]) else None
    if part != "folder":
        run_tests(arguments)
    if part != "tests":
        run_folder()


if __name__ == "__main__":
    main(sys.argv[1:])
