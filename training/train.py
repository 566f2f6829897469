"""Rebuilds the gesture network from nothing: `python -m training.train FOLDER --clones CLONES`.

It tracks the real people, films and sketches the studio's, and trains from random weights. Run it again after
an interruption, and it goes on where it stopped. After a change to the tracker or the studio, empty FOLDER.
"""

import argparse
import os
from collections.abc import Sequence
from pathlib import Path

from assets.errors import UserError
from models.recogniser import RECOGNISER_FILE, load_recogniser_arrays
from models.tracking import load_tracking_models
from training.real import dataset as real_dataset
from training.real.catalogue import RealDataError, load_poses
from training.reports import reported_examples
from training.studio import dataset
from training.studio.examples import joined

SECOND_STEPS, SECOND_FILMED_SHARE = 0.3, 0.35


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m training.train", description=__doc__)
    add = parser.add_argument
    add("folder", type=Path, help="where the rounds are kept")
    add(
        "--clones", type=Path, required=True, help="holds each real source's git directory as OWNER+NAME/repo"
    )
    add("--reports", type=Path, nargs="+", default=[], help="players' reports, for their rounds")
    add("--scenes", type=int, default=450, help="performers to film")
    add("--hard-scenes", type=int, default=170, help="more, for the gestures that the tracker gets wrong")
    add("--sketches", type=int, default=60, help="thousands of rounds to sketch")
    add("--steps", type=int, default=6000, help="of the first stage")
    add("--jobs", type=int, default=os.cpu_count() or 1)
    add("--output", type=Path, default=RECOGNISER_FILE)
    options = parser.parse_args(arguments)
    try:
        reported = reported_examples(options.reports)
        real_dataset.fill(options.folder, load_poses(), options.clones, load_tracking_models())
    except (RealDataError, UserError, OSError) as error:
        raise SystemExit(str(error)) from error
    dataset.fill(
        options.folder,
        {"scene": options.scenes, "sketches": options.sketches, "hard-scene": options.hard_scenes},
        options.jobs,
    )

    # Imported late, so that the filming processes do not each load torch.
    from training.fitting import Sources, fit
    from training.network import save_committee

    folder, checkpoint = options.folder, options.folder / "checkpoint.pt"
    filmed, sketches, real = (dataset.load_all(folder, kind) for kind in ("scene", "sketches", "real"))
    real, first = joined([real, *reported]), folder / "first-stage.npz"
    if not first.exists():
        save_committee(fit(Sources(filmed, sketches, real), options.steps, checkpoint), first)
    # The second stage dwells on the tracker's own mistakes.
    sources = Sources(
        joined([filmed, dataset.load_all(folder, "hard-scene")]), sketches, real, SECOND_FILMED_SHARE
    )
    steps = round(SECOND_STEPS * options.steps)
    save_committee(fit(sources, steps, checkpoint, load_recogniser_arrays(first)), options.output)


if __name__ == "__main__":
    main()
