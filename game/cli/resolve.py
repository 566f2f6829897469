"""`epirus resolve`: settles match files."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import Any

from assets.text import text
from game.cli.match_files import add_arguments, answer_each
from game.narration import tell_moves, tell_player, tell_result, tell_round
from game.rules import Match, result_to_data


def configure(parser: ArgumentParser) -> None:
    add_arguments(parser)


def run(arguments: Namespace) -> int:
    return answer_each(arguments, _as_data, _in_words)


def _as_data(match: Match) -> dict[str, Any]:
    return result_to_data(match.state)


def _in_words(match: Match) -> Iterator[str]:
    names = match.names
    for number, played in enumerate(match.rounds, 1):
        yield text("narration.round", number=number, moves=tell_moves(played, names))
        yield from (f"  {line}" for line in tell_round(played, names))
    yield from (tell_player(match.state, seat, names) for seat in range(len(names)))
    yield tell_result(match.state, names)
