from collections.abc import Callable
from dataclasses import dataclass

from game.rules import Match


@dataclass(frozen=True, slots=True)
class MatchContext:
    """What a match is part of, such as a tournament. Its result screen leads back there, not to a rematch."""

    title: str
    settle: Callable[[Match, str], object]
    """Gets the deciding match and its file's name, once no take-back can change it."""
    key: str = ""
    """With one, a draw is played again, and a match that is cut off is kept for its owner to resume."""
    names: tuple[str, ...] = ()
    """By seat, in place of the usual ones."""
    forfeit: Callable[[Match, str, int], object] | None = None
    """Gets the match, its file's name and the seat that gives up. With it, a match cannot just be left."""
    is_final: bool = False
