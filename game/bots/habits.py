"""Predicts an opponent's next skill from what they did when things stood alike."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from typing import NamedTuple

import numpy as np

from game.bots.duel import Analysis
from game.bots.matrix import Floats

OPEN_MIND = 0.6
"""What a habit expects before it has seen anything counts for this many rounds."""
SLIPS = 0.02
"""How often even a perfect opponent is expected to leave the equilibrium."""
CHANGE_OF_STYLE = 0.02
"""The chance, each round, that the opponent starts to play in some other way."""
PLENTY = 3


class HabitContext(NamedTuple):
    """What the opponent has in view as they choose."""

    analysis: Analysis
    """From our side: the opponent's skills are its replies."""
    their_last: str
    our_last: str

    def cues(self) -> tuple[Hashable, ...]:
        """Returns each thing that a habit might hang on."""
        ours, theirs = self.analysis.position.players
        purse, threatened = min(theirs.ji, PLENTY), ours.ji > 0
        return (
            ("always",),
            ("purse", purse),
            ("danger", theirs.ji > 0, threatened),
            ("both purses", purse, min(ours.ji, PLENTY)),
            ("sequence", self.their_last),
            ("sequence and purse", self.their_last, purse),
            ("answer", self.our_last),
        )


class Forecast(NamedTuple):
    shares: Floats
    """Of the analysis's replies."""
    confidence: float
    """The chance that the opponent has a habit at all, rather than playing the equilibrium."""


class Habits:
    """Theories of the opponent, each believed by how well it has predicted. The first is the equilibrium."""

    def __init__(self) -> None:
        self._seen: dict[Hashable, Counter[str]] = defaultdict(Counter)
        self._belief: Floats | None = None

    def forecast(self, scene: HabitContext) -> Forecast:
        theories = self._theories(scene)
        belief = self._believed(len(theories))
        return Forecast(belief[1:] @ theories[1:] / belief[1:].sum(), float(belief[1:].sum()))

    def learn(self, scene: HabitContext, skill: str) -> None:
        if skill not in scene.analysis.replies:
            return  # A pass or a loan is more likely a fumble than a habit.
        theories = self._theories(scene)
        belief = self._believed(len(theories)) * theories[:, scene.analysis.replies.index(skill)]
        self._belief = (1 - CHANGE_OF_STYLE) * belief / belief.sum() + CHANGE_OF_STYLE * _prior(len(belief))
        for cue in scene.cues():
            self._seen[cue][skill] += 1

    def _believed(self, theories: int) -> Floats:
        return _prior(theories) if self._belief is None else self._belief

    def _theories(self, scene: HabitContext) -> Floats:
        """[theory, reply]"""
        replies, sound = scene.analysis.replies, scene.analysis.reply_shares
        counts = np.array([[self._seen[cue][reply] for reply in replies] for cue in scene.cues()], float)
        # In a scene that is new, the opponent most likely does what they do in general.
        expected = (sound + 1 / len(replies) + counts[0]) / (2 + counts[0].sum())
        habits = counts + OPEN_MIND * expected
        perfect = (1 - SLIPS) * sound + SLIPS / len(replies)
        return np.vstack([perfect, habits / habits.sum(axis=1, keepdims=True)])


def _prior(theories: int) -> Floats:
    """Returns even odds that there is a habit."""
    return np.array([0.5] + [0.5 / (theories - 1)] * (theories - 1))
