import json

import pytest

from game.cli.main import main
from game.songs.records import records_of
from game.storage.profiles import create_profile, load_profile
from game.storage.reports import read_report
from tests.support.clips import SOLO
from tests.support.simulation import SimulatedMachine
from tests.support.tracking import tracking_models


@pytest.fixture
def sing(monkeypatch, capsys, tmp_path):
    """Plays the solo clip, through the real trackers, as a chart of these gestures."""
    tracking_models()
    monkeypatch.setattr("game.songs.learning.TAKES", 1)
    SimulatedMachine(monkeypatch.setattr)

    def sing(gestures, *words):
        chart = tmp_path / "chart.json"
        chart.write_text(json.dumps({"bpm": 100, "rounds": gestures.split()}))
        assert main(["song", str(chart), "--video", str(SOLO), *map(str, words)]) == 0
        return capsys.readouterr().out.splitlines()

    return sing


def test_a_performer_hits_the_chart_that_they_perform_and_misses_the_rest(sing, tmp_path):
    create_profile("Ann")
    report = tmp_path / "report.json"
    *bars, last = map(json.loads, sing("ji gun mine", "--json", "--profile", "Ann", "--report", report))
    assert [(bar["round"], bar["read"]) for bar in bars] == [
        (1, "ji"),
        (2, "gun"),
        (3, "guard"),
    ]
    assert (last["hits"], last["of"], last["practise"]) == (2, 3, ["mine"]) and last["rank"] in "BC"
    ann = load_profile("Ann")
    assert (sorted(ann.samples), list(records_of(ann).camera.values())) == (
        ["gun", "ji"],
        [last["score"]],
    )
    assert [each.doubtful for each in read_report(report).corrected_rounds] == [False, False, True]


def test_the_list_names_the_twelve_songs(capsys):
    assert main(["song", "--list", "--json"]) == 0
    rows = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert len(rows) == 12
    assert rows[0] == {"id": "first_steps", "title": "First Steps", "bpm": 80, "gestures": 3, "seconds": 90}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([], "--list"),
        (["kyte"], "“kite”"),
        (["lost.json"], "lost.json"),
        (["kite", "--video", "lost.mp4"], "lost.mp4"),
        (["kite", "--video", str(SOLO), "--profile", "Bo"], "Bo"),
        (["kite", "--video", str(SOLO), "--profile", "Ann", "--profile", "ann"], "both players"),
    ],
)
def test_what_cannot_be_played_is_refused_in_a_line(capsys, words, cause):
    create_profile("Ann")
    assert main(["song", *words]) == 2
    out, err = capsys.readouterr()
    assert out == "" and cause in err and err.count("\n") == 1
