"""The master, leaning away from the equilibrium as far as it trusts what it has learnt of the opponent."""

from game.bots.duel import Analysis, analyse
from game.bots.habits import HabitContext, Habits
from game.bots.matrix import Floats, equilibrium
from game.bots.players import Master
from game.rules import Match, Move, Round, State

BOLDNESS = 0.9
"""However sure it is of a habit, the rest of its mind is on an opponent who sees through it."""
MOST_CAUGHT_UP = 3
"""Rounds learnt in one move, as when a match is resumed: more would make that move late."""


class Adaptive(Master):
    """It learns while there is one opponent. In a crowd, where moves go every way, it is the master."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self._habits = Habits()
        self._learnt: tuple[Round, ...] = ()

    def study(self, match: Match, seat: int) -> None:
        self._learn(match, seat, 0)

    def _move(self, match: Match, seat: int) -> Move:
        first = max(len(match.rounds) - MOST_CAUGHT_UP, 0)
        while (
            first < min(len(match.rounds), len(self._learnt)) and match.rounds[first] == self._learnt[first]
        ):
            first += 1
        self._learn(match, seat, first)
        self._learnt = match.rounds
        return super()._move(match, seat)

    def _learn(self, match: Match, seat: int, first: int) -> None:
        for index, played in enumerate(match.rounds[first:], first):
            if scene := _scene(played.before, match.rounds[index - 1] if index else None, seat):
                [rival] = played.before.opponents(seat)
                self._habits.learn(scene, played.moves[rival].skill)

    def _shares(self, analysis: Analysis, state: State, seat: int) -> Floats:
        scene = _scene(state, self._learnt[-1] if self._learnt else None, seat)
        if scene is None:
            return super()._shares(analysis, state, seat)
        forecast = self._habits.forecast(scene)
        # A restricted Nash response: the opponent follows the forecast this often, and else plays their best.
        trust = BOLDNESS * forecast.confidence
        predicted = analysis.payoffs @ forecast.shares
        return equilibrium(trust * predicted[:, None] + (1 - trust) * analysis.payoffs).rows


def _scene(state: State, last: Round | None, seat: int) -> HabitContext | None:
    opponents = state.opponents(seat)
    if len(opponents) != 1 or state.players[seat].life == "out":
        return None
    [rival] = opponents
    theirs, ours = (last.moves[rival].skill, last.moves[seat].skill) if last else ("", "")
    return HabitContext(analyse(state, seat, rival), theirs, ours)
