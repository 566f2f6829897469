"""Runs each page's examples in order, in an empty folder. A fence such as ```json match.json is a file."""

import doctest
import json
import re
import shlex
import subprocess
from itertools import pairwise
from pathlib import Path

import cv2
import pytest
from imageio_ffmpeg import get_ffmpeg_exe

from game.cli.main import main
from game.rules import ruleset_file
from game.ui.toolkit.app import App
from tests.support.docs import PAGES, ROOT
from tests.support.tracking import tracking_models

FENCE = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^(?:\$ )?epirus (.*)", re.MULTILINE)
WRITING = ("--record", "--picture", "--report", "--save")
REPLAYED_WITH_ITS_OUTPUT = "foresight.md"
"""By tests/game/cli/directing."""


def examples(page):
    return [
        (kind, name, body)
        for kind, name, body in FENCE.findall(page.read_text(encoding="utf-8"))
        if name or kind == "python" or COMMAND.search(body)
    ]


def supply(path):
    """Makes a file that the page takes the reader to have: a player's Jí, filmed, photographed or typed."""
    solo = str(ROOT / "tests/clips/solo.mp4")
    if path.suffix == ".mp4":
        subprocess.run(
            [get_ffmpeg_exe(), "-v", "error", "-i", solo, "-t", "2.4", "-c", "copy", path], check=True
        )
    elif path.suffix in (".jpg", ".png"):
        video = cv2.VideoCapture(solo)
        video.set(cv2.CAP_PROP_POS_MSEC, 1600)
        cv2.imwrite(str(path), video.read()[1])
    elif path.suffix == ".json":
        path.write_text(json.dumps({"mode": "quick", "rounds": [["ji", "ji"]]}))
    elif path.name == "clips":
        path.mkdir()
        supply(path / "take.mp4")
        (path / "take.json").write_text(json.dumps({"bpm": 100, "rounds": [["ji"]]}))
    elif path.name == "photos":
        (path / "ji").mkdir(parents=True)
        supply(path / "ji/still.png")


def run(words, monkeypatch):
    inputs = words[:2] if words[0] == "export" else words
    for before, word in pairwise(inputs):
        if before not in WRITING and not Path(word).exists():
            supply(Path(word))
    with monkeypatch.context() as patch:
        if "--video" not in words:
            # Nobody is there to play, so the window closes after its first frame.
            patch.setattr(App, "run", lambda app: (app.step(), app.quit()))
        return main(words)


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if examples(page) and page.name != REPLAYED_WITH_ITS_OUTPUT],
    ids=lambda page: page.name,
)
def test_its_examples_work(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for kind, name, body in examples(page):
        if name:
            Path(name).write_text(body, encoding="utf-8")
        elif kind == "python":
            exec(body, {})
        for line in COMMAND.findall(body):
            if re.search(r"^(read|measure|calibrate)|--video", line):
                tracking_models()
            assert run(shlex.split(line, comments=True), monkeypatch) == 0, (line, capsys.readouterr().err)


def test_the_example_in_the_rule_set_reader():
    failed, tried = doctest.testmod(ruleset_file)
    assert tried and not failed
