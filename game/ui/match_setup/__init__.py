"""Choosing what to play: the mode, the seats, the tempo and the rules."""

from game.ui.match_setup.scene import SetupScene

__all__ = ["SetupScene"]
