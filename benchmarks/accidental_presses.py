"""How often people who are not using the menus would press something by hand.

    python -m benchmarks.accidental_presses FOLDER... [--cache FOLDER]

Every video is tracked once, and its poses are shown to a screen that is all buttons.
"""

import argparse
import json
import pickle
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from game.camera.pointer import Pointer
from game.camera.signals import Signal, SignalDetector
from game.ui.drawing.layout import STAGE
from game.ui.toolkit.pointing import Dwell
from game.ui.toolkit.widgets import Button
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


def count_in(poses: Sequence[tuple[Track, ...]]) -> Counter[str]:
    counts: Counter[str] = Counter()
    screen = [Button(box, "", lambda: None) for box in STAGE.grid(2, 2, 0)]
    for tracks in zip(*poses, strict=True):
        pointer, dwell, back = Pointer(), Dwell(), SignalDetector()
        for track in tracks:
            was_awake = pointer.awake
            pointer.update(track, track.time)
            counts["pointers shown"] += pointer.awake and not was_awake
            counts["backs"] += back.update(track, track.time) is Signal.BOTH
            widget = dwell.follow(pointer.spot and STAGE.at(*pointer.spot), screen, track.time)
            if widget and dwell.share >= 1:
                counts["presses"] += 1
                dwell.pressed(widget, track.time)
        counts["seconds"] += round(tracks[-1].time)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--cache", type=Path, help="a folder in which to keep the poses")
    options = parser.parse_args()
    for folder in options.folders:
        total: Counter[str] = Counter()
        for video in sorted(folder.glob("*.mp4")):
            counts = count_in(poses_in(video, options.cache))
            total.update(counts)
            if counts.total() > counts["seconds"]:
                print(f"  {video.name}: {dict(counts)}")
        print(f"{folder}: {dict(total)}")


if __name__ == "__main__":
    main()
