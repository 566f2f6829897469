"""What the commands that answer for match files have in common."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from assets.text import text
from game.cli import options
from game.rules import Match
from game.storage.matches import load_match
from game.storage.words import printable


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("matches", nargs="+", type=Path, metavar="MATCH", help=text("match_file.help.files"))
    parser.add_argument("--json", action="store_true", help=text("match_file.help.json"))
    options.add_rules(parser)


def answer_each(
    arguments: Namespace,
    as_data: Callable[[Match], dict[str, Any]],
    in_words: Callable[[Match], Iterable[str]],
) -> int:
    """Stops at the first bad file, so that line n of the JSON always answers file n."""
    rules = options.rules(arguments)
    for index, path in enumerate(arguments.matches):
        match = load_match(path, rules=rules)
        if arguments.json:
            print(json.dumps(as_data(match)))
            continue
        if len(arguments.matches) > 1:
            print("\n" * (index > 0) + printable(f"== {path} =="))
        for line in in_words(match):
            print(printable(line))
    return 0
