"""The studio's tables need no extra. The tests that pose a figure or train need `.[studio]`."""

from importlib.util import find_spec

import numpy as np
import pytest

from models.recogniser import load_recogniser_arrays
from training.studio.casting import GESTURES
from training.studio.repertoire import draw_shape, table
from training.studio.sketches import sketch_batch
from vision.gestures import MOVING, NO_GESTURE, ONE_HANDED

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
    monkeypatch.setattr("training.studio.sketches.FIGURES_A_BATCH", 1)


@needs_studio
def test_a_seed_gives_the_same_rounds(small_batches):
    first, again, other = (sketch_batch(seed).truth for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


@needs_studio
def test_training_from_nothing_gives_weights_of_the_shipped_form(small_batches, tmp_path):
    from training.fitting import Sources, fit
    from training.network import save_committee

    sources = Sources(filmed_rounds(), sketch_batch(1))
    save_committee(fit(sources, 2, tmp_path / "checkpoint.pt"), tmp_path / "new.npz")
    trained, shipped = load_recogniser_arrays(tmp_path / "new.npz"), load_recogniser_arrays()
    assert {name: array.shape for name, array in trained.items()} == {n: a.shape for n, a in shipped.items()}
    assert np.isfinite(trained["skills.weight"]).all()


def filmed_rounds():
    """Rounds in which the tracker found nobody, which need no OpenGL."""
    rounds = sketch_batch(2)
    return rounds._replace(seen=np.ones_like(rounds.seen))
