"""The studio's products other than training data: `python -m training.studio`."""

import argparse
from pathlib import Path

from training.studio.clips import film_clip


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.studio")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("clip", help="film labels files").add_argument("labels", type=Path, nargs="+")
    for labels in parser.parse_args().labels:
        print(film_clip(labels))


if __name__ == "__main__":
    main()
