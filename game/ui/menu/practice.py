"""Practice: the places where a player learns, and looks back."""

from functools import partial

from assets.text import text
from game.ui.art.icons import draw_icon
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, Box
from game.ui.drawing.theme import BODY, HEADING, MUTED
from game.ui.screens import open_screen
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Tile, Widget

ENTRIES = {
    "songs": "star",
    "dojo": "bagua",
    "guide": "clap",
    "demo": "camera",
    "profiles": "ji",
    "history": "trophy",
}
"""The name of each screen, which is also that of its wording under `menu`, and its icon."""


class PracticeMenu(Scene):
    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("menu.practice.label"))

    def widgets(self) -> list[Widget]:
        tiles: list[Widget] = [
            Tile(box, text(f"menu.{name}.label"), partial(open_screen, self.app, name), partial(_paint, name))
            for name, box in zip(ENTRIES, CONTENT.grid(2, 3, 16), strict=False)
        ]
        return [*tiles, self.back_button()]


def _paint(name: str, canvas: Canvas, box: Box) -> None:
    icon, words = box.inset(24, 18).cut_left(96, 24)
    label, hint = words.cut_top(54, 2)
    draw_icon(canvas, ENTRIES[name], icon.fit(1))
    canvas.text(text(f"menu.{name}.label"), label, HEADING, bold=True)
    canvas.text(text(f"menu.{name}.hint"), hint, BODY, MUTED, wrap=True, valign="top")
