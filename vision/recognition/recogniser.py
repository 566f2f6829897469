"""From a move window to a reading: the network's chances, the player's own ways, and when to be unsure."""

from collections.abc import Collection, Mapping, Sequence
from weakref import WeakKeyDictionary

import numpy as np

from vision.gestures import AIMED, NO_GESTURE, TWO_TARGETS
from vision.recognition.arrays import move_frames
from vision.recognition.confidence import FITTED, FOR_THROWS, NOT_SURE, Caution, Priors, doubt_about, weighed
from vision.recognition.evidence import Evidence, evidence_in
from vision.recognition.network import AIMS, Prediction, shipped_network
from vision.recognition.personal import HeldOut, Takes
from vision.recognition.personal_models import PersonalModels, are_throws
from vision.recognition.reading import Aim, Doubt, Reading
from vision.recognition.second_look import with_second_look
from vision.window import MoveWindow

Samples = Mapping[str, Sequence[MoveWindow]]

_looks: WeakKeyDictionary[MoveWindow, tuple[Prediction | None, Evidence]] = WeakKeyDictionary()


class Recogniser:
    def __init__(
        self,
        samples: Samples | None = None,
        corrections: Samples | None = None,
        own: Collection[str] = (),
        borrowed: Collection[str] = (),
        usual: Priors | None = None,
        caution: Caution = FITTED,
    ) -> None:
        """Fits one player's models. Their `samples` may be of "none", and of gestures that the book lacks.

        `usual` are the priors of a reading that is given none.
        """
        self._usual, self._caution, self._recorded = usual or Priors(), caution, frozenset(samples or ())
        self._personal = PersonalModels(_seen(samples), _seen(corrections), own, borrowed)
        # A player's own gesture may hide the hands, or be moving still when the window closes.
        self._own_weaknesses = {
            (gesture, _look_at(window)[1].weakness(gesture))
            for table in (samples, corrections)
            for gesture, windows in (table or {}).items()
            for window in windows
            if gesture != NO_GESTURE
        }

    def read(self, window: MoveWindow, candidates: Collection[str], priors: Priors | None = None) -> Reading:
        """An unsure reading gets a second look, if the window has the frames for one."""
        return with_second_look(lambda seen: self._read_once(seen, candidates, priors or self._usual), window)

    def _read_once(self, window: MoveWindow, candidates: Collection[str], priors: Priors) -> Reading:
        move, evidence = _look_at(window)
        if move is None:
            scores = dict.fromkeys((*candidates, NO_GESTURE), 0.0)
            return Reading(None, 0.0, _cause(evidence.no_gesture, window), scores=scores)
        caution = FOR_THROWS if are_throws(candidates) else self._caution
        allowed = {*candidates, NO_GESTURE}
        chances = self._personal.chances(move, candidates, poorly_seen=evidence.no_gesture is not None)
        if "dual_guns" in chances and (priors.one_target or "dual_guns" not in allowed):
            chances["gun"], chances["dual_guns"] = chances["gun"] + chances["dual_guns"], 0.0
        scores = weighed(chances, allowed, priors, caution)
        best = max(scores, key=scores.__getitem__)
        weakness = evidence.weakness(best)
        if (best, weakness) in self._own_weaknesses:
            weakness = None
        elif best in self._recorded and best != NO_GESTURE and weakness == "too_near":
            weakness = "one_hand"  # The takes vouch for a lone hand, where the network alone could not.
        elif best == NO_GESTURE and evidence.dim and scores[best] < caution.sure_if_half_seen:
            weakness = weakness or "no_hands"
        doubt = doubt_about(best, scores[best], weakness, priors, caution)
        if best not in allowed and doubt in (None, "ambiguous"):
            doubt = "outside_mode"
        if doubt:
            confidence = max(scores.get(name, 0.0) for name in allowed)
            return Reading(None, min(confidence, NOT_SURE), _cause(doubt, window), scores=scores)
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
        if (predictions := [move for move, _ in map(_look_at, windows) if move])
    }


def _look_at(window: MoveWindow) -> tuple[Prediction | None, Evidence]:
    """There is no prediction if there was nothing to see."""
    if window not in _looks:
        frames = move_frames(window)
        after_beat = frames.phase >= 0
        if not after_beat.any():
            _looks[window] = None, Evidence.lacking("no_frames")
        elif not (frames.has_body | frames.has_hand.any(axis=1))[after_beat].any():
            _looks[window] = None, Evidence.lacking("no_player")
        else:
            move = shipped_network().predict(frames)
            _looks[window] = move, evidence_in(frames, move.unfinished)
    return _looks[window]


def _cause(doubt: Doubt | None, window: MoveWindow) -> Doubt | None:
    """In poor light the tracker loses people and hands, and moving about would not help."""
    lost = doubt in ("no_player", "no_hands", "one_hand", "too_near")
    return "poor_light" if lost and any(track.poor_light for track in window.tracks) else doubt


def _aims(gesture: str, move: Prediction) -> tuple[Aim, ...]:
    if gesture == "dual_guns":
        # The guns point at two people, and the one farther left comes first.
        together = np.triu(np.outer(*move.aims), 1)
        return tuple(AIMS[side] for side in np.unravel_index(together.argmax(), together.shape))
    targets = (gesture in AIMED) + (gesture in TWO_TARGETS)
    return tuple(AIMS[chances.argmax()] for chances in move.aims[:targets])
