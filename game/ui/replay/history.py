"""The matches played so far, and each profile's record."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from assets.text import text
from game.bots import LEVELS
from game.narration import level_name, mode_name
from game.storage.history import Record, Summary, history, records
from game.storage.matches import load_match
from game.storage.player_matches import with_present_names
from game.storage.profiles.names import pinyin_order
from game.ui.art.icons import MODE_ICONS, draw_glyph, draw_icon
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, NEXT, Box
from game.ui.drawing.theme import CHALK, GOLD, GREEN, HEADING, LARGE, LINE, MUTED, RED, ROW, SMALL
from game.ui.screens import open_screen
from game.ui.toolkit.app import App
from game.ui.toolkit.pages import Pages
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Choice, Tile, Widget

PAGE = 7
LEADERS = 5
_SIDE, _LIST = CONTENT.cut_left(330, 24)
_WHO, _RECORD = _SIDE.cut_top(ROW)
_ENDING_COLOURS = {"won": GREEN, "lost": RED, "drawn": CHALK, "unfinished": MUTED}


class HistoryScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._matches: list[Summary] | None = None
        self._records: dict[str, Record] = {}
        self._shown: list[Summary] = []
        self._profile: str | None = None
        self._pages = Pages()
        self.load(lambda: (history(), records()), self._take)

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("menu.history.label"))
        if self._matches:
            self._draw_record(canvas)
            return
        draw_glyph(canvas, "trophy", Box.around(CONTENT.at(0.5, 0.35), 120), MUTED)
        words = text("history.loading" if self._matches is None else "history.empty")
        canvas.text(words, Box.around(CONTENT.at(0.5, 0.58), 900, 40), LARGE, MUTED, align="centre")

    def widgets(self) -> list[Widget]:
        if not self._matches:
            return [self.back_button()]
        rows = [
            Tile(
                box,
                match.path.name,
                partial(self._open, match),
                partial(self._paint, match),
                hint=text("history.open"),
            )
            for box, match in self._pages.place(self._shown, _LIST.rows(PAGE, 8))
        ]
        people = {None: text("history.everyone")} | {
            name: name for name in sorted(self._records, key=pinyin_order)
        }
        who = Choice(_WHO, "", people, self._profile, self._show, hint=text("history.choose"), key="who")
        return [*rows, *self._pages.pager(NEXT), self.back_button(), who]

    def on_drop(self, path: Path) -> None:
        self._watch(path)

    def _take(self, loaded: tuple[list[Summary], dict[str, Record]]) -> None:
        self._matches, self._records = loaded
        self._show(None)

    def _show(self, profile: str | None) -> None:
        self._profile = profile
        self._pages.show(0)
        self._shown = [
            match for match in self._matches or () if not profile or _seat_of(profile, match) is not None
        ]

    def _open(self, summary: Summary) -> None:
        self._watch(summary.path, _seat_of(self._profile, summary))

    def _watch(self, path: Path, seat: int | None = None) -> None:
        open_screen(self.app, "watch", with_present_names(load_match(path)), seat)

    def _draw_record(self, canvas: Canvas) -> None:
        canvas.panel(_RECORD)
        top, rest = _RECORD.inset(24, 18).cut_top(76)
        draw_glyph(canvas, "trophy", Box.around(top.centre, 72))
        if self._profile:
            figures = self._records[self._profile]._asdict()
        else:
            figures = {"matches": len(self._shown), "rounds": sum(match.rounds for match in self._shown)}
            self._draw_standings(canvas, rest.cut_top(108)[1])
        for (name, count), row in zip(figures.items(), rest.rows(4, 4, 50), strict=False):
            number, label = row.cut_right(130)
            canvas.text(text(f"history.figure.{name}"), label, colour=MUTED)
            colour = _ENDING_COLOURS.get(name, GOLD)
            canvas.text(str(count), number, HEADING, colour, align="right", bold=True)

    def _draw_standings(self, canvas: Canvas, box: Box) -> None:
        leaders = sorted(self._records.items(), key=lambda entry: (-entry[1].won, entry[1].lost))
        if leaders:
            canvas.line(box.at(0, 0), box.at(1, 0), LINE, 1)
        for (name, record), row in zip(leaders, box.inset(0, 8).rows(LEADERS, 0), strict=False):
            score, label = row.cut_right(140)
            canvas.text(name, label, bold=True, elide=True)
            words = text("history.score", won=record.won, lost=record.lost)
            canvas.text(words, score, SMALL, MUTED, align="right")

    def _paint(self, match: Summary, canvas: Canvas, box: Box) -> None:
        icon, rest = box.inset(16, 8).cut_left(46, 16)
        draw_icon(canvas, MODE_ICONS[match.mode], icon)
        result, words = rest.cut_right(230)
        names, details = words.cut_top(28, 0)
        canvas.text(text("history.versus").join(_titles(match)), names, bold=True, elide=True)
        when = match.started.strftime("%Y-%m-%d %H:%M")
        rounds = text("history.one_round" if match.rounds == 1 else "history.rounds", count=match.rounds)
        line = f"{when} · {match.part_of or mode_name(match.mode, match.rules)} · {rounds}"
        canvas.text(line, details, SMALL, MUTED, elide=True)
        seat = _seat_of(self._profile, match)
        ending = match.ending(seat if seat is not None else match.winner or 0)
        if seat is None and match.winner is not None:
            verdict, colour = text("history.winner", name=match.names[match.winner]), GOLD
        else:
            verdict, colour = text(f"history.figure.{ending}"), _ENDING_COLOURS[ending]
        canvas.text(verdict, result, colour=colour, align="right", bold=True, elide=True)


def _titles(match: Summary) -> Iterator[str]:
    """The players' names, and a computer's level."""
    for name, entrant in zip(match.names, match.entrants, strict=True):
        level = entrant.control.partition("cpu:")[2]
        yield text("history.computer", name=name, level=level_name(level)) if level in LEVELS else name


def _seat_of(profile: str | None, match: Summary) -> int | None:
    return next(
        (seat for seat, player in enumerate(match.players) if player and player.name == profile), None
    )
