"""Who won, and what next."""

import math
from random import Random

from assets.text import text
from game.narration import listing, mode_name, tell_result
from game.play.seats import CameraSeat, Seat
from game.ui.art.icons import draw_sprite
from game.ui.art.strokes import ease, polar, span
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import CHALK, LINE, SEATS, TITLE
from game.ui.match.menu_scene import MatchHost
from game.ui.match.plates import draw_rays
from game.ui.match.result_menu import ResultMenu

# In seconds.
CONFETTI = 5.0
LAST_LOOK = 4.0
"""At a video's result, before the command ends."""

SCRAPS = 46


class ResultScene(ResultMenu):
    def __init__(self, match: MatchHost) -> None:
        super().__init__(match)
        self.animated = True
        winner, people = self.live.state.winner, self.live.people
        self._cheerful = winner is not None and (winner in people or not people)
        self.app.sound.play("win" if self._cheerful else "draw" if winner is None else "lose")

    def update(self, now: float) -> None:
        super().update(now)
        age = now - self.since
        self.animated = age < CONFETTI or bool(self.live.at_cameras and self.live.pacing.interactive)
        if not self.live.pacing.interactive and self.match.at_once and age > LAST_LOOK:
            self.match.go_away()

    def draw(self, canvas: Canvas) -> None:
        live = self.live
        canvas.heading(text("match.result.title", mode=mode_name(live.setup.mode), round=live.state.played))
        self.draw_series(canvas)
        self._draw_winner(
            canvas, self.draw_standings(canvas, [self._note(player) for player in live.players])
        )
        if live.at_cameras and live.pacing.interactive:
            self.draw_cameras(canvas, self.side.cut_top(250)[0])

    def _note(self, player: Seat) -> str:
        wins, parts = self.match.series.wins, []
        if wins.total() > 1:
            parts.append(text("match.result.wins", wins=wins[player.seat], matches=wins.total()))
        if isinstance(player, CameraSeat) and player.combo.best:
            parts.append(text("match.result.combo", best=player.combo.best))
        return listing(parts)

    def _draw_winner(self, canvas: Canvas, box: Box) -> None:
        state, age = self.live.state, self.app.now - self.since
        colour = LINE if state.winner is None else SEATS[state.winner]
        self.match.arena.stills.draw(canvas, box, colour, lambda: draw_rays(canvas, box, colour))
        if self._cheerful:
            with canvas.clipped(box):
                _draw_confetti(canvas, box, age)
        words, picture = box.inset(20, 10).cut_bottom(76, 0)
        icon = "trophy" if state.winner is not None else "duel" if state.over else "camera"
        draw_sprite(canvas, icon, picture.at(0.5, 0.56), picture.height * 0.75 * ease(span(age, 0, 0.4)))
        wording = tell_result(state, self.live.names) if state.over else text("match.result.video_ended")
        canvas.text(wording.rstrip(".。"), words, TITLE, align="centre", bold=True, shadow=True, wrap=True)


def _draw_confetti(canvas: Canvas, box: Box, age: float) -> None:
    chance = Random(0)
    for scrap in range(SCRAPS):
        across, delay, speed = chance.random(), chance.uniform(0, 2), chance.uniform(0.4, 0.7)
        fallen = (age - delay) * speed - 0.05
        if -0.05 < fallen < 1.05:
            centre = box.at(across + 0.03 * math.sin(age * 3 + scrap), fallen)
            turn = age * 5 * speed + scrap
            corners = [polar(centre, 9, turn + angle) for angle in (0, 0.9, math.pi, math.pi + 0.9)]
            canvas.polygon(corners, (*SEATS, CHALK)[scrap % (len(SEATS) + 1)])
