"""Builds the computer player's tables: `python -m training.solver`."""
