"""The shipped weights on held-out studio performers. `python -m training.fixtures` writes the files."""

import numpy as np
import pytest

from game.camera.recognisers import recogniser_of
from game.measuring.scoring import score
from models.recogniser import load_recogniser_arrays
from training.evaluate import trials_of
from training.fixtures import LANDMARKS, TORCH_OUTPUTS
from training.studio import examples
from training.studio.casting import GESTURES
from vision.gestures import NO_GESTURE, SKILLS, THROWS
from vision.recognition.arrays import Frames
from vision.recognition.network import Network, shipped_network


@pytest.fixture(scope="module")
def rounds():
    return examples.load(LANDMARKS)


@pytest.fixture(scope="module")
def result(rounds):
    return score(trials_of(rounds), recogniser_of(None))


def frames_in(rounds, row):
    return Frames(*(field[row, rounds.seen[row]] for field in rounds.frames))


@pytest.mark.parametrize("gesture", [*SKILLS, *THROWS, NO_GESTURE])
def test_every_gesture_has_a_floor(result, gesture):
    read_as = result.table()[gesture]
    assert sum(read_as.values()) >= 6
    assert read_as.get(gesture, 0) >= 0.6 * sum(read_as.values())


def test_all_together_have_a_higher_one(result):
    assert result.right / result.moves >= 0.87
    assert result.wrong / result.moves <= 0.04


def test_numpy_runs_the_network_that_torch_trained(rounds):
    with np.load(TORCH_OUTPUTS) as file:
        in_torch = dict(file)
    for place, row in enumerate(in_torch["rows"]):
        in_numpy = shipped_network().predict(frames_in(rounds, row))
        # Two guns are put in order from left to right afterwards.
        in_order = GESTURES[in_numpy.skills.argmax()] != "dual_guns"
        for head in ("skills", "throws", "unfinished", *["aims"] * in_order):
            assert getattr(in_numpy, head) == pytest.approx(in_torch[head][place], abs=1e-4), head


def test_outputs_are_matched_by_name(rounds):
    arrays = load_recogniser_arrays()
    backwards = {name: arrays[name][:, ::-1] for name in ("skills.weight", "skills.bias")}
    reordered = Network({**arrays, **backwards, "skills.classes": arrays["skills.classes"][::-1]})
    frames = frames_in(rounds, 0)
    assert reordered.predict(frames).skills == pytest.approx(shipped_network().predict(frames).skills)


def test_weights_that_lack_a_gesture_are_refused():
    arrays = load_recogniser_arrays()
    arrays["skills.classes"][arrays["skills.classes"] == "rod"] = "wand"
    with pytest.raises(ValueError, match="not trained on rod"):
        Network(arrays)
