"""`epirus advise`: the master's strategy for every seat, at the end of match files."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import Any

from assets.text import text
from game.bots.coach import hint
from game.bots.strategy import chances, is_exact, strategy
from game.cli.match_files import add_arguments, answer_each
from game.narration import listing, tell_move, tell_player, tell_result
from game.rules import Match, State, write_move
from game.solver.preparing import solve_now

DECIMALS = 9


def configure(parser: ArgumentParser) -> None:
    add_arguments(parser)


def run(arguments: Namespace) -> int:
    return answer_each(arguments, _as_data, _in_words)


def _value(state: State, decimals: int) -> float:
    return round(2 * chances(state)[0] - 1, decimals) + 0.0  # Adding 0.0 turns −0.0 into 0.0.


def _as_data(match: Match) -> dict[str, Any]:
    state = match.state
    if not state.over:
        solve_now(match)
    strategies = [
        {write_move(state, move): round(share, DECIMALS) for move, share in strategy(state, seat).items()}
        for seat in range(len(state.players))
    ]
    answer = {"strategies": strategies, "value": _value(state, DECIMALS)}
    return answer if is_exact(state) else answer | {"exact": False}


def _in_words(match: Match) -> Iterator[str]:
    state, names = match.state, match.names
    if state.over:
        yield tell_result(state, names)
        return
    solve_now(match)
    for seat in range(len(names)):
        yield tell_player(state, seat, names)
        if moves := hint(state, seat):
            yield "  " + listing(
                text("coach.share", move=tell_move(move, names, state.rules), share=f"{share:.0%}")
                for move, share in moves
            )
    yield text("coach.value", name=names[0], value=f"{_value(state, 2):+.2f}")
    if not is_exact(state):
        yield text("coach.estimate")
