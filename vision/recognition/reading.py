"""What the recogniser made of one player's move."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Aim = Literal["left", "front", "right"]
"""In the unmirrored image."""
Doubt = Literal[
    "no_frames",
    "no_player",
    "ambiguous",
    "outside_mode",
    "late",
    "no_hands",
    "one_hand",
    "out_of_view",
    "half_in_view",
    "poor_light",
    "too_far",
    "too_near",
]


@dataclass(frozen=True, slots=True)
class Reading:
    gesture: str | None
    """None is a clear "no gesture", unless `doubt` says why the reading is unsure."""
    confidence: float
    doubt: Doubt | None = None
    aims: tuple[Aim, ...] = ()
    """One for each target of the gesture. For `mirror`: the fist's, then the pointing finger's."""
    scores: Mapping[str, float] = field(default_factory=dict)
    """The probability of every gesture that was weighed, and of "none"."""
    late: bool = False
    """The hands were still moving when the window closed, so it stands only for want of a second look."""

    @property
    def unsure(self) -> bool:
        return self.doubt is not None
