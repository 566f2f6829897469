"""A chapter's fight: the match screen, with the rivals' signals and the last fight's phases over it."""

import math
from collections.abc import Callable
from functools import partial

from assets.text import text
from game.journey.chapters import Chapter, scene_of
from game.journey.habits import Habit
from game.play.series import MatchSeries
from game.ui.art.icons import draw_icon
from game.ui.art.lettering import draw_slab, shout
from game.ui.art.strokes import ease, span
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import CHALK, GOLD, GREEN, HEADING, INK, LARGE, RED
from game.ui.match.scene import MatchScene
from game.ui.stage.places import FAR_TEXT
from game.ui.toolkit.app import App
from game.ui.toolkit.scene import Scene

POP_S, PHASE_S = 0.18, 3.0
BUBBLE = (290, 122)
"""Between two players. In a crowd, a signal takes the place of the rival's last move."""
_ICON = 58
_PHASE = Box.around((640, 468), 720, 116)


class FightScene(MatchScene):
    def __init__(
        self,
        app: App,
        series: MatchSeries,
        *,
        at_once: bool,
        chapter: Chapter,
        outcome: Callable[["FightScene"], Scene],
    ) -> None:
        super().__init__(app, series, at_once=at_once, featured=chapter.answers or chapter.teaches)
        self._chapter, self._outcome = chapter, outcome
        self._scene, self._phase_began = (
            scene_of(chapter.place, self.live.match.start, self.live.state),
            -math.inf,
        )

    @property
    def signals(self) -> dict[int, Habit]:
        """Those on show, from when the last round's skills have landed."""
        live, show = self.live, self.arena.show
        if not live.started or live.finished or live.duel or (show and show.state_at(self.app.now)):
            return {}
        return self._chapter.signals(live.match)

    def update(self, now: float) -> None:
        live, show = self.live, self.arena.show
        if live.only_computers_left and not live.finished and show and now > show.end:
            live.skip_ahead()
        super().update(now)
        scene = scene_of(self._chapter.place, live.match.start, live.state)
        if scene != self._scene:
            self._scene = scene
            if scene != self._chapter.place and not live.finished:
                self._phase_began = self.arena.show.end if self.arena.show else now

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.raise_layer()
        now, show, stage = self.app.now, self.arena.show, self.arena.stage
        if 0 < now - self._phase_began < PHASE_S:
            stage.sheets.draw(canvas, _PHASE.inset(-4), self._scene, self._draw_phase)
        # It hops as it appears, so that the same signal twice running is seen to be new.
        hop = 26 * (1 - ease(span(now - show.landed, 0, POP_S))) if show else 0
        for seat, habit in self.signals.items():
            place = stage.places.seats[seat]
            if stage.places.versus:
                box = Box.around((place.lane.x + 6, 226), *BUBBLE)
            else:
                box = place.move.inset(0, 3)
            paint = partial(draw_signal, box=box.moved(0, -hop), habit=habit, beside=stage.places.versus)
            if hop:
                paint(canvas)
            else:
                stage.sheets.draw(canvas, box.inset(-36), habit.signal, paint)

    def result(self) -> Scene:
        """A draw is played again, as in any series."""
        return super().result() if self.series.score.goes_on else self._outcome(self)

    def _draw_phase(self, canvas: Canvas) -> None:
        draw_slab(canvas, _PHASE, INK, GOLD)
        title, words = _PHASE.inset(24, 8).cut_top(54, 0)
        shout(canvas, text(f"journey_story.{self._scene}.title"), title, HEADING + 8, GOLD)
        canvas.text(
            text(f"journey_story.{self._scene}.words"), words, LARGE, CHALK, align="centre", bold=True
        )


def draw_signal(canvas: Canvas, box: Box, habit: Habit, *, beside: bool = True) -> None:
    """Red and spiked means defend; green and smooth means strike. One `beside` its rival has a tail."""
    colour = RED if habit.dangerous else GREEN
    if habit.dangerous:
        spike = box.height / 7
        for cell in box.inset(14, 0).columns(7, 0):
            for edge, out in ((box.y + 2, -spike), (box.bottom - 2, spike)):
                canvas.polygon([(cell.x, edge), (cell.right, edge), (cell.centre[0], edge + out)], colour)
    if beside:
        x, y = box.at(1, 0.5)
        canvas.polygon([(x - 14, y - 18), (x - 14, y + 18), (x + 28, y)], colour)
    draw_slab(canvas, box, INK, colour, 6)
    width = (_ICON + 6) * len(habit.skills)
    inner = box.inset(18, 6)
    icons, words = inner.cut_top(_ICON, 0) if beside else inner.cut_left(width, 4)
    row = Box.around(icons.centre, width, _ICON)
    for skill, cell in zip(habit.skills, row.columns(len(habit.skills), 0), strict=True):
        draw_icon(canvas, skill, cell.fit(1).inset(2))
    canvas.text(
        text(f"journey_story.signal.{habit.signal}"),
        words,
        FAR_TEXT,
        colour,
        align="centre",
        bold=True,
        wrap=True,
    )
