"""The game's tracking against the plain loop, on one two-player clip: from the file, and at its own speed.

`python -m benchmarks.tracking_speed [VIDEO]`. A video has its labels file beside it.
"""

import argparse
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from statistics import mean

from benchmarks.live_accuracy import live_rounds
from benchmarks.plain_loop import PlainLoop, draw
from game.storage.labels import Labels, read_labels
from models.tracking import load_tracking_models
from vision.capture.capture_thread import CaptureThread
from vision.capture.video import VideoPlayer
from vision.pipeline.live import LivePipeline
from vision.pipeline.offline import move_beats
from vision.tracks import Track
from vision.window import MoveWindow

DEMO = Path(__file__).parents[1] / "assets" / "demo" / "demo.mp4"
SEATS = (0, 1)
DRAWN_FRAME = 1 / 60
EPIRUS = "import sys; from game.cli.main import main; sys.exit(main())"


def process_seconds(*arguments: object) -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, *map(str, arguments)], check=True, capture_output=True)
    return time.perf_counter() - started


def plain_windows(video: Path, labels: Labels) -> list[MoveWindow]:
    """The plain loop is spared stale frames and decoding: it always gets the newest, from a thread."""
    source, seen, last = VideoPlayer(video), list[Sequence[Track]](), None
    with closing(PlainLoop(2)) as loop, closing(CaptureThread(source)) as feed:
        start = source.start()
        while not feed.ended:
            frame = feed.frame
            if frame is None or frame is last:
                time.sleep(0.001)
                continue
            seen.append(loop.track(last := frame))
            draw(frame.image, seen[-1])
    return [
        MoveWindow.around((tracks[seat] for tracks in seen), start + beat, 60 / labels.bpm)
        for beat, _ in zip(move_beats(labels.bpm), labels.rounds, strict=False)
        for seat in SEATS
    ]


def game_windows(video: Path, labels: Labels) -> list[MoveWindow]:
    """While the same picture is drawn 60 times a second."""
    return [window for windows in live_rounds(video, labels, _draw_a_frame) for window in windows]


def _draw_a_frame(camera: LivePipeline) -> None:
    if camera.frame:
        draw(camera.frame.image, map(camera.newest, SEATS))
    time.sleep(-time.perf_counter() % DRAWN_FRAME)


def frames_with_hands(windows: Sequence[MoveWindow]) -> float:
    return mean(sum(bool(track.left or track.right) for track in window.tracks) for window in windows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("video", type=Path, nargs="?", default=DEMO)
    video = parser.parse_args().video
    labels = read_labels(video.with_suffix(".json"))
    load_tracking_models()  # A download is not to be timed.

    game = process_seconds("-c", EPIRUS, "read", video, "--players", 2, "--bpm", labels.bpm, "--json")
    plain = process_seconds("-m", "benchmarks.plain_loop", video)
    print(f"Whole process, seconds: plain loop {plain:.1f}, epirus read {game:.1f}: {plain / game:.1f} times")

    game = frames_with_hands(game_windows(video, labels))
    plain = frames_with_hands(plain_windows(video, labels))
    print(
        f"Live, frames with fresh hands in a player's move window: plain loop {plain:.1f}, game {game:.1f}:"
        f" {game / plain:.1f} times"
    )


if __name__ == "__main__":
    main()
