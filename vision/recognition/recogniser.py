"""From a move window to a reading: the network's chances, the player's own ways, and when to be unsure."""

from collections.abc import Collection, Mapping, Sequence
from weakref import WeakKeyDictionary

import numpy as np

from vision.gestures import AIMED, NO_GESTURE, TWO_TARGETS
from vision.recognition.arrays import move_frames
from vision.recognition.confidence import NOT_SURE, Priors, doubt_about, weakness_of, weighed
from vision.recognition.network import AIMS, Prediction, shipped_network
from vision.recognition.personal import HeldOut, Takes
from vision.recognition.personal_models import PersonalModels
from vision.recognition.reading import Aim, Doubt, Reading
from vision.window import MoveWindow

Samples = Mapping[str, Sequence[MoveWindow]]

_predictions: WeakKeyDictionary[MoveWindow, Prediction | Doubt] = WeakKeyDictionary()


class Recogniser:
    def __init__(
        self,
        samples: Samples | None = None,
        corrections: Samples | None = None,
        own: Collection[str] = (),
        borrowed: Collection[str] = (),
        usual: Priors | None = None,
    ) -> None:
        """Fits one player's models. Their `samples` may be of "none", and of gestures that the book lacks.

        `usual` are the priors of a reading that is given none.
        """
        self._usual = usual or Priors()
        self._personal = PersonalModels(_seen(samples), _seen(corrections), own, borrowed)
        # A player's own gesture may hide the hands, or be moving still when the window closes.
        self._own_weaknesses = {
            (gesture, _weakness(window))
            for table in (samples, corrections)
            for gesture, windows in (table or {}).items()
            for window in windows
        }

    def read(self, window: MoveWindow, candidates: Collection[str], priors: Priors | None = None) -> Reading:
        priors = priors or self._usual
        move = _predict(window)
        if not isinstance(move, Prediction):
            return Reading(None, 0.0, move, scores=dict.fromkeys((*candidates, NO_GESTURE), 0.0))
        allowed = {*candidates, NO_GESTURE}
        chances = self._personal.chances(move, candidates)
        if "dual_guns" in chances and (priors.one_target or "dual_guns" not in allowed):
            chances["gun"], chances["dual_guns"] = chances["gun"] + chances["dual_guns"], 0.0
        scores = weighed(chances, allowed, priors)
        best = max(scores, key=scores.__getitem__)
        weakness = _weakness(window)
        if (best, weakness) in self._own_weaknesses:
            weakness = None
        doubt = doubt_about(best, scores[best], weakness, risky=best in priors.risky)
        if best not in allowed and doubt in (None, "ambiguous"):
            doubt = "outside_mode"
        if doubt:
            confidence = max(scores.get(name, 0.0) for name in allowed)
            return Reading(None, min(confidence, NOT_SURE), doubt, scores=scores)
        if best == NO_GESTURE:
            return Reading(None, scores[best], scores=scores)
        return Reading(best, scores[best], aims=_aims(best, move), scores=scores)

    def held_out(self, candidates: Collection[str]) -> list[HeldOut]:
        """How each take is read when it is left out of the fitting."""
        return self._personal.held_out(candidates)


def _seen(samples: Samples | None) -> Takes:
    return {
        gesture: predictions
        for gesture, windows in (samples or {}).items()
        if (predictions := [each for each in map(_predict, windows) if isinstance(each, Prediction)])
    }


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
