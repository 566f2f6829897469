"""Calibrating to a player and teaching them. No pygame, and time is always an argument."""
