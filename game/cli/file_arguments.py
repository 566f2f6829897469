"""What every command that takes files gets: `--encoding`, and wildcards."""

import argparse
import glob
import os
from pathlib import Path

from assets.text import text
from game.storage.words import quote


def offer_encoding(parser: argparse.ArgumentParser) -> None:
    """Adds the option to a command, and to each of its verbs, that has an argument for a file."""
    for action in list(parser._actions):
        if isinstance(action, argparse._SubParsersAction):
            for verb in set(action.choices.values()):
                offer_encoding(verb)
    if any(action.type is Path or action.metavar in ("FILE", "SET") for action in parser._actions):
        parser.add_argument(
            "--encoding", type=_encoding, default=argparse.SUPPRESS, metavar="NAME", help=text("cli.encoding")
        )


def _encoding(typed: str) -> str:
    try:
        "a".encode(typed)
    except (LookupError, ValueError) as error:
        raise argparse.ArgumentTypeError(text("cli.unknown_encoding", typed=quote(typed))) from error
    return typed


def expand_wildcards(arguments: argparse.Namespace) -> None:
    """Windows shells leave `*.json` to the program. Only lists of files are expanded, so never an output."""
    for name, values in vars(arguments).items():
        if isinstance(values, list) and (name == "files" or all(isinstance(each, Path) for each in values)):
            setattr(arguments, name, [type(each)(found) for each in values for found in _matches(str(each))])


def _matches(typed: str) -> list[str]:
    """Returns the files that match, or else the name. Square brackets are plain, as on Windows."""
    if os.path.lexists(typed):
        return [typed]
    return sorted(glob.glob(typed.replace("[", "[[]"))) or [typed]  # noqa: PTH207 (a pattern may be absolute)
