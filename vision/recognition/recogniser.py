"""From a move window to a reading: the network's chances, the player's own ways, and when to be unsure."""

from collections.abc import Collection, Mapping, Sequence
from weakref import WeakKeyDictionary

import numpy as np

from vision.gestures import AIMED, NO_GESTURE, THROWS, TWO_TARGETS
from vision.recognition.arrays import move_frames
from vision.recognition.network import AIMS, SKILL_CLASSES, THROW_CLASSES, Prediction, shipped_network
from vision.recognition.personal import likeness, personal_chances
from vision.recognition.reading import Aim, Doubt, Reading
from vision.window import MoveWindow

SURE_ENOUGH = 0.5
OUTSIDE_MODE_PRIOR = 0.1
"""Players seldom make a gesture that the mode lacks, so one must be clear to stop the reading."""
NEAR_TIE = 0.6
"""An affordable gesture wins if its chance is at least this share of an unaffordable one's."""
TOO_ALIKE = 0.55

_predictions: WeakKeyDictionary[MoveWindow, Prediction | Doubt] = WeakKeyDictionary()


class Recogniser:
    def __init__(self, samples: Mapping[str, Sequence[MoveWindow]] | None = None) -> None:
        """`samples` are one player's own takes of each gesture, and of "none"."""
        # Looked at now, so that the first round of a match is read as quickly as the rest.
        self._takes = {
            gesture: takes
            for gesture, windows in (samples or {}).items()
            if (takes := [seen for seen in map(_predict, windows) if isinstance(seen, Prediction)])
        }

    def read(
        self,
        window: MoveWindow,
        candidates: Collection[str],
        *,
        affordable: Collection[str] | None = None,
        one_opponent: bool = False,
    ) -> Reading:
        move = _predict(window)
        if not isinstance(move, Prediction):
            return Reading(None, 0.0, move, scores=dict.fromkeys((*candidates, NO_GESTURE), 0.0))
        allowed = {*candidates, NO_GESTURE}
        chances = self._chances(move, thrown=allowed <= {*THROWS, NO_GESTURE})
        if "dual_guns" in chances and (one_opponent or "dual_guns" not in allowed):
            chances["gun"], chances["dual_guns"] = chances["gun"] + chances["dual_guns"], 0.0
        weighed = {
            name: chance * (1 if name in allowed else OUTSIDE_MODE_PRIOR) for name, chance in chances.items()
        }
        total = sum(weighed.values())
        scores = {name: weight / total for name, weight in weighed.items()}
        best, confidence = _choice(scores, allowed if affordable is None else affordable)
        if best not in allowed:
            return Reading(
                None, max(scores.get(name, 0.0) for name in allowed), "outside_mode", scores=scores
            )
        if confidence < SURE_ENOUGH:
            return Reading(None, confidence, "ambiguous", scores=scores)
        if best == NO_GESTURE:
            return Reading(None, confidence, scores=scores)
        return Reading(best, confidence, aims=_aims(best, move), scores=scores)

    def likeness(self, first: MoveWindow, second: MoveWindow) -> float:
        """From 0 to 1. At `TOO_ALIKE` and above, two moves cannot be told apart."""
        one, other = _predict(first), _predict(second)
        if not isinstance(one, Prediction) or not isinstance(other, Prediction):
            return 0.0
        return likeness(one, other)

    def _chances(self, move: Prediction, thrown: bool) -> dict[str, float]:
        head, classes = ("throws", THROW_CLASSES) if thrown else ("skills", SKILL_CLASSES)
        takes = {place: self._takes[name] for place, name in enumerate(classes) if name in self._takes}
        return dict(zip(classes, personal_chances(move, head, takes).tolist(), strict=True))


def _predict(window: MoveWindow) -> Prediction | Doubt:
    if window not in _predictions:
        frames = move_frames(window)
        after_beat = frames.phase >= 0
        if not after_beat.any():
            _predictions[window] = "no_frames"
        elif not (frames.has_body | frames.has_hand.any(axis=1))[after_beat].any():
            _predictions[window] = "no_player"
        else:
            _predictions[window] = shipped_network().predict(frames)
    return _predictions[window]


def _choice(scores: Mapping[str, float], affordable: Collection[str]) -> tuple[str, float]:
    best, second = sorted(scores, key=scores.__getitem__, reverse=True)[:2]
    is_loan = best != NO_GESTURE and best not in affordable
    if (
        is_loan
        and second in affordable
        and second != NO_GESTURE
        and scores[second] >= NEAR_TIE * scores[best]
    ):
        return second, scores[second] + scores[best] / 2
    return best, scores[best]


def _aims(gesture: str, move: Prediction) -> tuple[Aim, ...]:
    if gesture == "dual_guns":
        # The guns point at two people, and the one farther left comes first.
        together = np.triu(np.outer(*move.aims), 1)
        return tuple(AIMS[side] for side in np.unravel_index(together.argmax(), together.shape))
    targets = (gesture in AIMED) + (gesture in TWO_TARGETS)
    return tuple(AIMS[chances.argmax()] for chances in move.aims[:targets])
