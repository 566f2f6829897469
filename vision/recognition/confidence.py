"""When a reading can be trusted: what is known before the beat, and what the camera really saw."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

import numpy as np

from vision.gestures import NO_GESTURE, ONE_HANDED, THROWS
from vision.recognition.arrays import Frames
from vision.recognition.reading import Doubt
from vision.tracks import palm_length_of, shoulder_scale

SURE_ENOUGH = 2 / 3
"""For a gesture. A wrong one can lose the match, while an unsure one only replays the round."""
BETTER_THAN_EVEN = 0.5
"""Enough for no gesture, and for a throw."""
SURE_OF_A_RISK = 0.75
SURE_DESPITE: Mapping[Doubt, float] = {
    "one_hand": 0.7,
    "too_far": 0.8,
    "too_near": np.inf,
    "no_hands": np.inf,
}
NOT_SURE = 0.49
"""The most confidence that an unsure reading reports, however the network ranks the gestures."""
UNFINISHED = 0.5

OUTSIDE_MODE_PRIOR = 0.1
"""Players seldom make a gesture that the mode lacks, so one must be clear to stop the reading."""

NARROWEST_SHOULDERS_PX = 50
"""Below this, a finger is two pixels wide."""
LONGEST_PALM = 0.6
"""In shoulder widths. Beside a larger hand, the body is probably the pose model's invention."""


@dataclass(frozen=True, slots=True)
class Priors:
    """What the caller knows of a move before it is made."""

    weights: Mapping[str, float] = field(default_factory=dict)
    """Factors on the chances of gestures, and of "none". Whatever is left out has 1."""
    risky: frozenset[str] = frozenset()
    """The gestures that would cost the player most if they were read in error."""
    one_target: bool = False
    """There is only one to aim at, so two guns are a gun."""


def weighed(chances: Mapping[str, float], allowed: Collection[str], priors: Priors) -> dict[str, float]:
    weights = {
        name: chance * (priors.weights.get(name, 1.0) if name in allowed else OUTSIDE_MODE_PRIOR)
        for name, chance in chances.items()
    }
    total = sum(weights.values())
    return {name: weight / total for name, weight in weights.items()}


def weakness_of(frames: Frames, unfinished: float) -> Doubt | None:
    """What is wrong with the evidence, whichever gesture it points to."""
    if unfinished > UNFINISHED:
        return "late"
    held = Frames(*(part[frames.phase >= 0] for part in frames))
    shoulders_px = np.median(shoulder_scale(held.body[held.has_body])) if held.has_body.any() else np.nan
    palm_px = np.median(palm_length_of(held.hand[held.has_hand])) if held.has_hand.any() else 0.0
    believable = palm_px < LONGEST_PALM * shoulders_px
    if believable and shoulders_px < NARROWEST_SHOULDERS_PX:
        return "too_far"
    if not held.has_hand.any():
        return "no_hands"
    if held.has_hand.all(axis=1).any():
        return None
    return "one_hand" if believable else "too_near"


def doubt_about(gesture: str, confidence: float, weakness: Doubt | None, *, risky: bool) -> Doubt | None:
    if weakness == "late":
        return weakness
    if gesture in (NO_GESTURE, *ONE_HANDED) and weakness in ("one_hand", "too_near"):
        weakness = None
    if gesture == NO_GESTURE:
        return None if confidence >= BETTER_THAN_EVEN else weakness or "ambiguous"
    if weakness and confidence < SURE_DESPITE[weakness]:
        return weakness
    least = BETTER_THAN_EVEN if gesture in THROWS else SURE_OF_A_RISK if risky else SURE_ENOUGH
    return None if confidence >= least else "ambiguous"
