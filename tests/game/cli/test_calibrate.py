import json
import re
from contextlib import closing

import cv2
import pytest

from game.cli.main import main
from game.learn.from_video import sort_takes, video_offset
from game.storage.labels import read_labels
from game.storage.profiles import create_profile, load_profile, profile_names, update_profile
from tests.support.clips import ROUND, SOLO, pictures, write_video
from tests.support.learning import window
from tests.support.pupil import take
from tests.support.tracking import tracking_models
from vision.capture import camera
from vision.capture.video import VideoFile
from vision.window import MoveWindow

DELAY = 0.15


def delayed(video, folder):
    """A copy that holds its first frame for `DELAY`. At 60 frames a second, since that is 4.5 at 30."""
    copy, rate, written = folder / f"{video.stem}.avi", 60, 0
    with closing(VideoFile(video)) as source:
        size = source.image().shape[1::-1]
        writer = cv2.VideoWriter(str(copy), cv2.CAP_FFMPEG, cv2.VideoWriter.fourcc(*"mp4v"), rate, size)
        for time in source.times():
            image = source.image()
            while written / rate < time + DELAY + source.interval / 2:
                writer.write(image)
                written += 1
        writer.release()
    return copy


def labels_file(folder, rounds):
    path = folder / "标注 labels.json"
    path.write_text(json.dumps({"bpm": 100, "rounds": rounds}))
    return path


def test_a_late_video_with_two_labels_swapped_is_read_the_players_way(tmp_path, capsys):
    models = tracking_models()
    update_profile("小明", lambda profile: profile.adding("rock", [window()]), create=True)
    on_time = write_video(tmp_path / "short.mp4", pictures(SOLO, 4 * ROUND))
    labels = ["ji", "guard", "gun", "none"]
    video, path = str(delayed(on_time, tmp_path)), labels_file(tmp_path, [*labels, "mine"])
    assert main(["calibrate", "小明", "--video", video, "--labels", str(path)]) == 0
    told = capsys.readouterr()
    # This performer claps a little ahead of the beat.
    expected = DELAY + video_offset(on_time, read_labels(path), 0, models)
    assert int(re.search(r"offset: (-?\d+) ms", told.out)[1]) == pytest.approx(1000 * expected, abs=40)
    assert "Round 3 looks like Guard, and was kept as your way of making Gun." in told.err
    assert "The video ends after round 4 of the 5" in told.err
    assert "rock" in load_profile("小明").samples
    assert main(["read", video, "--profile", "小明", "--json"]) == 0
    moves = [json.loads(line)["moves"][0] or "none" for line in capsys.readouterr().out.splitlines()]
    assert moves == labels


def test_rounds_that_would_teach_something_false_are_left_out():
    takes = sort_takes(["guard", "none", "gun"], [take("guard"), take("reflect"), MoveWindow((), 0.6)], None)
    assert (list(takes.samples), takes.refused) == (["guard"], {2: "not_idle", 3: "no_frames"})


@pytest.mark.parametrize(
    ("rounds", "more", "words"),
    [
        ([["gunn"]], [], "Did you mean “gun”?"),
        ([["none"]], [], "names no gesture"),
        ([["ji", "gun"]], [], "--seat 0"),
        ([["ji"]], ["--seat", "1"], "only one player"),
        ([["ji"] * 3], [], "at most 2"),
        ([["ji"]], ["--video", "missing.mp4"], "no file missing.mp4"),
    ],
)
def test_bad_input_gets_one_line_and_makes_no_profile(tmp_path, capsys, rounds, more, words):
    labels = labels_file(tmp_path, rounds)
    assert main(["calibrate", "Ann", "--video", str(SOLO), "--labels", str(labels), *more]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert words in line
    assert profile_names() == []


def test_a_video_needs_its_labels(capsys):
    assert main(["calibrate", "Ann", "--video", str(SOLO)]) == 2
    assert "go together" in capsys.readouterr().err


def test_a_damaged_profile_is_left_untouched(home, capsys):
    create_profile("Ann")
    [path] = (home / "profiles").glob("*.json")
    path.write_text("{")
    assert main(["calibrate", "Ann", "--video", str(SOLO), "--labels", str(SOLO.with_suffix(".json"))]) == 2
    assert "damaged" in capsys.readouterr().err
    assert path.read_text() == "{"


def test_with_no_camera_no_window_opens(monkeypatch, capsys):
    monkeypatch.setattr(camera, "list_devices", list)
    monkeypatch.setattr("game.ui.learn.command.App", lambda: pytest.fail("a window was opened"))
    assert main(["calibrate", "Ann"]) == 2
    assert "No camera" in capsys.readouterr().err
