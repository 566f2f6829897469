"""Choosing a character. The one with the focus shows off, large."""

from collections.abc import Callable
from functools import partial

from assets.text import text
from game.beat.bars import BEATS_PER_BAR, DEFAULT_BPM
from game.cast import CAST, character_motto, character_name
from game.ui.art.cast import demonstrating, draw_character, draw_face, theme_of
from game.ui.art.lettering import draw_slab, shout
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, STAGE, Box
from game.ui.drawing.theme import BODY, CHALK, INK, LARGE, TITLE
from game.ui.stage.places import TABLE_EDGE
from game.ui.stage.scenery import AT_REST, draw_aura, draw_yard
from game.ui.toolkit.app import App
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Tile, Widget

_SHOWN_OFF = ("gun", "guard", "taunt", "thunder", "ji", "laser_eyes")
_GRID, _STAR = CONTENT.cut_top(TABLE_EDGE - CONTENT.y)[0].cut_left(700, 10)
_FIGURE = Box(_STAR.centre[0] - 235, TABLE_EDGE - 470, 470, 470)


class CharacterScene(Scene):
    animated = True

    def __init__(self, app: App, current: str, choose: Callable[[str], object]) -> None:
        super().__init__(app)
        self._current, self._choose = current, choose
        self._began = app.now

    def draw(self, canvas: Canvas) -> None:
        widgets = self.widgets()
        focused = self.focus.current(widgets)
        star = next(
            (each for each in CAST if focused and focused.label == character_name(each)), self._current
        )
        beat = (self.app.now - self._began) * DEFAULT_BPM / 60
        gesture = _SHOWN_OFF[int(beat // BEATS_PER_BAR) % len(_SHOWN_OFF)]
        draw_yard(canvas, STAGE)
        canvas.heading(text("cast.title"))
        with canvas.clipped(STAGE.cut_top(TABLE_EDGE)[0]):
            draw_aura(
                canvas, _FIGURE.at(0.5, 0.48), 160, theme_of(star), 4, beat if canvas.flashes else AT_REST
            )
        draw_character(canvas, _FIGURE, star, demonstrating(gesture, beat, 60 / DEFAULT_BPM), flipped=True)
        shout(canvas, character_name(star), Box(_STAR.x, 40, _STAR.width, 70), TITLE + 10)
        motto = Box(_STAR.x, TABLE_EDGE + 16, _STAR.width, 56)
        draw_slab(canvas, motto, CHALK)
        canvas.text(character_motto(star), motto.inset(18, 2), LARGE, INK, align="centre", bold=True)

    def widgets(self) -> list[Widget]:
        tiles: list[Widget] = [
            Tile(
                box,
                character_name(each),
                partial(self._pick, each),
                partial(_paint, each),
                each == self._current,
            )
            for each, box in zip(CAST, _GRID.inset(0, 4).grid(5, 3, 8), strict=False)
        ]
        # The first widget has the focus.
        start = CAST.index(self._current)
        return [*tiles[start:], *tiles[:start], self.back_button()]

    def _pick(self, character: str) -> None:
        self.app.pop()
        self._choose(character)


def _paint(character: str, canvas: Canvas, box: Box) -> None:
    name, picture = box.inset(5).cut_bottom(28, 0)
    canvas.panel(picture, theme_of(character))
    with canvas.clipped(picture):
        draw_face(canvas, picture, character)
    canvas.text(character_name(character), name, BODY, align="centre", bold=True)
