"""`epirus host` and `epirus join` as real processes."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack

import pytest

from game.cli.main import main
from game.storage.matches import load_match
from game.storage.profiles import create_profile
from models.tracking import models_folder
from tests.support.playing import CLIPS, eventually
from tests.support.tracking import tracking_models


@pytest.fixture
def epirus(tmp_path):
    """Starts a command on a laptop of that name, which records to NAME.json."""
    with ExitStack() as stack:

        def start(laptop, *words):
            command = [
                sys.executable,
                "-m",
                "game.cli.main",
                *map(str, words),
                "--record",
                tmp_path / f"{laptop}.json",
            ]
            places = {
                "EPIRUS_HOME": str(tmp_path / laptop),
                "EPIRUS_MODELS": str(models_folder()),
                "PYTHONUTF8": "1",
            }
            process = subprocess.Popen(
                command,
                env=os.environ | places,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                encoding="utf-8",
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        yield start


def rules_file(folder, rounds):
    path = folder / "class.toml"
    path.write_text(f'name = "Class 3B"\nround_limit = {rounds}\nhp = 9\nonly = ["ji", "gun", "guard"]\n')
    return path


def the_record(folder, laptops):
    """Returns the match, once each laptop has ended well, with the same record and with it in its history."""
    for process in laptops.values():
        assert process.wait(300) == 0, process.stderr.read()
    assert len({(folder / f"{name}.json").read_bytes() for name in laptops}) == 1
    match = load_match(folder / "host.json")
    for name in laptops:
        [kept] = (folder / name / "matches").glob("*.json")
        assert load_match(kept).rounds == match.rounds and not list((folder / name / "rooms").glob("room-*"))
    assert match.state.over
    return match


def test_videos_play_a_match_directly_and_through_a_broker_that_learns_nothing(
    epirus, broker, tmp_path, monkeypatch
):
    tracking_models()
    monkeypatch.setenv("EPIRUS_MODELS", str(models_folder()))
    monkeypatch.setenv("EPIRUS_HOME", str(tmp_path / "far"))
    create_profile("Wilhelmina")
    video = "--video", CLIPS / "solo.mp4"
    options = "--players", "camera,remote,remote", "--rules", rules_file(tmp_path, 2), "--relay", broker.tls
    host = epirus("host", "host", *options, *video, "--json")
    code = json.loads(host.stdout.readline())["code"]
    near = epirus("near", "join", code, "--seat", "cpu:easy")
    far = epirus("far", "join", code, "--relay", broker.tls, "--profile", "Wilhelmina", *video)
    match = the_record(tmp_path, {"host": host, "near": near, "far": far})
    seat = match.names.index("Wilhelmina")
    assert {played.moves[seat].skill for played in match.rounds} - {"pass"}
    assert json.loads(host.stdout.read())["over"] and "Round 2: " in far.stdout.read()
    overheard = b"\n".join(broker.overheard)
    assert max(map(len, broker.overheard)) < 4096, "no picture or landmarks would fit"
    assert len(broker.overheard) > 20 and f"epirus/{code[:4]}/up/".encode() in overheard
    assert not any(
        word.encode() in overheard for word in ("Wilhelmina", "Class 3B", "Reveal", "skill", code[4:])
    )


def test_a_killed_guest_gets_its_seat_back(epirus, tmp_path):
    options = "--players", "cpu:easy,remote", "--rules", rules_file(tmp_path, 4), "--bpm", 160
    host = epirus("host", "host", *options, "--json")
    room = json.loads(host.stdout.readline())
    joining = "join", room["code"], "--address", room["address"], "--seat", "cpu:easy"
    guest = epirus("guest", *joining)
    eventually((tmp_path / "guest.json").exists, 120)
    guest.kill()
    guest.wait()
    first = load_match(tmp_path / "guest.json").rounds
    match = the_record(tmp_path, {"host": host, "guest": epirus("guest", *joining)})
    assert len(match.rounds) == 4 and match.rounds[: len(first)] == first
    assert "is back." in host.stderr.read()


@pytest.mark.parametrize(
    ("words", "line"),
    [
        ("host --players keys,cpu", "needs a “remote” seat"),
        ("host --players keys,remote --relay example.org", "not a relay"),
        ("host --resume", "no room to open again"),
        ("join 12345", "10 digits"),
        ("join 1234 567 890 --seat keys,keys,cpu", "1 to 2 players"),
        ("join 1234567890 --seat keys --address 1.2.3", "not an address"),
        ("join 1234567890 --video none.mp4", "none.mp4"),
    ],
)
def test_bad_input_is_one_line_and_leaves_nothing(words, line, capsys, home):
    assert main(words.split()) == 2
    out, error = capsys.readouterr()
    assert not out and line in error and error.count("\n") == 1 and not list(home.glob("rooms/room-*"))
