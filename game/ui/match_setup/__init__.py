"""Versus: one set-up for a match against the computer or a friend, a series, and a tournament."""

from game.ui.match_setup.scene import SetupScene

__all__ = ["SetupScene"]
