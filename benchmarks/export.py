"""The time that `epirus export` takes, as a share of the match's own length.

python -m benchmarks.export MATCH
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from game.storage.matches import load_match
from game.ui.film.filming import playback_of


def main() -> None:
    match = Path(sys.argv[1])
    length_s = playback_of(load_match(match)).duration
    with tempfile.TemporaryDirectory() as folder:
        began, out = time.perf_counter(), Path(folder, "match.mp4")
        subprocess.run(
            [sys.executable, "-m", "game.cli.main", "export", match, out], check=True, capture_output=True
        )
        wall_s, megabytes = time.perf_counter() - began, out.stat().st_size / 1e6
    cpu_s = os.times().children_user + os.times().children_system
    print(f"a match of {length_s:.1f} s, in {megabytes:.1f} MB")
    print(f"wall {wall_s:.1f} s ({wall_s / length_s:.2f} of it), CPU {cpu_s:.1f} s ({cpu_s / length_s:.2f})")


if __name__ == "__main__":
    main()
