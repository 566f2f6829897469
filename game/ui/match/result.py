"""Who won, and what next."""

from assets.text import text
from game.narration import listing, mode_name
from game.play.seats import HumanSeat, Seat
from game.ui.drawing.canvas import Canvas
from game.ui.match.menu_scene import MatchHost
from game.ui.match.result_menu import ResultMenu
from game.ui.stage.finale import draw_finale, is_cheerful

LAST_LOOK_S = 4.0
"""At a video's result, before the command ends."""


class ResultScene(ResultMenu):
    def __init__(self, match: MatchHost) -> None:
        super().__init__(match)
        self.animated = True
        cheerful = is_cheerful(self.live.match, self.live.people_here)
        self.music = "won" if cheerful else "lost"
        self.app.sound.play("win" if cheerful else "draw" if self.live.state.winner is None else "lose")

    def update(self, now: float) -> None:
        super().update(now)
        age = now - self.since
        if not self.live.pacing.interactive and self.match.at_once and age > LAST_LOOK_S:
            self.match.go_away()

    def draw(self, canvas: Canvas) -> None:
        live = self.live
        notes = [self._note(player) for player in live.seats]
        series, lineup = self.match.series, self.match.arena.stage.lineup
        crowned = bool(series.context and series.context.is_final) and series.score.winner is not None
        draw_finale(
            canvas, live.match, lineup, live.people_here, notes, self.app.now - self.since, crowned=crowned
        )
        canvas.heading(
            text(
                "match.result.title",
                mode=mode_name(live.setup.mode, live.state.rules),
                round=live.state.played,
            )
        )
        self.draw_series(canvas)
        if live.at_cameras and live.pacing.interactive:
            self.draw_cameras(canvas, self.side.cut_top(250)[0])

    def _note(self, player: Seat) -> str:
        wins, parts = self.match.series.wins, []
        if wins.total() > 1:
            parts.append(text("match.result.wins", wins=wins[player.seat], matches=wins.total()))
        if isinstance(player, HumanSeat) and player.combo.best:
            parts.append(text("match.result.combo", best=player.combo.best))
        return listing(parts)
