import json
import sys

import cv2
import pytest

from game.cli.main import main
from tests.support.clips import DUEL, MOVE, ROUND, SOLO, held_move, pictures, write_video
from tests.support.tracking import tracking_models


@pytest.fixture
def read(capsys):
    def run(*arguments):
        tracking_models()
        assert main(["read", *map(str, arguments)]) == 0
        lines = capsys.readouterr().out.splitlines()
        return [json.loads(line) for line in lines] if "--json" in arguments else lines

    return run


def moves_of(lines):
    return [line["moves"] for line in lines]


def test_a_video_gives_one_line_a_round(read, tmp_path):
    lines = read(write_video(tmp_path / "a.mp4", pictures(SOLO, 4 * ROUND)), "--mode", "quick", "--json")
    assert moves_of(lines) == [["ji"], ["gun"], ["guard"], [None]]
    assert 0.5 <= lines[1].pop("confidence")[0] <= 1
    assert lines[1] == {"round": 2, "moves": ["gun"], "unsure": [False], "aim": ["front"]}


def test_two_players_are_read_from_left_to_right(read):
    lines = read(DUEL, "--players", 2, "--rps", "--json")
    assert moves_of(lines)[2:4] == [["rock", "rock"], ["paper", "rock"]]


def test_a_gesture_switched_450_ms_after_the_beat_reads_as_the_first(read, tmp_path):
    images = pictures(SOLO, 2 * ROUND + MOVE + 0.45)[-25:] + [held_move(SOLO, 2)] * 11
    [line] = read(write_video(tmp_path / "a.mp4", images), "--mode", "quick")
    assert line.startswith("Round 1: Guard")


def test_pictures_give_one_line_each(read, tmp_path):
    files = [tmp_path / "防 御.png", tmp_path / "wall.png"]
    for file, image in zip(files, (held_move(SOLO, 3), held_move(SOLO, 3)[:40, :40]), strict=True):
        file.write_bytes(cv2.imencode(".png", image)[1])
    lines = read(*files, "--json")
    assert [list(line) for line in lines] == [["file", "moves", "confidence", "unsure"]] * 2
    assert [(line["file"], line["moves"]) for line in lines] == [
        (str(files[0]), ["guard"]),
        (str(files[1]), [None]),
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["gone.mp4"], "There is no file gone.mp4"),
        ([__file__], "is not a video"),
        ([SOLO, DUEL], "Give one video"),
        ([SOLO, "--bpm", "nan"], "is not a tempo"),
        ([SOLO, "--players", "3"], "--players"),
        ([SOLO, "--mode", "quik"], "quick"),
        ([SOLO, "--profile", "nobody"], "nobody"),
    ],
)
def test_bad_input_gets_one_line_before_any_download(arguments, cause, capsys, monkeypatch):
    monkeypatch.setattr("game.cli.read.tracking_models", pytest.fail)
    with pytest.raises(SystemExit, match="2"):
        sys.exit(main(["read", *map(str, arguments)]))
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_a_video_that_ends_before_the_first_move_is_an_error(tmp_path, capsys):
    tracking_models()
    assert main(["read", str(write_video(tmp_path / "a.mp4", pictures(SOLO, 0.5)))]) == 2
    assert "ends before the first move" in capsys.readouterr().err


def test_real_people_are_read(read, shared):
    clip = shared / "clips" / "real-signers.mp4"
    labelled = json.loads(clip.with_suffix(".json").read_text(encoding="utf-8"))["rounds"]
    pairs = zip(labelled, moves_of(read(clip, "--mode", "quick", "--json")), strict=True)
    quick = [(meant, seen or "none") for [meant], [seen] in pairs if meant in ("ji", "guard", "none")]
    assert len(quick) == 6
    assert [meant for meant, _ in quick] == [seen for _, seen in quick]
