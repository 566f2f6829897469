"""Steps through a match."""

from dataclasses import replace
from functools import partial

import pygame

from assets.text import text
from game.narration import mode_name
from game.narration.verdicts import short_names
from game.rules import Match, Round
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, HEADER, NEXT, Box, Point
from game.ui.drawing.theme import GOLD, MUTED, SEATS, SMALL
from game.ui.replay.coaching import Coaching
from game.ui.replay.graph import WORST, draw_graph, draw_mistake_mark, round_at
from game.ui.replay.reasons import Reason, draw_reason, reasons_of
from game.ui.replay.table import draw_table
from game.ui.toolkit.app import App
from game.ui.toolkit.pages import Pages
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Choice, Slider, Tile, Widget, worded

ANIMATION_SECONDS = 0.7
LINES = 7

_ROUND = HEADER.cut_right(640)[0].inset(0, 6)
_TABLE, _LOWER = CONTENT.cut_top(220)
_REASONS, _COACH = _LOWER.columns(2)
_ADVICE, _EVENTS = _REASONS.inset(16, 10).cut_bottom(28, 2)
_LINES = _EVENTS.rows(LINES, 0)
_CAPTION, _REST = _COACH.inset(16, 10).cut_top(26, 4)
_MISTAKES, _GRAPH = _REST.cut_bottom(WORST * 30, 4)


class ReplayScene(Scene):
    def __init__(self, app: App, match: Match, seat: int | None = None, number: int = 1) -> None:
        """The coach begins with `seat`, or else with the first person, at the round of this `number`."""
        super().__init__(app)
        people = (n for n, entrant in enumerate(match.entrants) if not entrant.control.startswith("cpu"))
        self._match = _with_short_names(match)
        self._number, self._pages, self._since = number, Pages(), app.now
        self._coachings: dict[int, Coaching] = {}
        self._coach(next(people, 0) if seat is None else seat)

    def update(self, now: float) -> None:
        moving = now < self._since + ANIMATION_SECONDS
        if self.animated and not moving:
            self.app.redraw()
        self.animated = moving

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(
            text("history.replay", mode=mode_name(self._match.state.mode, self._match.state.rules))
        )
        if not self._match.rounds:
            canvas.text(text("history.no_rounds"), CONTENT, colour=MUTED, align="centre")
            return
        canvas.panel(_REASONS)
        for box, reason in self._reasons():
            draw_reason(canvas, box, reason)
        canvas.text(self._coaching.advice(self._number), _ADVICE, SMALL, GOLD, elide=True)
        self._draw_coach(canvas)
        t = (self.app.now - self._since) / ANIMATION_SECONDS
        draw_table(canvas, _TABLE, self._match, self._round, t)

    def widgets(self) -> list[Widget]:
        rounds = len(self._match.rounds)
        if not rounds:
            return [self.back_button()]
        stepper = Slider(
            _ROUND,
            value=self._number,
            values=range(1, rounds + 1),
            change=self._go_to,
            wording=f"{self._number} / {rounds}",
            **worded("history.round"),
        )
        names = dict(enumerate(self._match.names))
        whose = Choice(NEXT, "", names, self._coaching.seat, self._coach, hint=text("history.whose"))
        self._reasons()  # Counts the pages.
        # Those that come and go stand last, so that they never move the focus.
        return [stepper, whose, self.back_button(), *self._mistakes(), *self._pages.pager(_LINES[-1])]

    def on_key(self, key: int) -> bool:
        """Left and Right step through the rounds, unless the focus has its own use for them."""
        rounds = {pygame.K_HOME: 1, pygame.K_END: len(self._match.rounds)}
        if not isinstance(self.focus.current(self.widgets()), Choice):
            rounds |= {pygame.K_LEFT: self._number - 1, pygame.K_RIGHT: self._number + 1}
        self._go_to(rounds.get(key, self._number))
        return key in rounds

    def on_scroll(self, steps: int) -> None:
        self._go_to(self._number + steps)

    def on_click(self, point: Point) -> None:
        if _GRAPH.contains(point):
            self._go_to(round_at(_GRAPH, point, len(self._match.rounds)))

    @property
    def _round(self) -> Round:
        return self._match.rounds[self._number - 1]

    def _reasons(self) -> list[tuple[Box, Reason]]:
        """Returns those of the open page. If there are several pages, the last line is left for the pager."""
        reasons = reasons_of(self._round, self._match.names)
        return self._pages.place(reasons, _LINES if len(reasons) <= LINES else _LINES[:-1])

    def _mistakes(self) -> list[Widget]:
        review, tiles = self._coaching.review, list[Widget]()
        for mistake, box in zip(review.mistakes if review else (), _MISTAKES.rows(WORST, 2), strict=False):
            words, go = self._coaching.tell(mistake), partial(self._go_to, mistake.round)
            tiles.append(Tile(box, words, go, partial(_paint_mistake, words), mistake.round == self._number))
        return tiles

    def _go_to(self, number: int) -> None:
        if 1 <= number <= len(self._match.rounds) and number != self._number:
            self._number, self._pages, self._since = number, Pages(), self.app.now
            if (skill := self._round.moves[self._coaching.seat].skill) in self._match.start.rules.skills:
                self.app.sound.play(self._match.start.rules.look(skill))

    def _coach(self, seat: int) -> None:
        if seat not in self._coachings:
            self._coachings[seat] = Coaching(self, self._match, seat)
        self._coaching = self._coachings[seat]

    def _draw_coach(self, canvas: Canvas) -> None:
        canvas.panel(_COACH)
        seat, review = self._coaching.seat, self._coaching.review
        if review is None:
            canvas.text(self._coaching.excuse, _COACH.inset(24), colour=MUTED, align="centre", wrap=True)
            return
        chance = f"{review.chances[self._number]:.0%}"
        caption = text("history.chance", name=self._match.names[seat], chance=chance)
        canvas.text(caption, _CAPTION, colour=GOLD, bold=True, elide=True)
        draw_graph(canvas, _GRAPH, review, self._number, SEATS[seat])
        if not review.mistakes:
            canvas.text(text("history.flawless"), _MISTAKES, SMALL, MUTED, align="centre")


def _with_short_names(match: Match) -> Match:
    pairs = zip(match.entrants, short_names(match), strict=True)
    entrants = tuple(entrant._replace(name=name) for entrant, name in pairs)
    return replace(match, entrants=entrants)


def _paint_mistake(words: str, canvas: Canvas, box: Box) -> None:
    mark, rest = box.inset(10, 0).cut_left(20, 8)
    draw_mistake_mark(canvas, mark.centre)
    canvas.text(words, rest, SMALL, elide=True)
