"""The trackers' processor time for one player's move, in `epirus read`, second looks included.

`python -m benchmarks.move_cost [--beside CHECKOUT] [PATH...]`, for videos with their labels files. A
checkout of another release reads each video in turn with this one.
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path

from game.measuring.trials import find_material
from game.storage.labels import Labels

PROJECT = Path(__file__).parents[1]
OWN_CLIPS = [PROJECT / "assets" / "demo", PROJECT / "tests" / "clips"]
# Run in either checkout, so it uses only what every release has.
TIMED_EPIRUS = """
from game.cli.main import main
from vision.tracking.process import TrackerProcess

answers, track = [], TrackerProcess.track
TrackerProcess.track = lambda *arguments: answers.append(track(*arguments)) or answers[-1]
assert main() == 0
print(sum(answer.cpu_seconds for answer in answers))
"""


def run_in(checkout: Path, *arguments: object) -> str:
    """Python, with that checkout's packages. Answers with what it printed."""
    command, environment = [sys.executable, *map(str, arguments)], os.environ | {"PYTHONPATH": str(checkout)}
    return subprocess.run(
        command, cwd=checkout, env=environment, check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def tracking_seconds(checkout: Path, video: Path, labels: Labels) -> float:
    options = "--players", labels.players, "--bpm", labels.bpm, "--json"
    return float(run_in(checkout, "-c", TIMED_EPIRUS, "read", video.resolve(), *options).split()[-1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", type=Path, nargs="*", default=OWN_CLIPS)
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT")
    arguments = parser.parse_args()
    totals = dict.fromkeys(filter(None, (PROJECT, arguments.beside)), 0.0)
    moves = 0
    for video, labels in find_material(arguments.paths).clips.items():
        moves += labels.players * len(labels.rounds)
        for checkout in totals:
            totals[checkout] += tracking_seconds(checkout.resolve(), video, labels)
    for checkout, seconds in totals.items():
        ratio = seconds / totals[PROJECT]
        print(f"{checkout}: {1000 * seconds / moves:.0f} ms for each of {moves} moves (×{ratio:.2f})")


if __name__ == "__main__":
    main()
