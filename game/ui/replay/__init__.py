"""A finished match, round by round, with the reasons and the coach's view."""

from game.ui.replay.scene import ReplayScene

__all__ = ["ReplayScene"]
