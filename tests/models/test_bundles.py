import zipfile
from contextlib import closing
from dataclasses import replace

import pytest

from models import bundles
from models.tracking import models_folder
from tests.support.clips import SOLO, held_move
from tests.support.tracking import tracking_models
from vision.capture.frames import Frame
from vision.tracking.messages import TrackerConfig, TrackRequest
from vision.tracking.process import TrackerProcess


def body_by(models):
    with closing(TrackerProcess()) as process:
        process.set_up(TrackerConfig(models))
        return process.track(TrackRequest(Frame(held_move(SOLO, 3), 0), hands=False)).tracks[0].body


def test_the_pose_model_finds_the_same_landmarks_without_its_silhouette():
    models, path = tracking_models(), models_folder() / bundles.POSE
    if not path.is_file():
        pytest.skip(f"needs {bundles.POSE} among the tracking models")
    with zipfile.ZipFile(path) as bundle:
        detector, landmarks = map(bundle.read, bundles.POSE_PARTS)
    _, trimmed = bundles._adapted_poses(landmarks)
    whole = body_by(replace(models, pose=path.read_bytes()))
    quick = body_by(replace(models, pose=bundles._bundle(bundles.POSE_PARTS, (detector, trimmed))))
    assert len(trimmed) < len(landmarks)
    assert quick.points.tolist() == whole.points.tolist()
