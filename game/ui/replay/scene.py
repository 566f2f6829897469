"""Steps through a match."""

import math
from concurrent.futures import Future
from functools import partial

from assets.text import text
from game.bots.coach import Mistake, Review, review
from game.messages import USER_ERRORS, describe
from game.narration import mode_name, tell_move, tell_result, tell_round
from game.rules import Match
from game.ui.app import App
from game.ui.background import in_background
from game.ui.canvas import Canvas
from game.ui.layout import CONTENT, HEADER, NEXT, Box, Point
from game.ui.replay.graph import WORST, draw_graph, round_at
from game.ui.replay.table import draw_table
from game.ui.scene import Scene
from game.ui.theme import GOLD, MUTED, SEATS, SMALL
from game.ui.widgets import Choice, Slider, Tile, Widget

ANIMATION_SECONDS = 0.7
LINES = 8

_ROUND = HEADER.cut_right(640)[0].inset(0, 6)
_TABLE, _LOWER = CONTENT.cut_top(226)
_REASONS, _COACH = _LOWER.columns(2)
_LINES = _REASONS.inset(20, 12).rows(LINES, 0)
_CAPTION, _REST = _COACH.inset(16, 10).cut_top(26, 2)
_MISTAKES, _GRAPH = _REST.cut_bottom(WORST * 32, 4)


class ReplayScene(Scene):
    def __init__(self, app: App, match: Match, seat: int | None = None) -> None:
        """The coach begins with `seat`, or else with the first person."""
        super().__init__(app)
        people = (n for n, entrant in enumerate(match.entrants) if not entrant.control.startswith("cpu"))
        self._match = match
        self._seat = next(people, 0) if seat is None else seat
        self._number, self._page, self._since = 1, 0, app.now
        self._reviews: dict[int, Future[Review]] = {}
        self._coach(self._seat)

    def update(self, now: float) -> None:
        moving = now < self._since + ANIMATION_SECONDS
        if self.animated and not moving:
            self.app.redraw()
        self.animated = moving

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("history.replay", mode=mode_name(self._match.state.mode)))
        if not self._match.rounds:
            canvas.text(text("history.no_rounds"), CONTENT, colour=MUTED, align="centre")
            return
        canvas.panel(_REASONS)
        lines = self._reasons()[self._page * (LINES - 1) :][: LINES - 1 if self._pages > 1 else LINES]
        for line, box in zip(lines, _LINES, strict=False):
            canvas.text(line, box, SMALL + 2, elide=True)
        self._draw_coach(canvas)
        t = (self.app.now - self._since) / ANIMATION_SECONDS
        draw_table(canvas, _TABLE, self._match, self._match.rounds[self._number - 1], t)

    def widgets(self) -> list[Widget]:
        rounds = len(self._match.rounds)
        if not rounds:
            return [self.back_button()]
        place, names = f"{self._number} / {rounds}", dict(enumerate(self._match.names))
        steps = range(1, rounds + 1)
        widgets: list[Widget] = [
            Slider(
                _ROUND,
                text("history.round"),
                self._number,
                steps,
                self._go_to,
                place,
                hint=text("history.step"),
            ),
            Choice(NEXT, "", names, self._seat, self._coach, hint=text("history.whose")),
        ]
        if self._pages > 1:
            pages = {
                page: text("history.page", page=page + 1, pages=self._pages) for page in range(self._pages)
            }
            widgets.append(Choice(_LINES[-1], "", pages, self._page, self._turn_to))
        mistakes = self._review.mistakes if self._review else []
        for mistake, box in zip(mistakes, _MISTAKES.rows(WORST, 2), strict=False):
            words = self._tell(mistake)
            widgets.append(Tile(box, words, partial(self._go_to, mistake.round), partial(_paint_line, words)))
        return [*widgets, self.back_button()]

    def on_scroll(self, steps: int) -> None:
        self._go_to(self._number + steps)

    def on_click(self, point: Point) -> None:
        if _GRAPH.contains(point):
            self._go_to(round_at(_GRAPH, point, len(self._match.rounds)))

    @property
    def _review(self) -> Review | None:
        future = self._reviews[self._seat]
        return future.result() if future.done() and not future.exception() else None

    @property
    def _pages(self) -> int:
        count = len(self._reasons())
        return math.ceil(count / (LINES - 1)) if count > LINES else 1

    def _reasons(self) -> list[str]:
        played, names = self._match.rounds[self._number - 1], self._match.names
        lines = tell_round(played, names) or [text("history.nothing")]
        return [*lines, tell_result(played.after, names)] if played.after.over else lines

    def _go_to(self, number: int) -> None:
        if 1 <= number <= len(self._match.rounds) and number != self._number:
            self._number, self._page, self._since = number, 0, self.app.now

    def _turn_to(self, page: int) -> None:
        self._page = page

    def _coach(self, seat: int) -> None:
        self._seat = seat
        if seat not in self._reviews:
            self._reviews[seat] = in_background(partial(review, self._match, seat))
            self._reviews[seat].add_done_callback(lambda _: self.app.redraw())

    def _draw_coach(self, canvas: Canvas) -> None:
        canvas.panel(_COACH)
        if (found := self._review) is None:
            canvas.text(self._excuse(), _COACH.inset(24), colour=MUTED, align="centre", wrap=True)
            return
        name, chance = self._match.names[self._seat], f"{found.chances[self._number]:.0%}"
        canvas.text(
            text("history.chance", name=name, chance=chance), _CAPTION, colour=GOLD, bold=True, elide=True
        )
        draw_graph(canvas, _GRAPH, found, self._number, SEATS[self._seat])
        if not found.mistakes:
            canvas.text(text("history.flawless"), _MISTAKES, SMALL, MUTED, align="centre")

    def _excuse(self) -> str:
        future = self._reviews[self._seat]
        try:
            if future.done():
                future.result()
        except USER_ERRORS as error:
            return describe(error)
        return text("history.thinking")

    def _tell(self, mistake: Mistake) -> str:
        played, better = (tell_move(move, self._match.names) for move in (mistake.played, mistake.better))
        return text(
            "history.mistake", round=mistake.round, played=played, better=better, cost=f"{mistake.cost:.0%}"
        )


def _paint_line(words: str, canvas: Canvas, box: Box) -> None:
    canvas.text(words, box.inset(12, 0), SMALL, elide=True)
