"""The keys and types of what `--json` prints. What is read in a picture is for other tests to judge."""

import json
from numbers import Real
from pathlib import Path

import cv2
import pytest

from tests.support.tracking import tracking_models

CLIP = Path(__file__).parents[1] / "clips" / "solo.mp4"
NAME = str | None


def assert_fits(value, shape):
    """A shape is a type, a list of one shape, or the keys that an object must have among others."""
    if isinstance(shape, dict):
        for key, part in shape.items():
            assert_fits(value[key], part)
    elif isinstance(shape, list):
        assert isinstance(value, list)
        assert value
        for each in value:
            assert_fits(each, shape[0])
    else:
        assert isinstance(value, shape)


@pytest.fixture
def answers(epirus):
    return lambda *words: [json.loads(line) for line in epirus(*words, "--json").splitlines()]


@pytest.fixture
def match_file(tmp_path):
    def write(name, **match):
        (tmp_path / name).write_text(json.dumps(match))
        return tmp_path / name

    return write


@pytest.fixture(scope="module")
def footage(tmp_path_factory):
    """The clip's first round, which is "ji", as a video and a photo. Both are labelled as something else."""
    tracking_models()
    folder = tmp_path_factory.mktemp("footage")
    source = cv2.VideoCapture(str(CLIP))
    images = [source.read()[1] for _ in range(36)]
    video = cv2.VideoWriter(
        str(folder / "round.mp4"), cv2.VideoWriter.fourcc(*"mp4v"), 15, images[0].shape[1::-1]
    )
    for image in images:
        video.write(image)
    video.release()
    (folder / "round.json").write_text('{"bpm": 100, "rounds": [["mine"]]}')
    cv2.imwrite(str(folder / "move.png"), images[23])
    return folder


def test_resolve(answers, match_file):
    running = match_file("a.json", rounds=[["ji", "ji"], ["gun", "ji"]])
    won = match_file("b.json", players=[{"ji": 1}, {"hp": 1}], rounds=[["gun", "ji"]])
    first, second = answers("resolve", running, won)
    assert first.items() >= {"hp": [3, 2], "ji": [0, 2], "over": False, "winner": None}.items()
    assert second.items() >= {"hp": [3, 0], "ji": [0, 0], "over": True, "winner": 0}.items()


def test_advise(answers, match_file):
    duel = match_file("a.json", mode="quick", rounds=[["ji", "ji"]])
    three = match_file("b.json", mode="quick", rounds=[["ji", "ji", "ji"]])
    exact, estimate = answers("advise", duel, three)
    for answer, seats in ((exact, 2), (estimate, 3)):
        assert_fits(answer, {"strategies": [dict], "value": Real})
        assert [sum(shares.values()) for shares in answer["strategies"]] == pytest.approx([1] * seats)
    assert exact.get("exact", True) is True
    assert estimate["exact"] is False


def test_simulate(answers):
    [answer] = answers("director", "simulate", "--games", 2, "--seed", 1)
    endings = ("masterminds_out", "seventh_round", "quiet_rounds", "key_person_died", "protagonists_out")
    score = {
        **dict.fromkeys(("white", "black", "games"), int),
        "intervals": {"white": [Real], "black": [Real]},
        "causes": dict.fromkeys(endings, int),
    }
    pairing = {**score, "white_strategy": str, "black_strategy": str}
    assert_fits(answer, {**score, "seed": int, "pairings": [pairing]})
    assert answer["white"] + answer["black"] == answer["games"] == 2


def test_read_a_video_with_a_released_profile(answers, footage, released_home):
    [answer] = answers("read", footage / "round.mp4", "--profile", "小明")
    assert_fits(
        answer, {"round": int, "moves": [NAME], "confidence": [Real], "unsure": [bool], "aim": [NAME]}
    )
    assert (answer["round"], answer["moves"]) == (1, ["ji"])


def test_read_a_picture(answers, footage):
    [answer] = answers("read", footage / "move.png")
    assert_fits(answer, {"file": str, "moves": [NAME], "confidence": [Real]})
    assert answer["file"] == str(footage / "move.png")


def test_measure(answers, footage):
    [answer] = answers("measure", footage / "round.mp4")
    counts = ("moves", "right", "wrong", "unsure", "missed", "left_out", "aimed", "aimed_right")
    mistake = {"file": str, "round": int, "seat": int, "meant": str, "read": str}
    assert_fits(answer, {**dict.fromkeys(counts, int), "confusions": {"mine": dict}, "mistakes": [mistake]})
