"""Scripted players of the journey. None sees a coming move: only the signals that the screen shows."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random

from game.bots.players import is_pointless
from game.journey.chapters import Chapter, scene_of
from game.journey.view import HERO, View
from game.rules import PASS, Match, Move, affordable_skills
from vision.gestures import THROWS

MISSED_BEATS = 0.05
WEIGHTS = {"gather": 4, "attack": 3, "defend": 2, "other": 1}

Answers = Mapping[str, str]
"""For each signal, skills of which the first that can be paid for is played, or else Jí.

"" stands for no signal, or else the phase's name does. "danger" is any red signal that is not listed.
`taunt@5` waits for 5 jí.
"""

_COVER = "prototype bagua"
LESSONS: dict[str, Answers] = {
    "gate": {"": "gun", "late_guard": "ji", "gun": "guard"},
    "court": {"tank": "reflect"},
    "tree": {"": "vajra", "danger": "bagua"},
    "shop": {"danger": _COVER, "hiding": "sniper", "ring": "gun"},
    "track": {"pincer": "transfer prototype", "quarrel": "dual_guns gun", "danger": _COVER},
    "library": {"": "charge@3", "looking_up": "railgun", "wrong_page": "laser_eyes", "danger": _COVER},
    "pavilion": {
        "": "rattan@3", "tangled": "tank", "talisman": "ji", "danger": _COVER,
    },
    "lab": {"thunder": "lightning", "shorted": "gun", "danger": _COVER},
    "wall": {
        "": "taunt@3", "furious": "reflect", "smug": "laser_sword gun", "soul_hook": "overload guard",
        "danger": _COVER,
    },
    "stage": {
        "": "hologram@3", "at_partner": "mirror gun", "stage_fright": "gun", "danger": _COVER,
    },
    "tower": {
        "tower_3": "purify@5", "tank": "reflect", "sword": "transfer", "breath": "gun",
        "thunder": "lightning", "shorted": "gun", "bowing": "gun", "talisman": "ji", "danger": _COVER,
    },
}  # fmt: skip
"""What each chapter's second hint says."""


class Hero(ABC):
    def __init__(self, seed: int) -> None:
        self._random = Random(seed)

    @abstractmethod
    def move(self, match: Match) -> Move: ...

    def throw(self) -> Move:
        return Move(self._random.choice(THROWS))


class Beginner(Hero):
    """Gathers, attacks and defends at random, knows what it can pay for, and misses one beat in twenty."""

    def move(self, match: Match) -> Move:
        view = View(match, HERO)
        if self._random.random() < MISSED_BEATS:
            return PASS
        kinds: dict[str, list[str]] = {}
        threatened = any(map(view.is_threat, view.opponents))
        for skill in affordable_skills(view.state, HERO):
            row = view.state.rules[skill]
            kind = (
                "gather" if skill == "ji" else "attack" if row.attack else "defend" if row.shield else "other"
            )
            if not is_pointless(view.state, HERO, skill) and (threatened or kind != "defend"):
                kinds.setdefault(kind, []).append(skill)
        [kind] = self._random.choices(list(kinds), [WEIGHTS[kind] for kind in kinds])
        return view.aimed(self._random.choice(kinds[kind]), self._random.choice(view.opponents))


class Reader(Hero):
    """Answers each signal from a table, and misses one beat in twenty."""

    def __init__(self, chapter: Chapter, seed: int, answers: Answers | None = None) -> None:
        """With no `answers`, it follows the chapter's lesson."""
        super().__init__(seed)
        self._chapter = chapter
        self._answers = LESSONS[chapter.place] if answers is None else answers

    def move(self, match: Match) -> Move:
        if self._random.random() < MISSED_BEATS:
            return PASS
        view, signals = View(match, HERO), self._chapter.signals(match)
        seat, habit = max(signals.items(), key=lambda shown: shown[1].dangerous, default=(None, None))
        if habit:
            keys = habit.signal, "danger" if habit.dangerous else habit.signal
        else:
            keys = scene_of(self._chapter.place, match.start, match.state), ""
        skill = _first_within_means(view, self._answers.get(keys[0], self._answers.get(keys[1], "")))
        if len(signals) != 1 or seat is None:
            seat = max(view.opponents, key=lambda rival: view.state.players[rival].hp)
        return view.aimed(skill, seat)

    def throw(self) -> Move:
        return Move("paper") if self._chapter.place == "tree" else super().throw()


class Cycler(Hero):
    """Plays its skills in turn whatever happens, and never misses a beat."""

    def __init__(self, seed: int, skills: Sequence[str], aim: int = 0) -> None:
        """It aims at the first rival standing, or with an `aim` of -1 at the last."""
        super().__init__(seed)
        self._skills, self._aim = skills, aim

    def move(self, match: Match) -> Move:
        view = View(match, HERO)
        skill = self._skills[match.state.played % len(self._skills)]
        return view.aimed(skill, view.opponents[self._aim]) if _has_targets(view, skill) else PASS


def _first_within_means(view: View, answer: str) -> str:
    for word in answer.split():
        skill, _, least = word.partition("@")
        if view.me.ji >= int(least or 0) and view.can(skill) and _has_targets(view, skill):
            return skill
    return "ji"


def _has_targets(view: View, skill: str) -> bool:
    return len(view.opponents) > 1 or skill not in ("dual_guns", "hologram")
