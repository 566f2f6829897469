import shlex
from argparse import ArgumentParser
from importlib.metadata import entry_points

import pytest

from game.cli.main import main

MODES = ("standard", "quick", "lucky", "vampire")
DIRECTOR = [
    "new g.json --players names.txt --seed 7",
    "new g.json --setup roles.txt",
    "enter g.json",
    "enter g.json 'one line' --sheet sheet.txt 'another line'",
    *(f"{verb} g.json" for verb in ("start", "forecast", "tally", "execute", "log")),
    "undo g.json --steps 2",
    "announce g.json --all",
    "notice g.json P1 P2 --out notes",
    "view g.json --round 1",
    "words",
    "simulate --games 5 --seed 1 --json",
    "simulate --white random --white still --white guard --white silence --white inquire",
    "simulate --black random --black coup --black hunt --black double --black letter",
]
COMMANDS = [
    "",
    "demo",
    "play",
    "play --players camera,keys,cpu --bpm 120 --video v.mp4 --profile A --profile - --record m.json --seed 3",
    "play --players cpu:easy,cpu:normal,cpu:master,cpu:adaptive --duels lot --pace unbroken --practice",
    "play --duels live --pace rest",
    *(f"{verb} --mode {mode}" for verb in ("play", "read v.mp4", "measure clips") for mode in MODES),
    "read v.mp4 --bpm 120 --players 2 --profile A --profile B --rps --json",
    "read a.png b.png --players 1",
    "calibrate A",
    "calibrate A --video v.mp4 --labels v.json --seat 1",
    *(f"{verb} a.json b.json{flag}" for verb in ("resolve", "advise") for flag in ("", " --json")),
    "doctor",
    "doctor --fetch --index-url URL",
    "doctor --wheel models.whl",
    "measure clips photos --profile A --picture table.png --json",
    *(f"measure clips --condition {condition}" for condition in ("dim", "noise", "small", "cut")),
    "director",
    "director --lang en words",
    *(f"director {line} --lang zh" for line in DIRECTOR),
]


class Accepted(BaseException):
    """Stops a command once its words are parsed, before it opens a window or a file."""


@pytest.fixture
def parse_only(monkeypatch):
    parse = ArgumentParser.parse_args

    def stop(*arguments):
        parse(*arguments)
        raise Accepted

    monkeypatch.setattr(ArgumentParser, "parse_args", stop)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_released_command_is_accepted(parse_only, command):
    with pytest.raises(Accepted):
        main(shlex.split(command))


def test_an_unknown_flag_is_refused_in_one_line(parse_only, capsys):
    with pytest.raises(SystemExit) as ending:
        main(["play", "--no-such-flag"])
    assert ending.value.code == 2
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_bad_input_is_one_line_on_standard_error(tmp_path, capsys):
    assert main(["resolve", str(tmp_path / "missing.json"), "--json"]) == 2
    output, errors = capsys.readouterr()
    assert (output, len(errors.splitlines())) == ("", 1)


def test_the_command_is_installed_and_tells_its_version(capsys):
    assert [each.load() for each in entry_points(group="console_scripts", name="epirus")][:1] == [main]
    with pytest.raises(SystemExit) as ending:
        main(["--version"])
    assert ending.value.code == 0
    assert capsys.readouterr().out.startswith("epirus ")
