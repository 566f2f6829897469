"""Rebuilds the gesture network from nothing: `python -m training.train FOLDER`.

Run it again after an interruption, and it goes on where it stopped.
"""

import argparse
import os
from pathlib import Path

from models.recogniser import RECOGNISER_FILE
from training.studio import dataset


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.train", description=__doc__)
    parser.add_argument("folder", type=Path, help="where the studio's rounds are kept")
    parser.add_argument("--scenes", type=int, default=730, help="performers to film")
    parser.add_argument("--sketches", type=int, default=40, help="thousands of rounds to sketch")
    parser.add_argument("--steps", type=int, default=18000)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    parser.add_argument("--output", type=Path, default=RECOGNISER_FILE)
    options = parser.parse_args()
    dataset.fill(options.folder, {"scene": options.scenes, "sketches": options.sketches}, options.jobs)

    # Imported late, so that the filming processes do not each load torch.
    from training.fitting import fit
    from training.network import save_committee

    filmed, sketches = (dataset.load_all(options.folder, kind) for kind in ("scene", "sketches"))
    save_committee(fit(filmed, sketches, options.steps, options.folder / "checkpoint.pt"), options.output)


if __name__ == "__main__":
    main()
