"""How often people who are not using the menus would press something by hand.

    python -m benchmarks.accidental_presses FOLDER... [--cache FOLDER]

Every video is tracked once, and its poses are shown to a screen that is all buttons.
"""

import json
import pickle
from contextlib import closing
from pathlib import Path

from models.tracking import load_tracking_models
from vision.capture.frames import Frame
from vision.capture.video import VideoFile
from vision.tracking.messages import TrackerConfig, TrackRequest
from vision.tracking.process import TrackerProcess
from vision.tracks import Track

INTERVAL_S = 0.13


def poses_in(video: Path, cache: Path | None) -> list[tuple[Track, ...]]:
    kept = cache / f"{video.stem}.pickle" if cache else None
    if kept and kept.exists():
        return pickle.loads(kept.read_bytes())
    players = json.loads(video.with_suffix(".json").read_text(encoding="utf-8")).get("players", 1)
    poses: list[tuple[Track, ...]] = []
    with closing(VideoFile(video)) as file, closing(TrackerProcess()) as tracker:
        tracker.set_up(TrackerConfig(load_tracking_models(), players))
        for time in file.times():
            if not poses or time - poses[-1][0].time >= INTERVAL_S:
                poses.append(tracker.track(TrackRequest(Frame(file.image(), time), hands=False)).tracks)
    if kept:
        kept.write_bytes(pickle.dumps(poses))
    return poses
