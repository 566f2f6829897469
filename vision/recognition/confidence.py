"""When a reading can be trusted: what is known before the beat, and what the camera really saw."""

from collections.abc import Collection, Mapping

import numpy as np

from vision.gestures import NO_GESTURE, THROWS
from vision.recognition.arrays import Frames
from vision.recognition.reading import Doubt
from vision.tracks import shoulder_scale

SURE_ENOUGH = 0.6
"""For a gesture. A wrong one can lose the match, while an unsure one only replays the round."""
SURE_OF_NO_GESTURE = 0.5
SURE_OF_A_LOAN = 0.75
SURE_ON_WEAK_EVIDENCE = 0.8
NOT_SURE = 0.49
"""The most confidence that an unsure reading reports, however the network ranks the gestures."""
UNFINISHED = 0.5

# Priors, as factors on the network's own.
OUTSIDE_MODE_PRIOR = 0.1
"""Players seldom make a gesture that the mode lacks, so one must be clear to stop the reading."""
LOAN_PRIOR = 0.2
MATCH_PRIORS = {"ji": 2.0, NO_GESTURE: 0.5}
"""Half of a match's moves are Jí, and a player who claps along nearly always throws something."""

NARROWEST_SHOULDERS_PX = 50
"""Below this, a finger is two pixels wide."""


def weighed(
    chances: Mapping[str, float], allowed: Collection[str], affordable: Collection[str] | None
) -> dict[str, float]:
    """`affordable` is None outside a match. No other seat's move is ever known here."""

    def prior(name: str) -> float:
        if name not in allowed:
            return OUTSIDE_MODE_PRIOR
        if affordable is None:
            return 1.0
        return LOAN_PRIOR if is_loan(name, affordable) else MATCH_PRIORS.get(name, 1.0)

    weights = {name: chance * prior(name) for name, chance in chances.items()}
    total = sum(weights.values())
    return {name: weight / total for name, weight in weights.items()}


def is_loan(gesture: str, affordable: Collection[str] | None) -> bool:
    return affordable is not None and gesture != NO_GESTURE and gesture not in affordable


def weakness_of(frames: Frames, unfinished: float) -> Doubt | None:
    """What is wrong with the evidence, whichever gesture it points to."""
    held = frames.phase >= 0
    if unfinished > UNFINISHED:
        return "late"
    bodies = frames.body[held & frames.has_body]
    if len(bodies) and np.median(shoulder_scale(bodies)) < NARROWEST_SHOULDERS_PX:
        return "too_far"
    return None if frames.has_hand[held].any() else "no_hands"


def doubt_about(gesture: str, confidence: float, weakness: Doubt | None, *, loan: bool) -> Doubt | None:
    if weakness == "late":
        return weakness
    if gesture == NO_GESTURE:
        return None if confidence >= SURE_OF_NO_GESTURE else weakness or "ambiguous"
    if weakness == "no_hands":
        return weakness
    if weakness and confidence < SURE_ON_WEAK_EVIDENCE and gesture not in THROWS:
        return weakness
    return None if confidence >= (SURE_OF_A_LOAN if loan else SURE_ENOUGH) else "ambiguous"
