"""What came of one bar."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.rules import Duel, Move, Round
from vision.recognition.reading import Doubt


@dataclass(frozen=True, slots=True)
class Verdict:
    """With neither `duel` nor `played`, the round is to be replayed."""

    moves: tuple[Move, ...] = ()
    doubts: Mapping[int, Doubt] = field(default_factory=dict)
    throws: Mapping[int, str] = field(default_factory=dict)
    """If the bar was a throw in a duel: each side's, or "pass"."""
    duel_winner: int | None = None
    duel: Duel | None = None
    """What must be fought before the round can be settled."""
    played: Round | None = None
    scores: Mapping[int, Mapping[str, float]] = field(default_factory=dict)
    """For each seat in `doubts`, what its move might have been."""

    @property
    def replay(self) -> bool:
        return self.duel is None and self.played is None

    @property
    def thrown_again(self) -> bool:
        """Whether the bar was a throw that decided nothing."""
        return bool(self.throws) and self.duel_winner is None
