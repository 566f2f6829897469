"""A rendered clip in a scratch repository stands in for a real person."""

import shutil
import subprocess
from dataclasses import replace

import cv2
import numpy as np
import pytest

from tests.support.clips import MOVE, RATE, SOLO, held_move, picture_at
from tests.support.tracking import tracking_models
from training.real import retakes
from training.real.catalogue import LabelledPose, RealDataError, Source
from training.real.dataset import fill
from training.real.footage import footage_of
from training.studio import examples
from training.studio.casting import GESTURES
from training.train import main

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="needs git")
JI_SECONDS = MOVE + 0.2


@pytest.fixture(scope="module")
def clones(tmp_path_factory):
    return tmp_path_factory.mktemp("clones")


@pytest.fixture(scope="module")
def ji(clones, tmp_path_factory):
    tree, clone = tmp_path_factory.mktemp("tree"), clones / "someone+poses" / "repo"
    clone.parent.mkdir()
    shutil.copy(SOLO, tree / "fête.mp4")
    cv2.imwrite(str(tree / "idle.png"), held_move(SOLO, 4))
    (tree / "notes.png").write_text("no picture")

    def git(*words):
        who = "-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"
        command = ["git", *who, "--git-dir", clone, "--work-tree", tree, *words]
        return subprocess.check_output(command, cwd=tree, text=True).strip()

    git("init", "-q")
    git("add", ".")
    git("commit", "-qm", "Add poses")
    source = Source("someone/poses", git("rev-parse", "HEAD"), "MIT", "Someone")
    return LabelledPose(source, "fête.mp4", round(JI_SECONDS * RATE), "ann", "ji")


@pytest.fixture
def idle(ji):
    return replace(ji, path="idle.png", frame=None, person="bo", label="other")


def test_a_video_plays_up_to_the_labelled_frame_and_holds_it(ji, clones):
    footage = footage_of(ji, clones)
    assert np.array_equal(footage.at(-0.4), picture_at(SOLO, JI_SECONDS - 0.4))
    assert np.array_equal(footage.at(0), picture_at(SOLO, JI_SECONDS))
    assert footage.at(0.3) is footage.at(0)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"path": "gone.mp4"}, "has no gone.mp4 at commit"),
        ({"frame": 9999}, "ends before frame 9999"),
        ({"path": "notes.png", "frame": None}, "notes.png is no readable picture"),
        ({"source": Source("no/body", "abc", "MIT", "")}, "git clone --bare https://github.com/no/body"),
    ],
)
def test_a_pointer_that_leads_nowhere_says_why(ji, clones, change, cause):
    with pytest.raises(RealDataError, match=cause):
        footage_of(replace(ji, **change), clones)


def test_each_person_gets_a_file_of_tracked_rounds(ji, idle, clones, tmp_path, monkeypatch):
    monkeypatch.setattr(retakes, "SKILL_RETAKES", 2)
    fill(tmp_path, [ji, idle], clones, tracking_models())
    ann, bo = (examples.load(tmp_path / f"real-{person}.npz") for person in ("ann", "bo"))
    assert [GESTURES[index] for index in [*ann.gesture, *bo.gesture]] == ["ji", "ji", "none"]
    assert len({*ann.performer}) == 1 and ann.performer[0] != bo.performer[0]
    assert ann.frames.has_hand[:, -1].all()
    assert np.array_equal(ann.frames.has_body, ann.seen)
    assert len(np.unique(ann.frames.hand[:, -1], axis=0)) == 2
    assert np.isnan(ann.truth).all()


def test_a_second_run_tracks_only_what_changed_and_drops_who_left(idle, clones, tmp_path):
    first, second, stranger = tmp_path / "first", tmp_path / "second", replace(idle, person="cy")
    fill(first, [stranger, idle], clones, tracking_models())
    fill(first, [idle], tmp_path / "no clones", tracking_models())
    assert [path.name for path in first.glob("*.npz")] == ["real-bo.npz"]
    with pytest.raises(RealDataError, match="missing"):
        fill(first, [replace(idle, label="none")], tmp_path / "no clones", tracking_models())

    fill(second, [idle], clones, tracking_models())
    after_another, alone = (examples.load(folder / "real-bo.npz").frames for folder in (first, second))
    np.testing.assert_allclose(after_another.body, alone.body, atol=0.01)
    np.testing.assert_allclose(after_another.hand, alone.hand, atol=0.01)


def test_the_command_ends_with_the_clone_that_it_lacks(tmp_path):
    tracking_models()
    with pytest.raises(SystemExit, match="missing: git clone --bare"):
        main([str(tmp_path / "rounds"), "--clones", str(tmp_path / "clones")])
