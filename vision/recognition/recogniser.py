"""From a move window to a reading: the network's chances, the player's own ways, and when to be unsure."""

from collections.abc import Collection, Mapping, Sequence
from weakref import WeakKeyDictionary

import numpy as np

from vision.gestures import AIMED, NO_GESTURE, THROWS, TWO_TARGETS
from vision.recognition.arrays import move_frames
from vision.recognition.confidence import NOT_SURE, doubt_about, is_loan, weakness_of, weighed
from vision.recognition.network import AIMS, SKILL_CLASSES, THROW_CLASSES, Prediction, shipped_network
from vision.recognition.personal import likeness, personal_chances
from vision.recognition.reading import Aim, Doubt, Reading
from vision.window import MoveWindow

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
        # A player's own gesture may hide the hands, or be moving still when the window closes.
        self._own_weaknesses = {
            gesture: {_weakness(window) for window in windows} for gesture, windows in (samples or {}).items()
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
        scores = weighed(chances, allowed, affordable)
        best = max(scores, key=scores.__getitem__)
        weakness = _weakness(window)
        if weakness in self._own_weaknesses.get(best, ()):
            weakness = None
        doubt = doubt_about(best, scores[best], weakness, loan=is_loan(best, affordable))
        if best not in allowed and doubt in (None, "ambiguous"):
            doubt = "outside_mode"
        if doubt:
            confidence = max(scores.get(name, 0.0) for name in allowed)
            return Reading(None, min(confidence, NOT_SURE), doubt, scores=scores)
        if best == NO_GESTURE:
            return Reading(None, scores[best], scores=scores)
        return Reading(best, scores[best], aims=_aims(best, move), scores=scores)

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


def _weakness(window: MoveWindow) -> Doubt | None:
    move = _predict(window)
    return weakness_of(move_frames(window), move.unfinished) if isinstance(move, Prediction) else move


def _aims(gesture: str, move: Prediction) -> tuple[Aim, ...]:
    if gesture == "dual_guns":
        # The guns point at two people, and the one farther left comes first.
        together = np.triu(np.outer(*move.aims), 1)
        return tuple(AIMS[side] for side in np.unravel_index(together.argmax(), together.shape))
    targets = (gesture in AIMED) + (gesture in TWO_TARGETS)
    return tuple(AIMS[chances.argmax()] for chances in move.aims[:targets])
