"""The title screen, and the pages that need no camera."""
