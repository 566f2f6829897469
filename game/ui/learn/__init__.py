"""The screens that teach the gestures, and that teach the game a player's way of making them."""

from game.ui.learn.dojo import DojoScene
from game.ui.learn.first_run import FirstRunScene
from game.ui.learn.timing import TimingWizardScene

__all__ = ["DojoScene", "FirstRunScene", "TimingWizardScene"]
