import json
import shutil
from pathlib import Path

import cv2
import numpy as np
import pytest

from game.cli.main import main
from game.measuring.conditions import CONDITIONS, falls_below_cut
from tests.support.tracking import tracking_models
from vision.tracks import LEFT_WRIST, RIGHT_WRIST, Body, Track
from vision.window import MoveWindow

CLIP = Path(__file__).parents[2] / "clips" / "solo.mp4"


@pytest.fixture
def measure(capsys):
    tracking_models()

    def run(*words):
        assert main(["measure", *map(str, words), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_wrong_missed_and_unreached_rounds_are_all_errors(tmp_path, measure):
    labels = json.loads(CLIP.with_suffix(".json").read_text())
    labels["rounds"][2:4] = ["mine"], ["ring"]
    labels["rounds"].append(["ji"])
    shutil.copy(CLIP, tmp_path / "take.mp4")
    (tmp_path / "take.json").write_text(json.dumps(labels))
    result = measure(tmp_path, "--picture", tmp_path / "table.png")
    assert [result[name] for name in ("moves", "right", "wrong", "missed", "unsure")] == [9, 6, 1, 1, 1]
    assert result["confusions"]["mine"] == {"guard": 1}
    assert [mistake["round"] for mistake in result["mistakes"]] == [3, 4, 9]
    assert cv2.imread(str(tmp_path / "table.png")).std() > 10


def test_a_photo_is_labelled_by_its_folder(tmp_path, capsys):
    tracking_models()
    video = cv2.VideoCapture(str(CLIP))
    video.set(cv2.CAP_PROP_POS_MSEC, 6400)
    (tmp_path / "guard").mkdir()
    cv2.imwrite(str(tmp_path / "guard" / "one.png"), video.read()[1])
    assert main(["measure", str(tmp_path)]) == 0
    assert "Right: 1 of 1" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "complaint"),
    [("", "holds nothing labelled"), ("one.png", "has no label"), ("gone.mp4", "gone.mp4")],
)
def test_bad_input_gets_one_line(tmp_path, capsys, name, complaint):
    cv2.imwrite(str(tmp_path / "one.png"), np.zeros((8, 8, 3), np.uint8))
    assert main(["measure", str(tmp_path / name)]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert complaint in line


def test_each_condition_spoils_the_picture_as_it_says():
    grey = np.full((480, 640, 3), 100, np.uint8)
    assert CONDITIONS["dim"](grey).mean() == 40
    assert CONDITIONS["noise"](grey).std() == pytest.approx(10, abs=0.1)
    assert CONDITIONS["small"](grey).shape == (240, 320, 3)
    assert CONDITIONS["cut"](grey).shape == (360, 640, 3)


def test_a_resting_hand_below_the_cut_leaves_nothing_out():
    points = np.zeros((25, 3), np.float32)
    points[[LEFT_WRIST, RIGHT_WRIST], 1] = 200, 450
    window = MoveWindow.held(Track(0, (640, 480), Body(points, np.ones(25, np.float32))))
    assert [falls_below_cut(window, meant) for meant in ("ji", "taunt", "none")] == [True, False, False]


def test_a_performer_from_another_studio_is_read(shared, measure):
    result = measure(shared / "clips" / "p2-1.mp4")
    assert result["right"] >= 0.85 * result["moves"] > 0


def test_real_people_are_read(shared, measure):
    assert measure(shared / "clips" / "real-signers.mp4")["right"] >= 8
    folders = "ji", "charge", "ring", "guard", "vajra", "mine", "purify", "none"
    result = measure(*(shared / "photos" / name for name in folders))
    assert result["right"] >= 0.85 * result["moves"] > 0
