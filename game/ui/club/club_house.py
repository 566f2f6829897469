"""The club's tournaments, and its league table."""

from datetime import date, timedelta
from functools import partial
from pathlib import Path
from typing import NamedTuple

from assets.errors import UserError
from assets.text import text
from game.club import league
from game.club.organiser import Organiser
from game.club.standings import champions, fought, is_over
from game.narration import listing
from game.storage.atomic import write_atomically
from game.storage.tournaments import Tournament, stored_tournaments
from game.ui.club.board import BoardScene
from game.ui.club.tables import draw_table
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import BACK, CONTENT, FOOTER, HEADER, NEXT, Box
from game.ui.drawing.theme import BODY, GOLD, GREEN, LARGE, MUTED, SMALL
from game.ui.toolkit.app import App
from game.ui.toolkit.file_chooser import ask_where_to_save
from game.ui.toolkit.pages import Pages
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, Choice, Tile, Widget

LEAGUE_PAGE = 12
PERIODS_IN_DAYS = (None, 1, 7, 30, 120)
_SCORING, _TABLE = CONTENT.cut_bottom(26, 4)
_PAGER = Box.around(FOOTER.centre, 240, BACK.height)


class Listed(NamedTuple):
    """A tournament with what its row says, which takes too long to work out for every frame."""

    path: Path
    tournament: Tournament
    running: bool
    winners: str


def listed_tournaments() -> tuple[list[Listed], list[UserError]]:
    """Returns those under way and then the rest, newest first, and why any file could not be read."""
    tournaments, faults = stored_tournaments()
    rows = [
        Listed(path, each, not is_over(each), listing(each.entries[entry].name for entry in champions(each)))
        for path, each in tournaments.items()
    ]
    return sorted(rows, key=lambda row: not row.running), faults


def tournament_tile(app: App, box: Box, row: Listed) -> Tile:
    def open_board() -> None:
        app.push(BoardScene(app, Organiser(row.path, row.tournament)))

    return Tile(box, row.tournament.name, open_board, partial(_paint, row), key=row.path.name)


class ClubHouseScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._rows: list[Listed] = []
        self._pages = Pages()

    def enter(self) -> None:
        self.load(listed_tournaments, self._show)

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("club.house.label"))

    def widgets(self) -> list[Widget]:
        rows = [
            tournament_tile(self.app, box, row)
            for box, row in self._pages.place(self._rows, CONTENT.rows(6, 8))
        ]
        return [*rows, *self._pages.pager(NEXT), self.back_button()]

    def _show(self, found: tuple[list[Listed], list[UserError]]) -> None:
        self._rows = found[0]


class LeagueScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._rows: list[league.LeagueRow] = []
        self._pages = Pages()
        self._show(None)

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("club.league.title"))
        if not self._rows:
            canvas.text(
                "" if self.loading else text("club.league.empty"), CONTENT, LARGE, MUTED, align="centre"
            )
            return
        rows = self._shown()
        draw_table(
            canvas,
            _TABLE,
            league.LeagueRow._fields,
            rows,
            [n for n, row in enumerate(rows) if row.place == 1],
        )
        scoring = text(
            "club.league.scoring",
            win=league.POINTS_FOR_A_WIN,
            loss=league.POINTS_FOR_A_LOSS,
            title=league.POINTS_FOR_A_TITLE,
        )
        canvas.text(scoring, _SCORING, SMALL, MUTED, align="centre")

    def widgets(self) -> list[Widget]:
        periods = {days: text(f"club.league.period.{days or 'all'}") for days in PERIODS_IN_DAYS}
        self._shown()
        return [
            Choice(HEADER.cut_right(340)[0].inset(0, 6), "", periods, self._days, self._show),
            *self._pages.pager(_PAGER),
            Button(NEXT, text("club.league.export"), self._export, enabled=bool(self._rows)),
            self.back_button(),
        ]

    def _shown(self) -> list[league.LeagueRow]:
        return [row for _, row in self._pages.place(self._rows, _TABLE.rows(LEAGUE_PAGE))]

    def _show(self, days: int | None) -> None:
        since = date.today() - timedelta(days - 1) if days else date.min
        self._days = days
        self.load(lambda: league.league_table(stored_tournaments()[0].values(), since), self._take)

    def _take(self, rows: list[league.LeagueRow]) -> None:
        self._rows = rows

    def _export(self) -> None:
        def save(path: Path) -> None:
            write_atomically(path, league.league_csv(self._rows))
            self.app.notify(text("club.saved", path=path))

        name = f"{text('club.league.title')} {date.today().isoformat()}.csv"
        ask_where_to_save(self.app, text("club.league.export"), name, save)


def _paint(row: Listed, canvas: Canvas, box: Box) -> None:
    tournament = row.tournament
    state, words = box.inset(18, 4).cut_right(box.width / 4)
    name, details = words.cut_top(words.height * 0.58, 0)
    canvas.text(tournament.name, name, LARGE, bold=True, elide=True)
    form = text(f"club.format.{tournament.format}.label")
    line = text(
        "club.house.details",
        day=tournament.day,
        format=form,
        players=len(tournament.entries),
        played=len(fought(tournament)),
    )
    canvas.text(line, details, SMALL, MUTED)
    status, colour = text("history.winner", name=row.winners), GOLD
    if not row.winners:
        status, colour = (
            (text("club.house.running"), GREEN) if row.running else (text("club.board.no_champion"), MUTED)
        )
    canvas.text(status, state, BODY, colour, align="right", bold=True, elide=True)
