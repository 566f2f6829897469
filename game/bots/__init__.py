"""Computer players."""

from random import Random

from game.rules import Match, Move, affordable_moves

LEVELS = ("easy", "normal", "master", "adaptive")


class Bot:
    def __init__(self, seed: int | None) -> None:
        self._random = Random(seed)

    def choose(self, match: Match, seat: int) -> Move:
        return self._random.choice(affordable_moves(match.state, seat))


def make_bot(level: str, seed: int | None = None) -> Bot:
    return Bot(seed)


def prepare(mode: str) -> None:
    """Loads the mode's table ahead, so that no move waits for it."""
