"""The window and its screens. They draw state and events, and decide nothing."""

import os

# Standard output is for results, and pygame greets on it when imported.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
