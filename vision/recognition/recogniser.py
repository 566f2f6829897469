"""From a move window to a reading: the network's chances, the player's own ways, and when to be unsure."""

from collections.abc import Collection, Mapping, Sequence
from weakref import WeakKeyDictionary

import numpy as np

from vision.gestures import AIMED, NO_GESTURE, THROWS, TWO_TARGETS
from vision.recognition.arrays import move_frames
from vision.recognition.confidence import NOT_SURE, doubt_about, is_loan, weakness_of, weighed
from vision.recognition.network import AIMS, SKILL_CLASSES, THROW_CLASSES, Prediction, shipped_network
from vision.recognition.personal import HeldOut, PersonalModel, Takes
from vision.recognition.reading import Aim, Doubt, Reading
from vision.window import MoveWindow

Samples = Mapping[str, Sequence[MoveWindow]]

CLEAR = 0.9

_predictions: WeakKeyDictionary[MoveWindow, Prediction | Doubt] = WeakKeyDictionary()


class Recogniser:
    def __init__(
        self,
        samples: Samples | None = None,
        corrections: Samples | None = None,
        played: Samples | None = None,
        own: Collection[str] = (),
        borrowed: Collection[str] = (),
    ) -> None:
        """Fits one player's models. Their `samples` may be of "none", and of gestures that the book lacks."""
        samples, corrections = samples or {}, corrections or {}
        self._taught = _fitted(samples, corrections, own, borrowed)
        self._refined = _fitted(samples, _joined(corrections, played), own, borrowed) if played else {}
        # A player's own gesture may hide the hands, or be moving still when the window closes.
        self._own_weaknesses = {
            gesture: {_weakness(window) for window in windows}
            for gesture, windows in _joined(samples, corrections).items()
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

    def held_out(self) -> list[HeldOut]:
        """How each take is read when it is left out of the fitting."""
        return [take for model in self._taught.values() for take in model.held_out()]

    def _chances(self, move: Prediction, thrown: bool) -> dict[str, float]:
        classes, read = (THROW_CLASSES, move.throws) if thrown else (SKILL_CLASSES, move.skills)
        chances = dict(zip(classes, read.tolist(), strict=True))
        if thrown in self._taught:
            chances = self._taught[thrown].chances(move)
        if thrown not in self._refined or max(chances.values()) >= CLEAR:
            return chances
        # The bound on drift: what play has taught only settles doubts, and has just half of the say.
        refined = self._refined[thrown].chances(move)
        return {name: (chances.get(name, 0.0) + chance) / 2 for name, chance in refined.items()}


def _fitted(
    takes: Samples, moves: Samples, own: Collection[str], borrowed: Collection[str]
) -> dict[bool, PersonalModel]:
    """By whether it reads throws, since a throw is only ever told from throws."""

    def seen(samples: Samples, thrown: bool) -> Takes:
        return {
            gesture: predictions
            for gesture, windows in samples.items()
            if gesture == NO_GESTURE or (gesture in THROWS) == thrown
            if (predictions := [each for each in map(_predict, windows) if isinstance(each, Prediction)])
        }

    families = {thrown: (seen(takes, thrown), seen(moves, thrown)) for thrown in (False, True)}
    return {
        thrown: PersonalModel(*family, thrown=thrown, own=own, borrowed=borrowed)
        for thrown, family in families.items()
        if any(family)
    }


def _joined(first: Samples, second: Samples) -> Samples:
    return {name: [*first.get(name, ()), *second.get(name, ())] for name in (*first, *second)}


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
