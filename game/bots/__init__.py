"""Computer players. A bot is given the rounds that are over and nothing else, so it cannot peek."""

from game.bots.adaptive import Adaptive
from game.bots.easy import Easy
from game.bots.players import Bot, Master, Normal

__all__ = ["LEVELS", "Bot", "make_bot"]

_BOTS: dict[str, type[Bot]] = {"easy": Easy, "normal": Normal, "master": Master, "adaptive": Adaptive}
LEVELS = tuple(_BOTS)


def make_bot(level: str, seed: int | None = None) -> Bot:
    return _BOTS[level](seed)
