"""Choosing people by name, from a grid that a hand can reach in one move."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from assets.text import text
from game.cast import fill_cast
from game.rules import Entrant
from game.storage.profiles import LONGEST_NAME, create_profile, load_profile, profile_exists
from game.ui.art.cast import draw_face
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import CHALK, GREEN, LARGE, MUTED
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import Prompt
from game.ui.toolkit.pages import Pages
from game.ui.toolkit.widgets import Button, Tile, Widget


def characters_for(profiles: Sequence[str]) -> tuple[str, ...]:
    """Whom these play as in a match together, by seat."""
    return fill_cast([Entrant(name, "camera", name) for name in profiles], ())


def name_tiles(
    pages: Pages,
    cells: list[Box],
    names: Sequence[str],
    press: Callable[[str], object],
    ticked: Collection[str] | None = None,
) -> list[Widget]:
    """With `ticked`, each shows whether it is among them."""
    return [
        Tile(
            cell,
            name,
            partial(press, name),
            partial(_paint_name, name, None if ticked is None else name in ticked),
            name in (ticked or ()),
        )
        for cell, name in pages.place(names, cells)
    ]


def new_name_button(app: App, box: Box, then: Callable[[str], object]) -> Button:
    """A new name gets a profile, in which its record and its corrections are kept."""

    def accept(typed: str) -> None:
        then((load_profile if profile_exists(typed) else create_profile)(typed).name)

    label = text("club.new_name")
    return Button(box, label, lambda: app.push(Prompt(app, label, accept, limit=LONGEST_NAME)))


def _paint_name(name: str, ticked: bool | None, canvas: Canvas, box: Box) -> None:
    mark, rest = box.inset(10, 6).cut_left(30 if ticked is not None else 56, 8)
    if ticked is None:
        draw_face(canvas, mark.fit(1), characters_for([name])[0])
    else:
        mark = mark.fit(1)
        canvas.circle(mark.centre, 14, GREEN if ticked else MUTED, 2)
        if ticked:
            canvas.lines([mark.at(0.24, 0.5), mark.at(0.44, 0.7), mark.at(0.78, 0.3)], GREEN, 4)
    canvas.text(name, rest, LARGE, MUTED if ticked is False else CHALK, bold=True, elide=True)
