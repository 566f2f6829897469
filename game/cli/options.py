"""Argument types that several commands share."""

import unicodedata
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress

from assets.text import text
from game.beat.bars import FASTEST_BPM, SLOWEST_BPM
from game.rules import RulesError, RuleSet, parse_mode
from game.storage.match_errors import explain
from game.storage.rule_sets import find_rules
from game.storage.words import simplified


def tempo(typed: str) -> float:
    with suppress(ValueError):
        bpm = float(unicodedata.normalize("NFKC", typed))
        if SLOWEST_BPM <= bpm <= FASTEST_BPM:
            return bpm
    raise ArgumentTypeError(text("read.bad_tempo", typed=typed, slowest=SLOWEST_BPM, fastest=FASTEST_BPM))


def add_rules(parser: ArgumentParser) -> None:
    parser.add_argument("--rules", metavar="SET", help=text("rules.help.rules"))


def rules(arguments: Namespace) -> RuleSet | None:
    """Reads `--rules`. It is no argument's type, since a file is read once `--encoding` is known."""
    return None if arguments.rules is None else find_rules(arguments.rules)


def mode(typed: str) -> str:
    try:
        return parse_mode(simplified(typed))
    except RulesError as error:
        raise ArgumentTypeError(explain(error)) from error
