"""Finds the subcommand, runs it, and turns a user's error into one line and exit status 2."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from assets.text import text
from game.language import adopt_language
from game.messages import USER_ERRORS, describe

COMMANDS = ("demo", "play", "read", "calibrate", "resolve", "advise", "director", "doctor", "measure")
"""Each is a module of `game.cli` with `configure(parser)` and `run(arguments) -> int`."""


class OneLineParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {' '.join(message.splitlines())}\n")


def main(argv: Sequence[str] | None = None) -> int:
    adopt_language()
    words = list(sys.argv[1:] if argv is None else argv)
    parser = OneLineParser(prog="epirus", description=text("cli.about"))
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name in COMMANDS:
        about = text(f"cli.command.{name}")
        subparser = subparsers.add_parser(name, help=about, description=about)
        if words[:1] == [name]:
            import_module(f"game.cli.{name}").configure(subparser)
    arguments = parser.parse_args(words)
    try:
        return import_module(f"game.cli.{arguments.command or 'menu'}").run(arguments)
    except USER_ERRORS as error:
        print(f"epirus: {describe(error)}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
