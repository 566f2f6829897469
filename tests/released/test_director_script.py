"""A script for 234a32e's director, from `new` to the end, with what each step answered then."""

import json
import shlex
import shutil
from pathlib import Path

import pytest

from game.cli.main import main


@pytest.fixture
def steps(samples, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    script = json.loads((samples / "director-script.json").read_text(encoding="utf-8"))
    for name, content in script["files"].items():
        Path(name).write_text(content, encoding="utf-8")
    return script["steps"]


def run(step, capsys):
    assert main(shlex.split(step["command"])) == step["status"], step["command"]
    return capsys.readouterr().out


def test_a_game_which_that_release_dealt_settles_each_round_in_one_step(steps, samples, capsys):
    shutil.copy(samples / "director-dealt.json", "game.json")
    for step in steps[1:]:
        posted = run(step, capsys)
        assert posted == step.get("posts", posted), step["command"]
    assert "White wins" in posted


def test_a_new_game_goes_on_past_the_leaders_release(steps, capsys, epirus):
    posted = "".join(run(step, capsys) for step in steps)
    # The last round imprisons a player too, and no step follows that would decline the release.
    posted += epirus("director", "execute", "game.json")
    for step in steps:
        assert set(step.get("posts", "").splitlines()) <= set(posted.splitlines()), step["command"]
