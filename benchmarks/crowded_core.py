"""Plays two-player videos on the real clock, on one core that busy programs share. Linux only.

`python -m benchmarks.crowded_core [--busy N...] [--beside CHECKOUT] [VIDEO...]`, for videos with labels.
"""

import argparse
import json
import os
import subprocess
import sys
from contextlib import ExitStack
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.move_cost import PROJECT, run_in
from benchmarks.tracking_speed import DEMO, EPIRUS
from game.storage.labels import read_labels

QUICK = {"ji", "gun", "guard"}
BUSY_PROGRAM = "import os\nparent = os.getppid()\nwhile os.getppid() == parent: sum(range(100_000))"
"""It ends with the benchmark, however that ends."""


def rounds_right(checkout: Path, video: Path, busy: int) -> str:
    labels = read_labels(video.with_suffix(".json"))
    mode = "quick" if {move for moves in labels.rounds for move in moves} <= QUICK else "standard"
    with ExitStack() as resources:
        home = resources.enter_context(TemporaryDirectory())
        os.environ["EPIRUS_HOME"], record = home, Path(home, "match.json")
        for _ in range(busy):
            resources.callback(
                resources.enter_context(subprocess.Popen([sys.executable, "-c", BUSY_PROGRAM])).kill
            )
        options = "--players", "camera,camera", "--mode", mode, "--bpm", labels.bpm, "--record", record
        run_in(checkout, "-c", EPIRUS, "play", "--video", video, *options)
        played = json.loads(record.read_bytes())["rounds"]
    right = sum(
        [(move or "pass").split(">")[0] for move in moves] == list(meant)
        for moves, meant in zip(played, labels.rounds, strict=False)
    )
    return f"{right} of {len(labels.rounds)} rounds right"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("videos", type=Path, nargs="*", default=[DEMO])
    parser.add_argument("--busy", type=int, action="append", metavar="N")
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT")
    arguments = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    checkouts = filter(None, (PROJECT, arguments.beside))
    for busy, video, checkout in product(arguments.busy or (3, 5), arguments.videos, checkouts):
        result = rounds_right(checkout.resolve(), video.resolve(), busy)
        print(f"{busy} busy, {video.name}, {checkout}: {result}", flush=True)


if __name__ == "__main__":
    main()
