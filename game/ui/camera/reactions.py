"""macOS draws balloons and fireworks into the camera's picture at a thumbs-up, and Gun has two."""

import sys

from assets.text import text
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import CYAN, INK, SMALL


def draw_reactions_tip(canvas: Canvas, picture: Box) -> None:
    """On a Mac, says at the foot of the camera's picture how to turn Reactions off. No program can do it."""
    if sys.platform == "darwin":
        box = picture.inset(16, 44).cut_bottom(56)[0]
        canvas.raise_layer()
        canvas.panel(box, INK, alpha=215)
        canvas.text(text("ui.reactions"), box.inset(14, 4), SMALL + 1, CYAN, align="centre", wrap=True)
