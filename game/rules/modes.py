"""The four modes, and the house rules that may be laid over them."""

from typing import NamedTuple

from game.rules.skills import SKILLS


class Mode(NamedTuple):
    id: str
    name: str
    """As the rule book has it."""
    hp: float
    skills: tuple[str, ...]
    guard_limit: int | None = None
    """How many guards may be played in a row."""
    hits_heal: bool = False


MODES = {
    mode.id: mode
    for mode in (
        Mode("standard", "标准", 3, tuple(SKILLS)),
        Mode("quick", "快速", 1, ("ji", "gun", "guard"), guard_limit=2),
        Mode("lucky", "欧皇", 3, ("ji", "vajra", "bagua")),
        Mode("vampire", "吸血鬼", 2, tuple(SKILLS), hits_heal=True),
    )
}


class HouseRules(NamedTuple):
    hp: float | None = None
    """Starting HP, in place of the mode's."""
    loans: bool = True
    """Without loans an unaffordable move only fails."""
    thunder_seals_all: bool = False
    rising_tempo: bool = False
    """Kept with the match for whoever keeps the beat. It changes no outcome."""
    round_limit: int | None = None
    """After this round the player with the most HP wins; a tie for the most is a draw."""
