"""Joins capture and tracking, live or from files, and chooses which frames are tracked."""
