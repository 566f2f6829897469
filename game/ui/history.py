"""The matches played so far, and each profile's record."""

import math
from collections import Counter
from functools import partial

from assets.text import text
from game.narration import mode_name
from game.storage.history import Record, Summary, history
from game.storage.matches import load_match
from game.ui.app import App
from game.ui.art.icons import draw_glyph, draw_icon
from game.ui.background import in_background
from game.ui.canvas import Canvas
from game.ui.layout import CONTENT, NEXT, Box
from game.ui.match_setup.scene import MODE_ICONS
from game.ui.replay import ReplayScene
from game.ui.scene import Scene
from game.ui.theme import CHALK, GOLD, GREEN, HEADING, LARGE, MUTED, RED, ROW, SMALL
from game.ui.widgets import Choice, Tile, Widget

PAGE = 7
_SIDE, _LIST = CONTENT.cut_left(330, 24)
_WHO, _RECORD = _SIDE.cut_top(ROW)
_ENDING_COLOURS = {"won": GREEN, "lost": RED, "drawn": CHALK, "unfinished": MUTED}


class HistoryScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._loading = in_background(history)
        self._matches: list[Summary] | None = None
        self._profiles: list[str] = []
        self._shown: list[Summary] = []
        self._profile: str | None = None
        self._page = 0

    def update(self, now: float) -> None:
        if self._matches is None and self._loading.done():
            self._matches = self._shown = self._loading.result()
            self._profiles = sorted(
                {each.profile for match in self._matches for each in match.entrants} - {""}
            )
            self.focus.index = 0
            self.app.redraw()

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
        matches = self._shown[self._page * PAGE :][:PAGE]
        rows = [
            Tile(
                box,
                match.path.name,
                partial(self._open, match),
                partial(self._paint, match),
                hint=text("history.open"),
            )
            for box, match in zip(_LIST.rows(PAGE, 8), matches, strict=False)
        ]
        people = {None: text("history.everyone")} | {name: name for name in self._profiles}
        pages = {page: f"{page + 1} / {self._pages}" for page in range(self._pages)}
        # The two choices keep their places in the list, so that turning to a short page leaves the focus alone.
        return [
            Choice(_WHO, "", people, self._profile, self._show, hint=text("history.choose")),
            self.back_button(),
            Choice(NEXT, "", pages, self._page, self._turn_to, enabled=self._pages > 1),
            *rows,
        ]

    def on_scroll(self, steps: int) -> None:
        self._turn_to(min(self._pages - 1, max(0, self._page + steps)))

    @property
    def _pages(self) -> int:
        return max(1, math.ceil(len(self._shown) / PAGE))

    def _turn_to(self, page: int) -> None:
        self._page = page

    def _show(self, profile: str | None) -> None:
        self._profile, self._page = profile, 0
        self._shown = [
            match for match in self._matches or () if not profile or _seat_of(profile, match) is not None
        ]

    def _open(self, summary: Summary) -> None:
        self.app.push(ReplayScene(self.app, load_match(summary.path), _seat_of(self._profile, summary)))

    def _draw_record(self, canvas: Canvas) -> None:
        canvas.panel(_RECORD)
        top, rest = _RECORD.inset(24).cut_top(110)
        draw_glyph(canvas, "trophy", Box.around(top.centre, 96))
        for (name, count), row in zip(self._figures().items(), rest.rows(4, 8, 60), strict=False):
            number, label = row.cut_right(110)
            canvas.text(text(f"history.figure.{name}"), label, colour=MUTED)
            canvas.text(
                str(count), number, HEADING, _ENDING_COLOURS.get(name, GOLD), align="right", bold=True
            )

    def _figures(self) -> dict[str, int]:
        if self._profile is None:
            return {"matches": len(self._shown), "rounds": sum(match.rounds for match in self._shown)}
        endings = Counter[str](match.ending(_seat_of(self._profile, match) or 0) for match in self._shown)
        return Record(**endings)._asdict()

    def _paint(self, match: Summary, canvas: Canvas, box: Box) -> None:
        icon, rest = box.inset(16, 8).cut_left(46, 16)
        draw_icon(canvas, MODE_ICONS[match.mode], icon)
        result, words = rest.cut_right(230)
        names, details = words.cut_top(28, 0)
        canvas.text(text("history.versus").join(match.names), names, bold=True, elide=True)
        when = match.started.strftime("%Y-%m-%d %H:%M")
        line = text("history.details", when=when, mode=mode_name(match.mode), rounds=match.rounds)
        canvas.text(line, details, SMALL, MUTED)
        seat = _seat_of(self._profile, match)
        ending = match.ending(seat if seat is not None else match.winner or 0)
        if seat is None and match.winner is not None:
            verdict, colour = text("history.winner", name=match.names[match.winner]), GOLD
        else:
            verdict, colour = text(f"history.figure.{ending}"), _ENDING_COLOURS[ending]
        canvas.text(verdict, result, colour=colour, align="right", bold=True, elide=True)


def _seat_of(profile: str | None, match: Summary) -> int | None:
    return next((seat for seat, entrant in enumerate(match.entrants) if entrant.profile == profile), None)
