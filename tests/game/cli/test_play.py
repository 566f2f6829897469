"""`epirus play`. A video plays at its own speed here, through the real trackers."""

import json
import os
import subprocess
import sys

import cv2
import pytest

from game.cli.main import main
from game.play.setup import SeatKind
from game.storage.history import history
from game.storage.matches import interrupted, load_match
from game.storage.profiles import create_profile
from tests.support.playing import CLIPS, EPIRUS, eventually
from tests.support.simulation import SimulatedMachine
from tests.support.tracking import tracking_models


@pytest.fixture
def trackers(monkeypatch):
    tracking_models()
    SimulatedMachine(monkeypatch.setattr)


def skills_of(record):
    return [[move.skill for move in played.moves] for played in load_match(record).rounds]


def play(*words):
    return main(["play", *map(str, words)])


def test_a_live_duel_is_played_from_video(trackers, tmp_path, capsys):
    record = tmp_path / "判定 1.json"
    seats = ("--players", "camera,camera", "--mode", "lucky")
    assert play(*seats, "--duels", "live", "--video", CLIPS / "duel.mp4", "--record", record) == 0
    assert skills_of(record) == [["ji", "ji"], ["vajra", "ji"], ["bagua", "ji"]]
    assert json.loads(record.read_text(encoding="utf-8"))["duels"] == [0]
    assert "Both throw Rock" in capsys.readouterr().out


def spliced(path, stretches):
    """A video made of these (start, end) seconds of the solo clip."""
    capture, frames = cv2.VideoCapture(str(CLIPS / "solo.mp4")), []
    while (frame := capture.read()[1]) is not None:
        frames.append(frame)
    rate = capture.get(cv2.CAP_PROP_FPS)
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), rate, frames[0].shape[1::-1])
    for start, end in stretches:
        for frame in frames[round(start * rate) : round(end * rate)]:
            writer.write(frame)
    writer.release()
    return path


def test_a_gesture_switched_after_the_lock_reads_as_the_first(trackers, tmp_path):
    """Jí until 450 ms after the beat, then the clip's guard. The video ends long before the match."""
    video = spliced(tmp_path / "switch.avi", [(0, 1.65), (6.45, 7.2), (4.8, 7.2), (0, 0.6)])
    assert play("--video", video, "--record", tmp_path / "record.json", "--seed", 1) == 0
    assert [moves[0] for moves in skills_of(tmp_path / "record.json")] == ["ji", "guard"]
    assert interrupted() is None and not history()[0].over


def test_a_match_that_is_killed_can_be_resumed(home):
    command = [*EPIRUS, "play", "--players", "keys,cpu", "--bpm", "160"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as game:
        try:
            eventually(lambda: any(home.glob("matches/running/*.json")), 60)
            assert interrupted() is None
        finally:
            game.kill()
    assert interrupted().match.rounds


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_keys_without_a_display_are_refused_in_one_line():
    blind = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    del blind["SDL_VIDEODRIVER"]
    ran = subprocess.run(
        [*EPIRUS, "play", "--players", "keys,cpu"], env=blind, capture_output=True, text=True
    )
    assert (ran.returncode, ran.stdout) == (2, "") and "no display" in ran.stderr.splitlines()[-1]


def test_seats_are_read_as_people_type_them_and_profiles_go_to_the_cameras(monkeypatch):
    setups = []
    monkeypatch.setattr("game.cli.play.play", setups.append)
    ming = create_profile("小明").ref
    play("--players", " Camera，CPU：Master、camera,", "--profile", "-", "--profile", "小明")
    assert [(seat.kind, seat.profile) for seat in setups[0].seats] == [
        (SeatKind.CAMERA, None), (SeatKind.CPU, None), (SeatKind.CAMERA, ming),
    ]  # fmt: skip
    assert setups[0].seats[1].level == "master"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--players camera", "2 to 6 seats"),
        ("--players keys,robot", "“robot” is not a seat"),
        ("--players keys,cpu:hard", "easy, normal, master, adaptive"),
        ("--players keys,keys,keys", "fit at the keyboard"),
        ("--players camera,camera,camera", "one camera"),
        ("--players keys,cpu --video a.mp4", "no seat is at the camera"),
        ("--players keys,cpu --record .", "Cannot save"),
        ("--bpm 300", "160"),
        ("--video missing.mp4", "missing.mp4"),
        ("--profile Nobody", "Nobody"),
        ("", "--players keys,cpu"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(words, cause, capsys, monkeypatch):
    monkeypatch.setattr("vision.capture.camera.list_devices", list)
    try:
        status = play(*words.split())
    except SystemExit as stop:
        status = stop.code
    told = capsys.readouterr()
    assert (status, told.out, len(told.err.splitlines())) == (2, "", 1)
    assert cause in told.err


def test_a_video_that_breaks_off_is_named_as_damaged(trackers, tmp_path, capsys):
    video = spliced(tmp_path / "cut.avi", [(0, 9.6)])
    video.write_bytes(video.read_bytes()[: video.stat().st_size // 4])
    assert play("--video", video, "--record", tmp_path / "record.json") == 2
    assert "breaks off after" in capsys.readouterr().err
    assert len(skills_of(tmp_path / "record.json")) == 1
