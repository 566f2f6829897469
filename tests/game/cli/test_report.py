"""The file that a player sends: what it holds, what it must not, and who can read it."""

import json
import logging
from pathlib import Path

import pygame
import pytest

from assets.text import text
from game import log
from game.cli.main import main
from game.storage.profiles import create_profile
from game.storage.reports import corrected_rounds, keep_corrected_round, read_report
from game.ui.menu.settings import SettingsScene
from tests.support.learning import window
from tests.support.pupil import take
from tests.support.screens import Driver, in_every_look
from tests.support.webcam import Webcam
from training.reports import reported_examples
from training.studio.examples import GESTURES

SAMPLE = Path(__file__).parent / "samples" / "report-v1.json"


@pytest.fixture
def quick(monkeypatch, tmp_path):
    """With no models and a busy camera, the checks end at once."""
    monkeypatch.setenv("EPIRUS_MODELS", str(tmp_path / "models"))
    Webcam(monkeypatch, name="Zoë Miller’s iPhone Camera").busy = True
    monkeypatch.chdir(tmp_path)


def test_it_holds_versions_devices_and_the_log_and_no_name_or_path(quick, home, tmp_path):
    create_profile("王小明")
    keep_corrected_round("ji", "gun", window())
    log.start_log()
    try:
        (home / "王小明 at school.mp4").read_bytes()
    except OSError:
        logging.getLogger("game").exception("王小明 opened C:\\Users\\Li Lei\\Videos\\a.mp4")
    assert main(["doctor", "--report"]) == 0
    written = (tmp_path / "epirus-report.json").read_text(encoding="utf-8")
    report = json.loads(written)
    assert report["versions"]["numpy"] and report["cameras"] == ["<name> iPhone Camera"]
    assert any("FileNotFoundError" in line for line in report["log"]) and len(report["checks"]) >= 7
    assert report["corrected_rounds"] == []
    for private in ("王小明", "Li Lei", "Zoë", "Miller", tmp_path.name, json.dumps(str(Path.home()))[1:-1]):
        assert private not in written


def test_measure_and_the_trainer_read_the_rounds_that_the_player_agreed_to_add(tmp_path, monkeypatch, capsys):
    guard = take("guard")
    keep_corrected_round("gun", "ji", guard)
    keep_corrected_round("guard", "gun", guard)
    monkeypatch.setattr("game.cli.doctor.CHECKS", {})
    report = tmp_path / "r.json"
    assert main(["doctor", "--report", str(report), "--landmarks"]) == 0
    assert [(each.meant, each.read) for each in read_report(report).corrected_rounds] == [("guard", "ji")]
    capsys.readouterr()
    assert main(["measure", str(report), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["confusions"] == {"guard": {"guard": 1}}
    [example] = reported_examples([report])
    assert example.frames.has_hand.any() and GESTURES[example.gesture[0]] == "guard"


def test_it_replaces_no_other_file(tmp_path):
    (tmp_path / "notes.json").write_text("{}")
    assert main(["doctor", "--report", str(tmp_path / "notes.json")]) == 2
    assert (tmp_path / "notes.json").read_text() == "{}"


def test_a_report_of_version_1_opens():
    [corrected] = read_report(SAMPLE).corrected_rounds
    assert (corrected.meant, corrected.read, len(corrected.window.tracks)) == ("ji", "charge", 2)


@in_every_look
def test_the_button_asks_before_it_adds_the_corrected_rounds(quick, tmp_path, look):
    keep_corrected_round("ji", "gun", window())
    with Driver(SettingsScene, **look) as game:
        game.click(text("report.button.label"))
        game.check("report")
        game.click(text("report.with"))
        game.send(pygame.DROPFILE, file=str(tmp_path))
        game.until(lambda: game.shows("epirus-report.json"))
    assert read_report(tmp_path / "epirus-report.json").corrected_rounds == corrected_rounds()
