"""Whole games between simple agents. An agent is handed views, and never the game itself."""

from game.foresight.simulation.black import BLACK_STRATEGIES
from game.foresight.simulation.series import Pairing, Score, play_series
from game.foresight.simulation.white import WHITE_STRATEGIES

__all__ = ["BLACK_STRATEGIES", "WHITE_STRATEGIES", "Pairing", "Score", "play_series"]
