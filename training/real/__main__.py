"""Tracks the listed real people, and stores their rounds for the trainer.

Run it again after an interruption, and it goes on where it stopped. After a change to the tracker, delete
FOLDER/real-poses first.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

from assets.errors import UserError
from models.tracking import load_tracking_models
from training.real.catalogue import CATALOGUE_FOLDER, RealDataError, load_poses
from training.real.dataset import fill


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m training.real", description=__doc__)
    parser.add_argument("clones", type=Path, help="holds each source's git directory as OWNER+NAME/repo")
    parser.add_argument("folder", type=Path, help="where the rounds are kept")
    parser.add_argument(
        "--catalogue", type=Path, default=CATALOGUE_FOLDER, help="holds sources.toml and poses.csv"
    )
    options = parser.parse_args(arguments)
    try:
        fill(options.folder, load_poses(options.catalogue), options.clones, load_tracking_models())
    except (RealDataError, UserError, OSError) as error:
        raise SystemExit(str(error)) from error


if __name__ == "__main__":
    main()
