"""A few scripted rounds for each skill, in which the real rules show what it does."""

from dataclasses import dataclass
from enum import StrEnum

from game.bots import Bot
from game.journey.view import HERO
from game.rules import Match, Move, Round

SPARRING_THROW, WINNING_THROW = "scissors", "rock"


class Slip(StrEnum):
    NO_MOVE = "no_move"
    SKILL = "skill"
    TARGET = "target"
    DUEL = "duel"


@dataclass(frozen=True, slots=True)
class Situation:
    ji: tuple[int, ...]
    """By seat, at the start."""
    script: str
    """Rounds between commas, each with a move for every seat. The hero's aim counts if it is given."""
    hp: tuple[float, ...] = (3, 3, 3)

    @property
    def rounds(self) -> list[list[Move]]:
        return [[_move(word) for word in moves.split()] for moves in self.script.split(",")]

    def slip_in(self, played: Round) -> Slip | None:
        """Returns what the hero did that the script does not have."""
        made, wanted = played.moves[HERO], self.rounds[played.before.played][HERO]
        if made.skill != wanted.skill:
            return Slip.NO_MOVE if made.skill == "pass" else Slip.SKILL
        if wanted.targets and made.targets != wanted.targets:
            return Slip.TARGET
        return Slip.DUEL if played.duels and played.duels[0] != HERO else None

    def bot(self, seed: int) -> Bot:
        return _Partner(self)


class _Partner(Bot):
    def __init__(self, situation: Situation) -> None:
        super().__init__()
        self._rounds = situation.rounds

    def _move(self, match: Match, seat: int) -> Move:
        # The next round is asked for before anyone has seen that the script is over.
        played = match.state.played
        return self._rounds[played][seat] if played < len(self._rounds) else Move("ji")


def _move(word: str) -> Move:
    skill, *targets = word.split(">")
    return Move(skill, tuple(map(int, targets)))


SITUATIONS = {
    "ji": Situation((0, 0), "ji ji"),
    "gun": Situation((1, 0), "gun ji"),
    "guard": Situation((0, 1), "guard gun"),
    "tank": Situation((2, 0), "tank guard"),
    "reflect": Situation((0, 2), "reflect tank"),
    "laser_sword": Situation((2, 0), "laser_sword reflect"),
    "bagua": Situation((0, 2), "bagua tank"),
    "stepless": Situation((1, 1), "stepless ji, ji tank"),
    "vajra": Situation((1, 0), "vajra ji"),
    "ring": Situation((3, 0), "ring ji, ring ji, ring ji"),
    "sniper": Situation((2, 0), "sniper reflect"),
    "prototype": Situation((1, 2), "prototype sniper"),
    "dual_guns": Situation((3, 0, 0), "dual_guns ji ji"),
    "transfer": Situation((2, 2, 0), "transfer>2 laser_sword>0 ji"),
    "mine": Situation((3, 1, 0), "mine gun>0 ji"),
    "charge": Situation((1, 0), "charge ji"),
    "railgun": Situation((3, 0), "charge ji, railgun guard"),
    "laser_eyes": Situation((4, 0), "charge ji, laser_eyes reflect, laser_eyes ji"),
    "talisman": Situation((1, 0), "talisman ji"),
    "skyfire": Situation((3, 0), "talisman ji, skyfire reflect"),
    "rattan": Situation((3, 1), "rattan gun, tank ji", hp=(3, 4)),
    "lightning": Situation((2, 2), "lightning tank"),
    "thunder": Situation((5, 2), "thunder tank"),
    "rod": Situation((4, 5), "rod thunder"),
    "taunt": Situation((2, 0), "taunt guard, ji guard"),
    "overload": Situation((3, 3), "overload ji, overload ji, overload ji", hp=(3, 4)),
    "soul_hook": Situation((3, 0), "soul_hook ji", hp=(1, 3)),
    "hologram": Situation((1, 2, 0), "hologram>2 tank>2 ji"),
    "mirror": Situation((2, 3, 3), "ji charge charge, mirror railgun>2 railgun>1"),
    "purify": Situation((1, 2), "ji talisman, ji talisman, purify ji", hp=(2, 3)),
}
