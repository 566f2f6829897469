"""`epirus director simulate`."""

import json
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from typing import Any

from assets.text import text
from game.foresight.simulation import BLACK_STRATEGIES, WHITE_STRATEGIES, Pairing, Score, play_series
from game.foresight.state import Options
from game.foresight.tables import RULED, Ending, Side
from game.foresight.wording import name_of


def simulate(arguments: Namespace) -> None:
    whites, blacks = arguments.white or WHITE_STRATEGIES, arguments.black or BLACK_STRATEGIES
    scores = play_series(
        whites, blacks, arguments.games, arguments.seed, Options(arguments.ruling_15 == "on")
    )
    total = Score(sum((score.endings for score in scores.values()), Counter()))
    if arguments.json:
        pairings = [{**pairing._asdict(), **_as_data(score)} for pairing, score in scores.items()]
        print(json.dumps({**_as_data(total), "seed": arguments.seed, "pairings": pairings}))
        return
    for pairing, score in scores.items():
        print("\n".join(_in_words(pairing, score)))
    print(text("director.balance.total", seed=arguments.seed, **_as_data(total)))


def _as_data(score: Score) -> dict[str, Any]:
    return {
        **{side.value: score.wins(side) for side in Side},
        "games": score.games,
        "intervals": {side.value: [round(end, 4) for end in score.interval(side)] for side in Side},
        "causes": {ending.value: score.endings[ending] for ending in Ending if ending not in RULED},
    }


def _in_words(pairing: Pairing, score: Score) -> Iterator[str]:
    low, high = score.interval(Side.WHITE)
    share = score.wins(Side.WHITE) / score.games
    yield text(
        "director.balance.pairing", **pairing._asdict(), **_as_data(score), share=share, low=low, high=high
    )
    for ending in Ending:
        if count := score.endings[ending]:
            yield text(
                "director.balance.cause", count=count, side=name_of(ending.winner), ending=name_of(ending)
            )
