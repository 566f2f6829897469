"""`epirus export`: films a match file. It needs no display and no camera."""

import os
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path
from typing import get_args

from assets.errors import UserError
from assets.text import text
from game.storage.atomic import check_output
from game.storage.matches import load_match
from game.storage.settings import VideoNames
from game.storage.words import printable

SUFFIXES = (".mp4", ".m4v")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("match", type=Path, metavar="MATCH", help=text("export.help.match"))
    parser.add_argument("out", type=Path, metavar="OUT.mp4", help=text("export.help.out"))
    parser.add_argument(
        "--names", choices=get_args(VideoNames), default="full", help=text("export.help.names")
    )


def run(arguments: Namespace) -> int:
    from game.ui.film.filming import check_length, film, is_drawn_film
    from game.ui.toolkit.window import Window

    match, out = load_match(arguments.match), arguments.out
    check_length(match)
    if out.suffix.lower() not in SUFFIXES:
        raise UserError("export.not_mp4", path=out)
    check_output(out, replaces=is_drawn_film)
    # Pictures take their pixel format from a window, but nobody need see it.
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    with closing(Window("")), closing(film(match, out, names=arguments.names)) as frames:
        for share in frames:
            if sys.stderr.isatty():
                print(f"{share:4.0%}", end="\r", file=sys.stderr)
    print(printable(str(out)))
    return 0
