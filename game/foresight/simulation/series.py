"""Many games, and how sure their counts are."""

from collections import Counter
from collections.abc import Iterable
from itertools import cycle, islice, product
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from game.foresight.simulation.black import BLACK_STRATEGIES
from game.foresight.simulation.table import Table
from game.foresight.simulation.white import WHITE_STRATEGIES
from game.foresight.state import Options
from game.foresight.tables import Ending, Side

_Z = NormalDist().inv_cdf(0.975)


class Pairing(NamedTuple):
    white_strategy: str
    black_strategy: str


class Score(NamedTuple):
    endings: Counter[Ending]

    @property
    def games(self) -> int:
        return self.endings.total()

    def wins(self, side: Side) -> int:
        return sum(count for ending, count in self.endings.items() if ending.winner is side)

    def interval(self, side: Side) -> tuple[float, float]:
        """Returns Wilson's 95% interval, which has a width even when a side wins every game."""
        wins, games = self.wins(side), self.games
        middle = (wins + _Z**2 / 2) / (games + _Z**2)
        reach = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
        return max(0.0, middle - reach), min(1.0, middle + reach)


def play_series(
    whites: Iterable[str], blacks: Iterable[str], games: int, seed: int, options: Options | None = None
) -> dict[Pairing, Score]:
    """Plays the pairings in turn. A pairing's games do not depend on which others are played."""
    pairings = dict.fromkeys(Pairing(*pair) for pair in product(whites, blacks))
    scores: dict[Pairing, Score] = {}
    for pairing in islice(cycle(pairings), games):
        score = scores.setdefault(pairing, Score(Counter()))
        white, black = pairing
        table = Table(
            WHITE_STRATEGIES[white], BLACK_STRATEGIES[black], f"{seed} {white} {black} {score.games}", options
        )
        for _ in table.play():
            pass
        assert table.state.ending is not None
        score.endings[table.state.ending] += 1
    return scores
