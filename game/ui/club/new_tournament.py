"""Choosing a tournament's format, its players and the club's rules."""

from datetime import date
from functools import partial
from random import Random

from assets.text import text
from game.club.organiser import FEWEST_ENTRIES, MOST_ENTRIES, Organiser
from game.storage.profiles import PlayerRef
from game.storage.tournaments import Format
from game.ui.club.board import BoardScene
from game.ui.club.names import name_tiles, new_name_button
from game.ui.club.options import option_widgets, pair_draft
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, HEADER, NEXT, Box
from game.ui.drawing.theme import BODY, CHALK, GOLD, LARGE, MUTED, ROW, SMALL
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import Prompt
from game.ui.toolkit.pages import Pages
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, Tile, Widget

LONGEST_TITLE = 40
_FORMATS, _REST = CONTENT.cut_top(112, 16)
_OPTIONS, _PEOPLE = _REST.cut_right(420, 20)
_FOOT, _NAMES = _PEOPLE.cut_bottom(ROW, 10)
_NEW, _PAGER, _COUNT = _FOOT.columns(3, 10)


class NewTournamentScene(Scene):
    def __init__(self, app: App, last: Organiser | None) -> None:
        """A club plays as it did `last` time, with those who came then."""
        super().__init__(app)
        self._draft = pair_draft(app)
        self._format, self._chosen = Format.KNOCK_OUT, list[PlayerRef]()
        if last:
            self._draft.setup, self._format = last.setup, last.tournament.format
            self._chosen = [name for name in last.players if name in self._draft.profiles]
        self._name = text("club.new.name", day=date.today().isoformat())
        self._pages = Pages()

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("club.new.title"))
        count = text("club.new.count", count=len(self._chosen), low=FEWEST_ENTRIES, high=MOST_ENTRIES)
        canvas.text(count, _COUNT, BODY, CHALK if self._can_start else GOLD, align="centre", wrap=True)
        if not self._draft.profiles:
            canvas.text(text("club.new.nobody"), _NAMES.inset(40), LARGE, MUTED, align="centre", wrap=True)

    def widgets(self) -> list[Widget]:
        formats = [
            Tile(
                box,
                text(f"club.format.{form}.label"),
                partial(self._choose, form),
                partial(self._paint, form),
                form is self._format,
            )
            for box, form in zip(_FORMATS.columns(len(Format)), Format, strict=True)
        ]
        tiles = name_tiles(
            self._pages, _NAMES.grid(3, 6, 6), self._draft.profiles, self._toggle, self._chosen
        )
        return [
            *formats,
            new_name_button(self.app, _NEW, self._add),
            *self._pages.pager(_PAGER),
            *tiles,
            *option_widgets(self.app, self._draft, _OPTIONS.rows(4, 10, ROW + 8)),
            Button(
                HEADER.cut_right(_OPTIONS.width)[0].inset(0, 6),
                self._name,
                self._rename,
                hint=text("club.new.rename"),
            ),
            Button(
                NEXT, text("club.new.draw"), self._start, primary=True, size=LARGE, enabled=self._can_start
            ),
            self.back_button(),
        ]

    @property
    def _can_start(self) -> bool:
        return FEWEST_ENTRIES <= len(self._chosen) <= MOST_ENTRIES

    def _choose(self, form: Format) -> None:
        self._format = form

    def _toggle(self, name: PlayerRef) -> None:
        (self._chosen.remove if name in self._chosen else self._chosen.append)(name)

    def _add(self, name: PlayerRef) -> None:
        for names in (self._draft.profiles, self._chosen):
            if name not in names:
                names.append(name)

    def _rename(self) -> None:
        def accept(typed: str) -> None:
            self._name = typed.strip() or self._name

        self.app.push(
            Prompt(self.app, text("club.new.rename"), accept, value=self._name, limit=LONGEST_TITLE)
        )

    def _start(self) -> None:
        organiser = Organiser.begin(self._name, self._format, self._chosen, self._draft.setup, Random())
        self.app.replace(BoardScene(self.app, organiser))

    def _paint(self, form: Format, canvas: Canvas, box: Box) -> None:
        name, about = box.inset(18, 10).cut_top(38, 2)
        canvas.text(
            text(f"club.format.{form}.label"), name, LARGE, GOLD if form is self._format else CHALK, bold=True
        )
        canvas.text(text(f"club.format.{form}.about"), about, SMALL, MUTED, wrap=True)
