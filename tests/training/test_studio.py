"""The studio's tables need no extra. The tests that pose a figure or train need `.[studio]`."""

from importlib.util import find_spec

import numpy as np
import pytest

from training.studio.casting import GESTURES
from training.studio.repertoire import draw_shape, table
from training.studio.sketches import sketch_batch
from vision.gestures import MOVING, NO_GESTURE, ONE_HANDED
from vision.recognition.arrays import Frames, mirrored
from vision.recognition.features import features_of
from vision.recognition.network import Network

needs_studio = pytest.mark.skipif(
    not (find_spec("anny") and find_spec("torch")), reason="needs the studio extra"
)


def hands_of(way):
    return [way[role] for role in ("main", "other", "both") if role in way]


def gestures_whose_ways(all_hold):
    return {name for name, ways in table("gestures").items() if all(map(all_hold, ways))}


def test_every_gesture_is_described():
    assert set(table("gestures")) == set(GESTURES) - {NO_GESTURE}


def test_the_descriptions_agree_with_what_the_game_knows():
    assert gestures_whose_ways(lambda way: any("start" in hand for hand in hands_of(way))) == MOVING
    assert gestures_whose_ways(lambda way: not {"other", "both"} & set(way)) == ONE_HANDED


def test_every_hand_shape_that_is_named_can_be_drawn():
    ways = [way for name in ("gestures", "idle") for ways in table(name).values() for way in ways]
    for name in {name for way in ways for hand in hands_of(way) for name in hand["shape"].split()}:
        assert np.isfinite(draw_shape(name, np.random.default_rng(0), 1.0)).all()


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr("training.studio.sketches.FIGURES_A_BATCH", 2)


@needs_studio
def test_a_seed_gives_the_same_rounds(small_batches):
    first, again, other = (sketch_batch(seed).frames.hand for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


@needs_studio
def test_numpy_runs_the_network_that_torch_trained(small_batches, tmp_path):
    from training.fitting import fit
    from training.network import save_committee

    rounds = sketch_batch(1)
    members = fit(rounds, rounds, 5, tmp_path / "checkpoint.pt")
    save_committee(members, tmp_path / "weights.npz")
    views = rounds.frames, mirrored(rounds.frames)
    said = [member(features_of(view), rounds.seen)["skills"][0] for member in members for view in views]
    in_torch = (sum(said) / len(said)).softmax(-1).detach().numpy()
    with np.load(tmp_path / "weights.npz") as arrays:
        in_numpy = Network(arrays).predict(Frames(*(field[0] for field in rounds.frames))).skills
    assert in_numpy == pytest.approx(in_torch, abs=2e-5)
