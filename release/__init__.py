"""Builds and tries the Windows download. Nothing here is in the wheel."""
