"""All of one player's models: for skills and for throws, and with and without what play has taught."""

from collections.abc import Collection
from functools import partial

from vision.gestures import NO_GESTURE, SKILLS, THROWS
from vision.recognition.confidence import SURE_ENOUGH
from vision.recognition.network import SKILL_CLASSES, THROW_CLASSES, Prediction
from vision.recognition.personal import HeldOut, PersonalModel, Takes


class PersonalModels:
    def __init__(
        self, takes: Takes, corrections: Takes, played: Takes, own: Collection[str], borrowed: Collection[str]
    ) -> None:
        self._takes, self._corrections, self._played = takes, corrections, played
        self._own, self._borrowed = own, borrowed
        self._invented = frozenset({*takes, *corrections, *played}).difference(SKILL_CLASSES, THROWS)
        self._fitted: dict[frozenset[str], tuple[PersonalModel | None, PersonalModel | None]] = {}
        # Now, so that the first round of a match is read as quickly as the rest.
        for candidates in (THROWS, SKILLS, (*SKILLS, *self._invented)):
            self._models(candidates)

    def chances(self, move: Prediction, candidates: Collection[str]) -> dict[str, float]:
        taught, refined = self._models(candidates)
        chances = _chances(taught, move, _thrown(candidates))
        if refined is None or max(chances.values()) >= SURE_ENOUGH:
            return chances
        # The bound on drift: what play has taught only settles doubts, and has just half of the say.
        return {name: (chances.get(name, 0.0) + chance) / 2 for name, chance in refined.chances(move).items()}

    def held_out(self, candidates: Collection[str]) -> list[HeldOut]:
        taught, _ = self._models(candidates)
        return taught.held_out() if taught else []

    def _models(self, candidates: Collection[str]) -> tuple[PersonalModel | None, PersonalModel | None]:
        """A throw is only told from throws, and a pose invented for other rules is no rival under these."""
        thrown = _thrown(candidates)
        family = frozenset(THROWS) if thrown else self._invented.intersection(candidates).union(SKILLS)
        if family not in self._fitted:
            takes, corrections, played = (
                {name: each for name, each in table.items() if name in family or name == NO_GESTURE}
                for table in (self._takes, self._corrections, self._played)
            )
            fit = partial(PersonalModel, takes, thrown=thrown, own=self._own, borrowed=self._borrowed)
            taught = fit(corrections) if takes or corrections else None
            # A move counts only if calibration alone reads it so, and so errors cannot build on each other.
            agreed = {
                name: [*corrections.get(name, ()), *kept]
                for name, moves in played.items()
                if (kept := [m for m in moves if _chances(taught, m, thrown).get(name, 0) >= SURE_ENOUGH])
            }
            self._fitted[family] = (taught, fit(corrections | agreed) if agreed else None)
        return self._fitted[family]


def _chances(model: PersonalModel | None, move: Prediction, thrown: bool) -> dict[str, float]:
    if model:
        return model.chances(move)
    classes, read = (THROW_CLASSES, move.throws) if thrown else (SKILL_CLASSES, move.skills)
    return dict(zip(classes, read.tolist(), strict=True))


def _thrown(candidates: Collection[str]) -> bool:
    return set(candidates) <= set(THROW_CLASSES)
