"""Whose work the game stands on."""

from assets.text import text
from game.ui.art.icons import draw_icon
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, Box
from game.ui.drawing.theme import GOLD, SMALL
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Widget

SECTIONS = {
    "rules": "talisman", "foresight": "laser_eyes", "tracking": "camera",
    "performers": "clap", "libraries": "cpu", "privacy": "sealed",
}  # fmt: skip
"""Each with its icon."""


class CreditsScene(Scene):
    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("menu.credits.label"))
        for (section, icon), box in zip(SECTIONS.items(), CONTENT.grid(2, 3, 16), strict=True):
            canvas.panel(box)
            side, words = box.inset(20, 16).cut_left(56, 18)
            draw_icon(canvas, icon, Box(side.x, side.y, 56, 56))
            title, body = words.cut_top(28, 10)
            canvas.text(text(f"credits.{section}.title"), title, colour=GOLD, bold=True)
            canvas.text(text(f"credits.{section}.body"), body, SMALL + 1, wrap=True, valign="top")

    def widgets(self) -> list[Widget]:
        return [self.back_button()]
