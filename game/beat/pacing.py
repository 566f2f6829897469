from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Pacing:
    """How the beat treats whoever is in front of the camera."""

    waits: bool
    """Whether there are count-ins and rests, and the tempo may change."""
    interactive: bool
    """Whether play can be paused, taken back, resumed or played again."""


LIVE = Pacing(waits=True, interactive=True)
RECORDED = Pacing(waits=False, interactive=False)
"""A video plays on whatever the game does, a round to every bar."""
