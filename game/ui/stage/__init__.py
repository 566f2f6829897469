"""Draws and sounds a match from a plain description of a moment, whether it is live or played back."""
