"""The match is stopped: says why, and goes on when it can."""

from functools import partial
from typing import TYPE_CHECKING

from assets.text import text
from game.messages import describe
from game.narration import tell_moves, tell_round
from game.play.session import Pause, Why
from game.ui.canvas import Canvas
from game.ui.layout import Box
from game.ui.match.correction import TakeBackScene
from game.ui.match.interlude import Action, Interlude
from game.ui.theme import BODY, GOLD, MUTED
from game.ui.widgets import Widget

if TYPE_CHECKING:
    from game.ui.match.scene import MatchScene

STEADY_SECONDS = 1.0
"""For which the trouble must have gone, before play goes on by itself."""


class PauseScene(Interlude):
    def __init__(self, match: "MatchScene") -> None:
        super().__init__(match, maps_keys=True)
        self._pause = self.session.pause or Pause(Why.ASKED)
        self._trouble = self.session.trouble()
        self._troubled_at = self.app.now

    def update(self, now: float) -> None:
        self._trouble = self.session.trouble()
        if self._trouble:
            self._troubled_at = now
        if self._pause.ends_by_itself and now - self._troubled_at >= STEADY_SECONDS:
            self.match.go_on()
        else:
            self.watch_hands(now)

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("match.pause.title"))
        above = self.draw_standings(canvas)
        if self.session.at_cameras:
            self.draw_cameras(canvas, above)
        else:
            self._draw_last_round(canvas, above)
        self.draw_message(canvas, self._message(), urgent=self._trouble is not None)
        self.draw_legend(canvas)

    def widgets(self) -> list[Widget]:
        session, swapped = self.session, self._trouble is not None and self._trouble.why is Why.SWAPPED
        actions: list[Action] = [
            ("not_swapped", self._stay_as_we_are) if swapped else ("go_on", self.match.go_on)
        ]
        actions += self.by_keys_instead()
        if session.only_computers_left:
            actions.append(("skip", self._skip_ahead))
        if session.can_take_back:
            actions.append(("take_back", lambda: self.app.push(TakeBackScene(self.match))))
        if session.can_shift_marks and not self._trouble:
            actions.append(("shift", self._shift_marks))
        if session.match.rounds and session.setup.in_history:
            actions.append(("later", self.match.go_away))
        actions.append(("give_up", partial(self.match.go_away, for_later=False)))
        buttons = self.buttons(actions)
        buttons[0].enabled = swapped or self._trouble is None
        return buttons

    def on_back(self) -> None:
        if self._trouble is None:
            self.match.go_on()

    def _message(self) -> str:
        if self._trouble is None and self._pause.ends_by_itself:
            return text("match.pause.mended")
        pause = self._trouble or self._pause
        if pause.fault:
            return describe(pause.fault)
        name = "" if pause.seat is None else self.session.names[pause.seat]
        return text(f"match.pause.{pause.why.value}", name=name)

    def _stay_as_we_are(self) -> None:
        self.session.accept_seating()
        self.match.go_on()

    def _skip_ahead(self) -> None:
        self.session.skip_ahead()
        self.match.go_on()

    def _shift_marks(self) -> None:
        self.session.shift_marks()
        self.match.go_on()

    def _draw_last_round(self, canvas: Canvas, box: Box) -> None:
        match = self.session.match
        canvas.panel(box)
        if not match.rounds:
            canvas.text(text("match.pause.no_round"), box, colour=MUTED, align="centre")
            return
        played = match.rounds[-1]
        head, rest = box.inset(24, 16).cut_top(60, 6)
        moves = text(
            "narration.round", number=played.after.played, moves=tell_moves(played, self.session.names)
        )
        canvas.text(moves, head, BODY, GOLD, bold=True, wrap=True, valign="top", elide=True)
        canvas.text(
            "\n".join(tell_round(played, self.session.names)), rest, wrap=True, valign="top", elide=True
        )
