"""The club's tournaments, and its league table."""

from datetime import date, timedelta
from functools import partial
from pathlib import Path

from assets.text import text
from game.club import league
from game.club.organiser import Organiser
from game.club.standings import champions, fought, is_over
from game.narration import listing
from game.storage.atomic import write_atomically
from game.storage.tournaments import Tournament, stored_tournaments
from game.ui.art.icons import draw_glyph
from game.ui.club.board import BoardScene
from game.ui.club.new_tournament import NewTournamentScene
from game.ui.club.tables import draw_table
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import BACK, CONTENT, FOOTER, HEADER, NEXT, Box
from game.ui.drawing.theme import BODY, GOLD, GREEN, HEADING, LARGE, MUTED, SMALL
from game.ui.toolkit.app import App
from game.ui.toolkit.file_chooser import ask_where_to_save
from game.ui.toolkit.pages import Pages
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, Choice, Tile, Widget

LEAGUE_PAGE = 12
PERIODS_IN_DAYS = (None, 1, 7, 30, 120)
_WAYS, _LIST = CONTENT.cut_top(76, 18)
_SCORING, _TABLE = CONTENT.cut_bottom(26, 4)
_PAGER = Box.around(FOOTER.centre, 240, BACK.height)


class ClubHouseScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._tournaments: dict[Path, Tournament] = {}
        self._pages = Pages()

    def enter(self) -> None:
        self._tournaments, faults = stored_tournaments()
        if faults:
            self.app.notify(str(faults[0]))

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("club.house.label"))
        if not self._tournaments:
            draw_glyph(canvas, "trophy", Box.around(_LIST.at(0.5, 0.35), 120), MUTED)
            canvas.text(
                text("club.house.empty"),
                Box.around(_LIST.at(0.5, 0.66), 900, 80),
                LARGE,
                MUTED,
                align="centre",
                wrap=True,
            )

    def widgets(self) -> list[Widget]:
        new, table = _WAYS.columns(2)
        running_first = sorted(self._tournaments.items(), key=lambda each: is_over(each[1]))
        rows = [
            Tile(box, tournament.name, partial(self._open, path), partial(_paint, tournament))
            for box, (path, tournament) in self._pages.place(running_first, _LIST.rows(5, 8))
        ]
        tournaments = list(self._tournaments.values())
        return [
            Button(new, text("club.new.title"), self._begin, primary=True, size=HEADING),
            Button(
                table,
                text("club.league.title"),
                lambda: self.app.push(LeagueScene(self.app, tournaments)),
                size=HEADING,
            ),
            *self._pages.pager(NEXT),
            *rows,
            self.back_button(),
        ]

    def _begin(self) -> None:
        last = next((Organiser(*each) for each in self._tournaments.items()), None)
        self.app.push(NewTournamentScene(self.app, last))

    def _open(self, path: Path) -> None:
        self.app.push(BoardScene(self.app, Organiser(path, self._tournaments[path])))


class LeagueScene(Scene):
    def __init__(self, app: App, tournaments: list[Tournament]) -> None:
        super().__init__(app)
        self._tournaments = tournaments
        self._pages = Pages()
        self._show(None)

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("club.league.title"))
        if not self._rows:
            canvas.text(text("club.league.empty"), CONTENT, LARGE, MUTED, align="centre")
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
        self._days, self._rows = days, league.league_table(self._tournaments, since)

    def _export(self) -> None:
        def save(path: Path) -> None:
            write_atomically(path, league.league_csv(self._rows))
            self.app.notify(text("club.saved", path=path))

        name = f"{text('club.league.title')} {date.today().isoformat()}.csv"
        ask_where_to_save(self.app, text("club.league.export"), name, save)


def _paint(tournament: Tournament, canvas: Canvas, box: Box) -> None:
    state, words = box.inset(18, 8).cut_right(360)
    name, details = words.cut_top(34, 0)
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
    if winners := listing(tournament.entries[entry].name for entry in champions(tournament)):
        status, colour = text("history.winner", name=winners), GOLD
    else:
        status, colour = (
            (text("club.board.no_champion"), MUTED)
            if is_over(tournament)
            else (text("club.house.running"), GREEN)
        )
    canvas.text(status, state, BODY, colour, align="right", bold=True, elide=True)
