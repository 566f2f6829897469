"""Computer players. A bot is given the rounds that are over and nothing else, so it cannot peek."""

from game.bots.adaptive import Adaptive
from game.bots.duel import analyse
from game.bots.easy import Easy
from game.bots.players import Bot, Master, Normal
from game.rules import new_state

__all__ = ["LEVELS", "Bot", "make_bot", "prepare"]

_BOTS: dict[str, type[Bot]] = {"easy": Easy, "normal": Normal, "master": Master, "adaptive": Adaptive}
LEVELS = tuple(_BOTS)


def make_bot(level: str, seed: int | None = None) -> Bot:
    return _BOTS[level](seed)


def prepare(mode: str) -> None:
    """Loads the mode's table ahead, so that no move waits for it. Raises `UserError` if it is damaged."""
    analyse(new_state(mode), 0, 1)
