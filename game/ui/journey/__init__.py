"""The journey's screens: the map, a chapter, a skill and its situation, a fight's outcome, the secrets."""

from game.ui.journey.map import MapScene

__all__ = ["MapScene"]
