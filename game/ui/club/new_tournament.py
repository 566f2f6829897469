"""The tab of Versus for tournaments: the format and players of a new one, and the way to earlier ones."""

from dataclasses import replace
from datetime import date
from functools import partial
from random import Random

from assets.errors import UserError
from assets.text import text
from game.club import changes
from game.club.organiser import Organiser
from game.storage.profiles import PlayerRef, roster
from game.storage.tournaments import Format
from game.ui.club.board import BoardScene
from game.ui.club.club_house import ClubHouseScene, LeagueScene, Listed, listed_tournaments, tournament_tile
from game.ui.club.entrants import EntrantsScene, count_words, first_of
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import BODY, CHALK, GOLD, LARGE, MUTED, SMALL
from game.ui.match_setup.draft import Draft
from game.ui.match_setup.versus import PLAYERS, VersusScene
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import Prompt
from game.ui.toolkit.forms import AUTO, Row, column
from game.ui.toolkit.widgets import Button, Tile, Widget

LONGEST_TITLE = 40
_FORMATS, _REST = PLAYERS.cut_top(150)
_ENTRANTS, _REST = _REST.cut_top(124)


class NewTournamentScene(VersusScene):
    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app, draft, "tournament")
        self._format, self._chosen = Format.KNOCK_OUT, list[PlayerRef]()
        self._name = text("club.new.name", day=date.today().isoformat())
        self._earlier: list[Listed] | None = None

    def enter(self) -> None:
        self.load(listed_tournaments, self._take_earlier)

    def start(self) -> None:
        setup = replace(self.draft.setup, practice=False)
        organiser = Organiser.begin(self._name, self._format, self._chosen, setup, Random())
        self.app.push(BoardScene(self.app, organiser))
        self.focus.go_to(organiser.path.name)

    def start_button(self) -> Button:
        button = super().start_button()
        button.label = text("club.new.draw")
        button.enabled = changes.FEWEST_ENTRIES <= len(self._chosen) <= changes.MOST_ENTRIES
        return button

    def players(self) -> list[Widget]:
        formats = (
            Tile(
                AUTO,
                text(f"club.format.{form}.label"),
                partial(self._choose, form),
                partial(self._paint_format, form),
                form is self._format,
            )
            for form in Format
        )
        earlier = self._earlier or []
        entrants = Tile(
            _ENTRANTS,
            text("club.new.players"),
            lambda: self.app.push(EntrantsScene(self.app, self._chosen)),
            self._paint_entrants,
            key="entrants",
        )
        rows = [
            Button(AUTO, text("club.new.named", name=self._name), self._rename, hint=text("club.new.rename")),
            tournament_tile(self.app, AUTO, earlier[0]) if earlier else Row(),
            Row(
                Button(
                    AUTO,
                    text("club.house.label"),
                    lambda: self.app.push(ClubHouseScene(self.app)),
                    enabled=bool(earlier),
                    key="all",
                ),
                Button(
                    AUTO,
                    text("club.league.title"),
                    lambda: self.app.push(LeagueScene(self.app)),
                    enabled=bool(earlier),
                    key="league",
                ),
            ),
        ]
        return [*Row(*formats).place(_FORMATS), entrants, *column(_REST, rows, height=_REST.height)]

    def _take_earlier(self, found: tuple[list[Listed], list[UserError]]) -> None:
        """A club plays as it did last time, with those who came then. A running one gets the focus."""
        first_time, (self._earlier, faults) = self._earlier is None, found
        if first_time and self._earlier and not self._chosen:
            last, cards = max(self._earlier, key=lambda each: each.path).tournament, roster()
            self._format = last.format
            self._chosen += dict.fromkeys(entry.player for entry in last.entries if entry.player in cards)
        if first_time and not self.focus.moved:
            running = [each.path.name for each in self._earlier if each.running]
            self.focus.go_to(running[0] if running else "start" if self._chosen else "entrants")
        if first_time and faults:
            self.app.notify(str(faults[0]))

    def _choose(self, form: Format) -> None:
        self._format = form

    def _rename(self) -> None:
        def accept(typed: str) -> None:
            self._name = typed.strip() or self._name

        self.app.push(
            Prompt(self.app, text("club.new.rename"), accept, value=self._name, limit=LONGEST_TITLE)
        )

    def _paint_format(self, form: Format, canvas: Canvas, box: Box) -> None:
        name, about = box.inset(16, 10).cut_top(38, 2)
        canvas.text(
            text(f"club.format.{form}.label"), name, LARGE, GOLD if form is self._format else CHALK, bold=True
        )
        canvas.text(text(f"club.format.{form}.about"), about, SMALL, MUTED, wrap=True, valign="top")

    def _paint_entrants(self, canvas: Canvas, box: Box) -> None:
        top, names = box.inset(16, 10).cut_top(38, 2)
        count, title = top.cut_right(300)
        canvas.text(text("club.new.players"), title, LARGE, bold=True)
        canvas.text(count_words(self._chosen), count, BODY, GOLD, align="right")
        words = first_of([player.name for player in self._chosen]) or text("club.new.nobody")
        canvas.text(words, names, SMALL, MUTED, wrap=True, valign="top", elide=True)
