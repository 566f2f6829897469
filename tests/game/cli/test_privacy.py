"""A whole match, at the real trackers, opens no network connection and stores no picture."""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from game.play.demo import FOLDER
from game.storage.matches import load_match
from models.tracking import models_folder
from tests.support.playing import EPIRUS
from tests.support.tracking import tracking_models

# Python loads this in every process of the game, the trackers' too.
AUDITOR = """
import os, sys
log = os.open(os.environ["AUDIT_LOG"], os.O_WRONLY | os.O_APPEND | os.O_CREAT)
def audit(event, details):
    if event.startswith("socket.") and event != "socket.gethostname":
        os.write(log, f"network {event}\\n".encode())
    elif event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR) and not isinstance(details[0], int):
        os.write(log, f"wrote {os.path.abspath(details[0])}\\n".encode())
sys.addaudithook(audit)
os.write(log, b"started\\n")
"""


def network_sockets(pid):
    """Those of a process and its children as Linux sees them, which includes what native code opens."""
    held, family = set(), [str(pid)]
    with suppress(OSError):
        for member in family:
            for children in Path("/proc", member, "task").glob("*/children"):
                family += children.read_text().split()
            held |= {str(descriptor.readlink()) for descriptor in Path("/proc", member, "fd").iterdir()}
    tables = (path for name in ("tcp", "tcp6", "udp", "udp6") if (path := Path("/proc/net", name)).exists())
    return held & {f"socket:[{row.split()[9]}]" for table in tables for row in table.read_text().splitlines()}


def watched(command, folder, **environment):
    """Runs it with every place for files inside `folder / "user"`. Gives its output, audit and sockets."""
    user = folder / "user"
    user.mkdir()
    (folder / "sitecustomize.py").write_text(AUDITOR)
    places = ("HOME", "TMPDIR", "TEMP", "EPIRUS_HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME")
    environment = os.environ | dict.fromkeys(places, str(user)) | environment | {
        "EPIRUS_MODELS": str(models_folder()), "AUDIT_LOG": str(folder / "audit"), "PYTHONUTF8": "1",
        "PYTHONPATH": os.pathsep.join([str(folder), *sys.path]), "PYTHONDONTWRITEBYTECODE": "1",
    }  # fmt: skip
    sockets = set()
    with subprocess.Popen(command, cwd=user, env=environment, stdout=subprocess.PIPE) as process:
        while process.poll() is None:
            sockets |= network_sockets(process.pid)
            time.sleep(0.1)
        output = process.stdout.read().decode()
    assert process.returncode == 0
    return output, (folder / "audit").read_text(encoding="utf-8").splitlines(), sockets


def stored_besides_the_log(folder):
    log = folder / "logs" / "epirus.log"
    assert log.read_text(encoding="utf-8").replace("\n", "").isprintable() and log.stat().st_size < 20_000
    return [path for path in folder.rglob("*") if path.is_file() and path != log]


def test_the_watch_sees_a_connection_and_a_file(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as ours:
        script = f"import socket, time; s = socket.create_connection({ours.getsockname()}); open('a', 'w')"
        _, audit, sockets = watched([sys.executable, "-c", f"{script}; time.sleep(2)"], tmp_path)
    assert {"network socket.connect", f"wrote {tmp_path / 'user' / 'a'}"} <= set(audit)
    assert sockets or sys.platform != "linux"


def test_a_whole_match_stays_offline_and_stores_only_its_moves(tmp_path):
    tracking_models()
    command = [*EPIRUS, "play", "--players", "camera,camera", "--video", str(FOLDER / "demo.mp4")]
    _, audit, sockets = watched(command, tmp_path)
    assert audit.count("started") >= 2
    assert [line for line in audit if line.startswith("network")] == [] and sockets == set()
    written = {Path(line.removeprefix("wrote ")) for line in audit if line.startswith("wrote")}
    written.discard(Path(os.path.abspath(os.devnull)))  # noqa: PTH100 - as the auditor spells it.
    assert [path for path in written if not path.is_relative_to(tmp_path)] == []
    [stored] = stored_besides_the_log(tmp_path / "user")
    assert load_match(stored).state.over and stored.stat().st_size < 4096


UP_TO_A_ROOM = """
import os, sys
from game.ui.match_setup import versus
from game.ui.screens import open_screen
from tests.support.screens import Driver
versus.camera_names = list
with Driver() as game:
    open_screen(game.app, "versus")
    game.click("Other laptops")
    game.until(lambda: not game.scene.loading)
    game.wait(1, draw=True, step=0.5)
    assert not {"websockets", "zeroconf", "paho"} & sys.modules.keys()
    with open(os.environ["AUDIT_LOG"], "a") as audit:
        audit.write("hosting\\n")
    game.click("Host a room")
    game.until(lambda: game.shows("Room code"))
"""


def test_the_menus_stay_offline_until_a_room_is_opened(tmp_path):
    _, audit, _ = watched([sys.executable, "-c", UP_TO_A_ROOM], tmp_path)
    online = [number for number, line in enumerate(audit) if line.startswith("network")]
    assert audit.index("hosting") < online[0] and "network socket.bind" in audit
    assert list((tmp_path / "user").glob("rooms/room-*")) == []


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_the_demo_is_told_in_words_without_a_display_and_stores_nothing(tmp_path, monkeypatch):
    tracking_models()
    for name in ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    output, _, _ = watched([*EPIRUS, "demo"], tmp_path)
    rounds = json.loads((FOLDER / "demo.json").read_text())["rounds"]
    assert sum(line.startswith("Round") for line in output.splitlines()) == len(rounds)
    assert output.splitlines()[-1] == "Player 1 wins."
    assert stored_besides_the_log(tmp_path / "user") == []
