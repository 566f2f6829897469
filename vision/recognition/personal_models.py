"""All of one player's models: for skills, for throws, and for the poses that a rule set invents."""

from collections.abc import Collection

from vision.gestures import NO_GESTURE, SKILLS, THROWS
from vision.recognition.network import SKILL_CLASSES, THROW_CLASSES, Prediction
from vision.recognition.personal import HeldOut, PersonalModel, Takes


class PersonalModels:
    def __init__(
        self, takes: Takes, corrections: Takes, own: Collection[str], borrowed: Collection[str]
    ) -> None:
        self._takes, self._corrections = takes, corrections
        self._own, self._borrowed = own, borrowed
        self._invented = frozenset({*takes, *corrections}).difference(SKILL_CLASSES, THROWS)
        self._fitted: dict[frozenset[str], PersonalModel | None] = {}
        # Now, so that the first round of a match is read as quickly as the rest.
        for candidates in (THROWS, SKILLS, (*SKILLS, *self._invented)):
            self._model(candidates)

    def chances(self, move: Prediction, candidates: Collection[str], poorly_seen: bool) -> dict[str, float]:
        if model := self._model(candidates):
            return model.chances(move, poorly_seen)
        classes, read = (
            (THROW_CLASSES, move.throws) if are_throws(candidates) else (SKILL_CLASSES, move.skills)
        )
        return dict(zip(classes, read.tolist(), strict=True))

    def held_out(self, candidates: Collection[str]) -> list[HeldOut]:
        model = self._model(candidates)
        return model.held_out() if model else []

    def _model(self, candidates: Collection[str]) -> PersonalModel | None:
        """A throw is only told from throws, and a pose invented for other rules is no rival under these."""
        thrown = are_throws(candidates)
        family = frozenset(THROWS) if thrown else self._invented.intersection(candidates).union(SKILLS)
        if family not in self._fitted:
            takes, corrections = (
                {name: each for name, each in table.items() if name in family or name == NO_GESTURE}
                for table in (self._takes, self._corrections)
            )
            self._fitted[family] = (
                PersonalModel(takes, corrections, thrown=thrown, own=self._own, borrowed=self._borrowed)
                if takes or corrections
                else None
            )
        return self._fitted[family]


def are_throws(candidates: Collection[str]) -> bool:
    return set(candidates) <= set(THROW_CLASSES)
