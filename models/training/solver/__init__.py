"""Builds the computer player's tables: `python -m models.training.solver`."""
