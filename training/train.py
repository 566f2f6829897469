"""Trains the gesture network: `python -m training.train FOLDER`.

Run it again after an interruption, and it goes on where it stopped.
"""

import argparse
import os
from pathlib import Path

from models.recogniser import RECOGNISER_FILE, load_recogniser_arrays
from training.reports import reported_examples
from training.studio import dataset
from training.studio.examples import joined


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.train", description=__doc__)
    parser.add_argument("folder", type=Path, help="where the studio's rounds are kept")
    parser.add_argument("--real", type=Path, help="a folder that `python -m training.real` has filled")
    parser.add_argument(
        "--reports", type=Path, nargs="+", default=[], help="players' reports, for their rounds"
    )
    parser.add_argument("--start", type=Path, help="earlier weights to go on from, instead of from nothing")
    parser.add_argument("--scenes", type=int, default=450, help="performers to film")
    parser.add_argument("--sketches", type=int, default=50, help="thousands of rounds to sketch")
    parser.add_argument("--steps", type=int, default=8000)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    parser.add_argument("--output", type=Path, default=RECOGNISER_FILE)
    options = parser.parse_args()
    real = dataset.load_all(options.real, "real") if options.real else None
    if reported := reported_examples(options.reports):
        real = joined([*([real] if real else []), *reported])
    start = load_recogniser_arrays(options.start) if options.start else None
    dataset.fill(options.folder, {"scene": options.scenes, "sketches": options.sketches}, options.jobs)

    # Imported late, so that the filming processes do not each load torch.
    from training.fitting import Sources, fit
    from training.network import save_committee

    filmed, sketches = (dataset.load_all(options.folder, kind) for kind in ("scene", "sketches"))
    members = fit(Sources(filmed, sketches, real), options.steps, options.folder / "checkpoint.pt", start)
    save_committee(members, options.output)


if __name__ == "__main__":
    main()
