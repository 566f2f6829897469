"""Tournaments at one camera, and the league table that adds them up."""
