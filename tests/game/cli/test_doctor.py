import shutil
from dataclasses import replace

import numpy as np
import pytest

from assets.text import set_language
from game.cli.main import main
from game.doctor import picture, system, tracking
from game.doctor.findings import findings_of
from tests.support.clips import SOLO, held_move
from tests.support.learning import figure
from tests.support.tracking import tracking_models
from tests.support.webcam import Webcam
from vision.capture import health
from vision.tracks import LEFT_WRIST, RIGHT_WRIST, Body


@pytest.fixture
def webcam(monkeypatch):
    monkeypatch.setattr(picture, "WATCH", 0.8)
    monkeypatch.setattr(picture, "SAMPLE_INTERVAL", 0.2)
    return Webcam(monkeypatch, held_move(SOLO, 1))


@pytest.fixture
def no_models(monkeypatch, tmp_path):
    monkeypatch.setenv("EPIRUS_MODELS", str(tmp_path / "models"))


def troubles(check):
    return " ".join(finding.words for finding in findings_of(check) if finding.verdict != "good")


def test_a_sound_camera_and_tracker_pass(webcam, capsys):
    tracking_models()
    assert main(["doctor"]) == 0
    lines = capsys.readouterr().out.splitlines()
    for words in ("Libraries", "Stored data", "Tracking models", "640×480", "enough light", "well placed"):
        assert any(line.startswith("[ok]") and words in line for line in lines), words
    assert any("ms a player" in line for line in lines)


def test_every_check_runs_whatever_is_missing_and_speaks_chinese(webcam, no_models, monkeypatch, capsys):
    monkeypatch.setenv("EPIRUS_LANG", "zh")
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    set_language("zh")
    webcam.plugged_in = False
    assert main(["doctor"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) == 8
    assert not any(line.isascii() for line in lines)
    assert "epirus doctor --fetch" in lines[4]


@pytest.mark.parametrize(
    ("fields", "advice"),
    [
        ({"plugged_in": False}, "No camera was found"),
        ({"busy": True}, "Close other programs"),
        ({"frozen": True}, "has frozen"),
        ({"picture": np.zeros((48, 64, 3), np.uint8)}, "is black"),
        ({"picture": np.full((48, 64, 3), 40, np.uint8)}, "is dark"),
        ({"rates": {1280: 7, 640: 7}}, "at only"),
    ],
    ids=["absent", "busy", "frozen", "black", "dark", "slow"],
)
def test_camera_faults_are_found(webcam, no_models, monkeypatch, fields, advice):
    monkeypatch.setattr(health, "LONGEST_REPEAT", 0.4)
    monkeypatch.setattr(health, "LONGEST_BLACK", 0.3)
    vars(webcam).update(fields)
    assert advice in troubles(tracking.camera)


def test_a_panning_driver_is_told_from_a_moving_player():
    tiles = np.random.default_rng(0).integers(0, 255, (24, 32, 3), np.uint8)
    room = tiles.repeat(20, axis=0).repeat(20, axis=1)
    swayed = room.copy()
    swayed[:, 160:480] = room[:, 130:450]
    assert not picture.pans([room, swayed])
    assert picture.pans([room, np.roll(room, 16, axis=1)])


@pytest.mark.parametrize(("wrist", "mirrored"), [(RIGHT_WRIST, False), (LEFT_WRIST, True)])
def test_a_mirroring_driver_shows_the_wrong_hand_raised(wrist, mirrored):
    track = figure(0)
    points = track.body.points.copy()
    points[wrist, 1] = 100
    raised = replace(track, body=Body(points, track.body.visibility))
    assert ("wrong way round" in troubles(lambda: picture.judge_player([raised] * 6))) == mirrored


@pytest.mark.parametrize("intruder", ["opencv-python-headless", "pygame"])
def test_clashing_builds_get_the_command_that_mends_them(monkeypatch, intruder):
    version = system.metadata.version
    monkeypatch.setattr(system.metadata, "version", lambda name: "1.0" if name == intruder else version(name))
    assert f"pip uninstall -y {intruder} " in troubles(system.libraries)


def test_a_folder_that_cannot_be_written_is_named(home):
    home.write_text("a file in the way")
    assert "Set EPIRUS_HOME" in troubles(system.storage)


def test_a_full_disk_is_named(home, monkeypatch):
    usage = shutil.disk_usage(home.parent)._replace(free=3 * 2**20)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    assert "Only 3 MB" in troubles(system.storage)


def test_damaged_settings_are_named_once_and_the_camera_is_still_checked(home, webcam, no_models, capsys):
    home.mkdir()
    (home / "settings.json").write_text("{")
    assert main(["doctor"]) == 0
    report = capsys.readouterr().out
    assert report.count("settings.json") == 1
    assert "enough light" in report


def test_a_fetch_that_fails_is_an_error(no_models, tmp_path, capsys):
    assert main(["doctor", "--wheel", str(tmp_path / "gone.whl")]) == 2
    assert "gone.whl" in capsys.readouterr().err
