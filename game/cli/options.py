"""Argument types that several commands share."""

import unicodedata
from argparse import ArgumentTypeError
from contextlib import suppress

from assets.text import text
from game.beat.bars import FASTEST_BPM, SLOWEST_BPM
from game.rules import RulesError, parse_mode
from game.storage.match_errors import explain


def tempo(typed: str) -> float:
    with suppress(ValueError):
        bpm = float(unicodedata.normalize("NFKC", typed))
        if SLOWEST_BPM <= bpm <= FASTEST_BPM:
            return bpm
    raise ArgumentTypeError(text("read.bad_tempo", typed=typed, slowest=SLOWEST_BPM, fastest=FASTEST_BPM))


def mode(typed: str) -> str:
    try:
        return parse_mode(typed)
    except RulesError as error:
        raise ArgumentTypeError(explain(error)) from error
