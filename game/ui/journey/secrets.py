"""The album of hidden skills: a riddle for each, until it has been seen."""

from assets.text import text
from game.journey.progress import Progress
from game.narration import book_name, skill_effect
from game.rules import EPIRUS_2, HIDDEN_SKILLS
from game.ui.art.icons import draw_icon
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, Box
from game.ui.drawing.theme import BODY, CHALK, FADED, GOLD, LARGE, MUTED, PANEL, RAISED
from game.ui.toolkit.app import App
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Widget


class SecretsScene(Scene):
    def __init__(self, app: App, progress: Progress) -> None:
        super().__init__(app)
        self._found = progress.secrets

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("journey.secrets.count", found=len(self._found), all=len(HIDDEN_SKILLS)))
        about, *cards = CONTENT.grid(4, 2)
        canvas.text(text("journey.secrets.about"), about.inset(12), LARGE, GOLD, bold=True, wrap=True)
        for skill, card in zip(HIDDEN_SKILLS, cards, strict=True):
            self._draw_card(canvas, card, skill)

    def widgets(self) -> list[Widget]:
        return [self.back_button()]

    def _draw_card(self, canvas: Canvas, card: Box, skill: str) -> None:
        found = skill in self._found
        canvas.panel(card, RAISED if found else PANEL, edge=GOLD if found else None)
        top, words = card.inset(16).cut_top(84)
        icon, name = top.cut_left(84)
        draw_icon(canvas, skill if found else "unsure", icon, dim=not found)
        title = book_name(skill) if found else text("journey.secrets.unknown")
        canvas.text(title, name, LARGE, GOLD if found else FADED, bold=True, wrap=True)
        about = skill_effect(skill, EPIRUS_2) if found else text(f"journey.secrets.{skill}")
        canvas.text(about, words, BODY, CHALK if found else MUTED, wrap=True, valign="top")
