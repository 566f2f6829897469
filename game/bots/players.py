"""What every level has in common, and the two that play straight from the tables."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from random import Random
from typing import TypeVar

import numpy as np

from game.bots.duel import Analysis, analyse
from game.bots.matrix import Floats
from game.bots.strategy import aimed, best_shares, can_move, rivals
from game.rules import PASS, Match, Move, State

Option = TypeVar("Option")


class Bot(ABC):
    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)

    def choose(self, match: Match, seat: int) -> Move:
        """Returns the move for the coming round. It is always one that the seat can pay for."""
        return self._move(match, seat) if can_move(match.state, seat) else PASS

    def study(self, match: Match, seat: int) -> None:  # noqa: B027
        """Shows the bot an earlier match against the same opponent. Only `adaptive` learns from it."""

    @abstractmethod
    def _move(self, match: Match, seat: int) -> Move: ...

    def _draw(self, weights: Mapping[Option, float]) -> Option:
        return self._random.choices(list(weights), list(weights.values()))[0]


class Master(Bot):
    def _move(self, match: Match, seat: int) -> Move:
        rival = self._draw(rivals(match.state, seat))
        analysis = analyse(match.state, seat, rival)
        shares = self._shares(analysis, match.state, seat).tolist()
        return aimed(self._draw(dict(zip(analysis.skills, shares, strict=True))), rival, match.state.rules)

    def _shares(self, analysis: Analysis, state: State, seat: int) -> Floats:
        return best_shares(analysis, state, seat)


class Normal(Master):
    SLIP_SHARE = 0.4
    SLIP_SIZE = 0.15
    """A move that gives away this much of the result is picked 1/e as often as a sound one."""

    def _shares(self, analysis: Analysis, state: State, seat: int) -> Floats:
        worths = analysis.payoffs @ analysis.reply_shares
        slips = np.exp((worths - worths.max()) / self.SLIP_SIZE)
        slips *= [not is_pointless(state, seat, skill) for skill in analysis.skills]
        if not slips.any():
            return analysis.shares
        return (1 - self.SLIP_SHARE) * analysis.shares + self.SLIP_SHARE * slips / slips.sum()


def is_pointless(state: State, seat: int, skill: str) -> bool:
    """Returns whether anyone watching would see that the skill cannot help."""
    player = state.players[seat]
    match state.rules[skill].kind:
        case "pass":
            return True
        case "skyfire":
            return not any(owner == seat for wearer in state.players for owner, _ in wearer.fuses)
        case "purify":
            return not (player.talismans or player.taunters or player.seals or player.nightmare)
        case "hologram":
            return len(state.opponents(seat)) == 1
        case "charge":
            return player.charged or player.ji < 2 or player.life == "revenant"
        case "overload":
            return player.overloads == 2 and player.hp <= 1
    return False
