"""`epirus read` against the plain loop, each as a whole process, on one two-player clip.

`python -m benchmarks.tracking_speed [VIDEO]`. A video has its labels file beside it.
"""

import argparse
import time
from pathlib import Path

from benchmarks.move_cost import PROJECT, run_in
from game.storage.labels import read_labels
from models.tracking import load_tracking_models

DEMO = PROJECT / "assets" / "demo" / "demo.mp4"
EPIRUS = "import sys; from game.cli.main import main; sys.exit(main())"


def process_seconds(*arguments: object) -> float:
    started = time.perf_counter()
    run_in(PROJECT, *arguments)
    return time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("video", type=Path, nargs="?", default=DEMO)
    video = parser.parse_args().video.resolve()
    labels = read_labels(video.with_suffix(".json"))
    load_tracking_models()  # A download is not to be timed.

    game = process_seconds("-c", EPIRUS, "read", video, "--players", 2, "--bpm", labels.bpm, "--json")
    plain = process_seconds("-m", "benchmarks.plain_loop", video)
    print(f"Whole process, seconds: plain loop {plain:.1f}, epirus read {game:.1f}: {plain / game:.1f} times")


if __name__ == "__main__":
    main()
