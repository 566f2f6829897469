"""Why a match has stopped."""

from dataclasses import dataclass
from enum import Enum

from assets.errors import UserError


class PauseReason(Enum):
    ASKED = "asked"
    IDLE = "idle"
    FOCUS = "focus"
    SLEEP = "sleep"
    BUSY = "busy"
    CAMERA = "camera"
    AWAY = "away"
    SWAPPED = "swapped"


@dataclass(frozen=True, slots=True)
class Pause:
    reason: PauseReason
    seat: int | None = None
    fault: UserError | None = None

    @property
    def ends_by_itself(self) -> bool:
        """Whether play goes on, unasked, once the cause has gone."""
        return self.reason in (PauseReason.CAMERA, PauseReason.AWAY, PauseReason.SWAPPED)
