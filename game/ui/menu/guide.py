"""How to play, on one page: a performer keeps the beat, and throws the three basic moves in turn."""

from assets.text import text
from game.narration import book_name, skill_cost
from game.rules import EPIRUS_2
from game.ui.art.cast import demonstrating
from game.ui.art.icons import draw_icon
from game.ui.art.marks import draw_beat
from game.ui.art.teacher import draw_gesture
from game.ui.audio.player import SILENCE
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, NEXT, Box
from game.ui.drawing.theme import GOLD, LARGE, LINE, MUTED, NIGHT, SMALL
from game.ui.screens import open_screen
from game.ui.stage.scenery import draw_portrait
from game.ui.toolkit.app import App
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, Widget

MOVES = ("ji", "gun", "guard")
BEAT_SECONDS = 60 / 80
_BEAT_SOUNDS = ("clap", "clap", "move", "hold")
_MOVE_BEAT = 2

_STAGE, _RIGHT = CONTENT.cut_left(460, 20)
_CAPTION, _ABOVE = _STAGE.inset(20, 16).cut_bottom(60)
_BEATS, _PERFORMER = _ABOVE.cut_bottom(84, 0)
_AIM, _CARDS = _RIGHT.cut_top(88)


class GuideScene(Scene):
    animated = True
    music = SILENCE

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._start = app.now
        self._sounded = 0

    def enter(self) -> None:
        self._start, self._sounded = self.app.now, 0

    def leave(self) -> None:
        self.app.sound.cancel()

    def update(self, now: float) -> None:
        if (coming := int(self._beat) + 1) > self._sounded:
            self._sounded = coming
            self.app.sound.schedule(_BEAT_SOUNDS[coming % 4], self._start + coming * BEAT_SECONDS)

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("menu.guide.label"))
        bar, beat = divmod(self._beat, 4)
        thrown = MOVES[int(bar) % len(MOVES)] if beat >= _MOVE_BEAT else None
        canvas.panel(_STAGE, NIGHT, edge=LINE)
        draw_portrait(
            canvas, _PERFORMER, "lin", demonstrating(MOVES[int(bar) % len(MOVES)], beat, BEAT_SECONDS)
        )
        draw_beat(canvas, _BEATS, beat)
        canvas.text(text("guide.beat"), _CAPTION, SMALL + 2, align="centre", wrap=True)
        canvas.text(text("guide.aim"), _AIM, wrap=True)
        for move, card in zip(MOVES, _CARDS.columns(len(MOVES)), strict=True):
            _draw_card(canvas, card, move, lit=move == thrown)

    def widgets(self) -> list[Widget]:
        dojo = Button(
            NEXT, text("guide.dojo"), lambda: open_screen(self.app, "dojo"), hint=text("guide.more")
        )
        return [dojo, self.back_button()]

    @property
    def _beat(self) -> float:
        return (self.app.now - self._start) / BEAT_SECONDS


def _draw_card(canvas: Canvas, card: Box, move: str, lit: bool) -> None:
    canvas.panel(card, edge=GOLD if lit else None)
    role, rest = card.inset(14).cut_top(30, 4)
    picture, rest = rest.cut_top(198)
    title, rest = rest.cut_top(46, 4)
    cost, about = rest.cut_top(26, 6)
    canvas.text(text(f"guide.role.{move}"), role, colour=GOLD, align="centre", bold=True)
    draw_gesture(canvas, move, picture)
    width = title.height + 12 + canvas.text_width(book_name(move), LARGE, bold=True)
    icon, name = Box.around(title.centre, width, title.height).cut_left(title.height, 10)
    draw_icon(canvas, move, icon)
    canvas.text(book_name(move), name, LARGE, bold=True)
    canvas.text(skill_cost(move, EPIRUS_2), cost, SMALL, MUTED, align="centre")
    canvas.text(text(f"guide.about.{move}"), about, SMALL + 1, align="centre", valign="top", wrap=True)
