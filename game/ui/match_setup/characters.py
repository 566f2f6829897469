"""Choosing a character. The one with the focus shows off, large."""

from collections.abc import Callable, Mapping
from functools import partial

from assets.text import text
from game.beat.bars import BEATS_PER_BAR, DEFAULT_BPM
from game.cast import CAST, character_motto, character_name
from game.ui.art.cast import demonstrating, draw_character, draw_face, theme_of
from game.ui.art.lettering import draw_slab, shout
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, STAGE, Box
from game.ui.drawing.theme import BODY, CHALK, GOLD, INK, LARGE, LINE, TITLE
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

    def __init__(
        self, app: App, current: str, choose: Callable[[str], object], locked: Mapping[str, int]
    ) -> None:
        """`locked` has the stars that each character who cannot be chosen yet needs."""
        super().__init__(app)
        self._current, self._choose, self._locked = current, choose, locked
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
            character_tile(box, each, self._current, self._pick, self._locked)
            for each, box in zip(CAST, _GRID.inset(0, 4).grid(5, 3, 8), strict=False)
        ]
        # The first widget has the focus.
        start = CAST.index(self._current)
        return [*tiles[start:], *tiles[:start], self.back_button()]

    def _pick(self, character: str) -> None:
        self.app.pop()
        self._choose(character)


def character_tile(
    box: Box, character: str, current: str, pick: Callable[[str], object], locked: Mapping[str, int]
) -> Tile:
    """Returns a face to choose. A locked one is dark, and says how many stars open it."""
    stars = 0 if character == current else locked.get(character, 0)
    paint = partial(_paint, character, stars)
    return Tile(
        box,
        character_name(character),
        partial(pick, character),
        paint,
        character == current,
        enabled=not stars,
    )


def _paint(character: str, stars: int, canvas: Canvas, box: Box) -> None:
    name, picture = box.inset(5).cut_bottom(28, 0)
    canvas.panel(picture, LINE if stars else theme_of(character))
    with canvas.clipped(picture):
        draw_face(canvas, picture, character)
    if stars:
        canvas.panel(picture, INK, alpha=170)
        canvas.text(text("cast.locked", stars=stars), name, BODY, GOLD, align="centre", bold=True)
    else:
        canvas.text(character_name(character), name, BODY, align="centre", bold=True)
