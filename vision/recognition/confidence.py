"""When a reading can be trusted. `benchmarks.confidence` fits the numbers on real people."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from vision.gestures import NO_GESTURE
from vision.recognition.reading import Doubt


@dataclass(frozen=True, slots=True)
class Caution:
    """How the network's chances become a decision. A wrong or lost move costs more than a replay."""

    temperature: float
    no_gesture_weight: float
    """Training is full of poses to refuse, and play is not."""
    sure: float
    sure_of_a_pass: float
    sure_if_half_seen: float


FITTED = Caution(1.0, no_gesture_weight=0.3, sure=0.65, sure_of_a_pass=0.5, sure_if_half_seen=0.71)
"""As fitted, but for `sure`: the fit's 0.59 costs no less on real people, and misreads more rendered ones."""
FOR_THROWS = Caution(
    temperature=1.0, no_gesture_weight=1.0, sure=0.5, sure_of_a_pass=0.5, sure_if_half_seen=0.8
)
SURE_ENOUGH = FITTED.sure
SURE_OF_A_RISK = 0.75
NOT_SURE = 0.49
"""The most confidence that an unsure reading reports, however the network ranks the gestures."""
OUTSIDE_MODE_PRIOR = 0.1
"""Players seldom make a gesture that the mode lacks, so one must be clear to stop the reading."""
_HALF_SEEN = ("one_hand", "half_in_view", "too_far")


@dataclass(frozen=True, slots=True)
class Priors:
    """What the caller knows of a move before it is made."""

    weights: Mapping[str, float] = field(default_factory=dict)
    """Factors on the chances of gestures, and of "none". Whatever is left out has 1."""
    risky: frozenset[str] = frozenset()
    """The gestures that would cost the player most if they were read in error."""
    one_target: bool = False
    """There is only one to aim at, so two guns are a gun."""


def weighed(
    chances: Mapping[str, float], allowed: Collection[str], priors: Priors, caution: Caution
) -> dict[str, float]:
    weights = {
        name: chance ** (1 / caution.temperature)
        * (priors.weights.get(name, 1.0) if name in allowed else OUTSIDE_MODE_PRIOR)
        * (caution.no_gesture_weight if name == NO_GESTURE else 1.0)
        for name, chance in chances.items()
    }
    total = sum(weights.values())
    return {name: weight / total for name, weight in weights.items()}


def doubt_about(
    gesture: str, confidence: float, weakness: Doubt | None, priors: Priors, caution: Caution
) -> Doubt | None:
    """`weakness` is what the evidence lacks for this gesture."""
    if gesture == NO_GESTURE:
        return weakness or (None if confidence >= caution.sure_of_a_pass else "ambiguous")
    if weakness and (weakness not in _HALF_SEEN or confidence < caution.sure_if_half_seen):
        return weakness
    least = max(caution.sure, SURE_OF_A_RISK) if gesture in priors.risky else caution.sure
    return None if confidence >= least else "ambiguous"
