"""Choosing what to play: the mode, the seats, the tempo and the house rules."""

from game.ui.match_setup.scene import SetupScene

__all__ = ["SetupScene"]
