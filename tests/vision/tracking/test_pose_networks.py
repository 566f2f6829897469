import subprocess
import sys

import numpy as np

from models.bundles import POSE
from models.tracking import models_folder
from tests.support.clips import SOLO, held_move
from tests.support.tracking import tracking_models
from vision.tracking.mediapipe_backend import PlayerTracker

# In a process of its own, since MediaPipe's runtime is loud and slow to shut down.
STOCK_POSE = """
import os, sys, numpy as np, mediapipe as mp
from mediapipe.tasks.python import BaseOptions, vision
model, folder = sys.argv[1:]
options = vision.PoseLandmarkerOptions(BaseOptions(model_asset_buffer=open(model, "rb").read()))
image = np.ascontiguousarray(np.load(folder + "/image.npy")[..., ::-1])
landmarker = vision.PoseLandmarker.create_from_options(options)
[marks] = landmarker.detect(mp.Image(mp.ImageFormat.SRGB, image)).pose_landmarks
np.save(folder + "/pose.npy", [(mark.x, mark.y) for mark in marks])
os._exit(0)
"""


def test_the_pose_is_the_one_that_mediapipes_own_runtime_finds(tmp_path):
    image = held_move(SOLO, 2)
    body = PlayerTracker(tracking_models(), still=True).find_body(image)
    np.save(tmp_path / "image.npy", image)
    subprocess.run([sys.executable, "-c", STOCK_POSE, models_folder() / POSE, tmp_path], check=True)
    stock = np.load(tmp_path / "pose.npy")[:23] * image.shape[1::-1]
    assert np.abs(body.points[:23, :2] - stock).mean() < 0.01 * body.scale
