"""Choosing people by name, from a grid that a hand can reach in one move."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from assets.text import text
from game.play.entrants import as_they_are, characters_of
from game.play.setup import MatchSetup, SeatConfig, SeatKind
from game.storage.profiles import LONGEST_NAME, PlayerRef, create_profile, load_profile, profile_exists
from game.ui.art.cast import draw_face
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import CHALK, GREEN, LARGE, MUTED
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import Prompt
from game.ui.toolkit.pages import Pages
from game.ui.toolkit.widgets import Button, Tile, Widget


def characters_for(players: Sequence[PlayerRef | None]) -> tuple[str, ...]:
    """Whom these play as in a match together, by seat."""
    seats = tuple(SeatConfig(SeatKind.CAMERA, profile=player) for player in players)
    return characters_of(as_they_are(MatchSetup(seats)))


def name_tiles(
    pages: Pages,
    cells: list[Box],
    names: Sequence[PlayerRef],
    press: Callable[[PlayerRef], object],
    ticked: Collection[PlayerRef] | None = None,
) -> list[Widget]:
    """With `ticked`, each shows whether it is among them."""
    return [
        Tile(
            cell,
            name.name,
            partial(press, name),
            partial(_paint_name, name, None if ticked is None else name in ticked),
            name in (ticked or ()),
        )
        for cell, name in pages.place(names, cells)
    ]


def new_name_button(app: App, box: Box, then: Callable[[PlayerRef], object]) -> Button:
    """A new name gets a profile, in which its record and its corrections are kept."""

    def accept(typed: str) -> None:
        then((load_profile if profile_exists(typed) else create_profile)(typed).ref)

    label = text("club.new_name")
    return Button(box, label, lambda: app.push(Prompt(app, label, accept, limit=LONGEST_NAME)))


def _paint_name(name: PlayerRef, ticked: bool | None, canvas: Canvas, box: Box) -> None:
    mark, rest = box.inset(10, 6).cut_left(30 if ticked is not None else 56, 8)
    if ticked is None:
        draw_face(canvas, mark.fit(1), characters_for([name])[0])
    else:
        mark = mark.fit(1)
        canvas.circle(mark.centre, 14, GREEN if ticked else MUTED, 2)
        if ticked:
            canvas.lines([mark.at(0.24, 0.5), mark.at(0.44, 0.7), mark.at(0.78, 0.3)], GREEN, 4)
    canvas.text(name.name, rest, LARGE, MUTED if ticked is False else CHALK, bold=True, elide=True)
