"""The studio's products other than training data: `python -m training.studio`."""

import argparse
from pathlib import Path

from training.studio.clips import film_clip
from training.studio.guides import draw_guides


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.studio")
    commands = parser.add_subparsers(dest="command", required=True)
    guides = commands.add_parser("guides", help="draw the gesture pictures")
    guides.add_argument("folder", type=Path)
    guides.add_argument("gestures", nargs="*", help="only these")
    commands.add_parser("clip", help="film labels files").add_argument("labels", type=Path, nargs="+")
    options = parser.parse_args()
    if options.command == "guides":
        draw_guides(options.folder, options.gestures)
    else:
        for labels in options.labels:
            print(film_clip(labels))


if __name__ == "__main__":
    main()
