"""The match is stopped: says why, and goes on when it can."""

from collections.abc import Callable
from functools import partial

from assets.text import text
from game.narration import tell_moves, tell_round
from game.play.pauses import Pause, PauseReason
from game.play.take_back import may_take_back
from game.rules import Match
from game.storage.series_score import worth_resuming
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import BODY, GOLD, MUTED
from game.ui.match.correction import CorrectableMenu
from game.ui.match.menu_scene import Action, MatchHost
from game.ui.toolkit.dialogs import Dialog, DialogOption, confirm
from game.ui.toolkit.widgets import Widget

SHORT_NAME = 9
STEADY_SECONDS = 1.0
"""For which the trouble must have gone, before play goes on by itself."""


class PauseScene(CorrectableMenu):
    def __init__(self, match: MatchHost) -> None:
        super().__init__(match, maps_keys=True)
        self._pause = self.live.pause or Pause(PauseReason.ASKED)
        self._trouble = self.live.trouble()
        self._troubled_at = self.app.now
        self._slower_bpm = self.live.slower_bpm if self._pause.reason is PauseReason.BUSY else None

    def update(self, now: float) -> None:
        self._trouble = self.live.trouble()
        if self._trouble:
            self._troubled_at = now
        if self._pause.ends_by_itself and now - self._troubled_at >= STEADY_SECONDS:
            self.match.go_on()

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("match.pause.title"))
        self.draw_series(canvas)
        above = self.draw_standings(canvas)
        if self.live.at_cameras:
            self.draw_cameras(canvas, above)
        else:
            self._draw_last_round(canvas, above)
        self.draw_message(canvas, self._message(), urgent=self._trouble is not None)
        self.draw_key_map(canvas)

    def widgets(self) -> list[Widget]:
        live, swapped = self.live, self._trouble is not None and self._trouble.reason is PauseReason.SWAPPED
        actions: list[Action] = [
            ("not_swapped", self._stay_as_we_are) if swapped else ("go_on", self.match.go_on)
        ]
        if bpm := self._slower_bpm:
            actions.insert(0, ("slower", partial(self._slow_down, bpm)))
        actions += self.by_keys_instead()
        if live.only_computers_left:
            actions.append(("skip", self._skip_ahead))
        if may_take_back(self.match.series.live):
            actions.append(self.take_back_action)
        if live.can_shift_marks and not self._trouble:
            actions.append(("shift", self._shift_marks))
        context = self.match.series.context
        if context and context.forfeit:
            actions.append(("give_up", partial(self._offer_forfeit, context.forfeit)))
        elif worth_resuming(live.match) and live.setup.in_history:
            actions += [("later", self.match.go_away), ("give_up", self._ask_to_give_up)]
        else:
            actions.append(("give_up", partial(self.match.go_away, for_later=False)))
        buttons = self.buttons(actions)
        for button in buttons[: 2 if self._slower_bpm else 1]:
            button.enabled = swapped or self._trouble is None
        return buttons

    def on_back(self) -> None:
        if self._trouble is None:
            self.match.go_on()

    def _message(self) -> str:
        if self._trouble is None and self._pause.ends_by_itself:
            return text("match.pause.mended")
        pause = self._trouble or self._pause
        if pause.fault:
            return str(pause.fault)
        if pause.reason is PauseReason.BUSY and self._slower_bpm:
            return text("match.pause.too_fast", bpm=self._slower_bpm)
        name = "" if pause.seat is None else self.live.names[pause.seat]
        return text(f"match.pause.{pause.reason.value}", name=name)

    def _ask_to_give_up(self) -> None:
        label, leave = text("match.button.give_up"), partial(self.match.go_away, for_later=False)
        confirm(self.app, label, text("club.leave.match"), leave, label=label)

    def _offer_forfeit(self, enter: Callable[[Match, str, int], object]) -> None:
        """A bout is kept or lost, and never wiped."""

        def forfeit(seat: int) -> None:
            enter(self.live.match, self.match.series.live.saver.file_name, seat)
            self.match.go_away()

        names = [name if len(name) <= SHORT_NAME else f"{name[:SHORT_NAME]}…" for name in self.live.names]
        answers: list[DialogOption] = [
            *(
                (text("club.leave.forfeits", name=names[seat]), partial(forfeit, seat))
                for seat in self.live.screen_order
            ),
            (text("match.button.later"), self.match.go_away),
            (text("ui.cancel"), None),
        ]
        dialog = Dialog(self.app, text("match.button.give_up"), text("club.leave.bout"), answers)
        dialog.focus.go_to(answers[-1][0])
        self.app.push(dialog)

    def _slow_down(self, bpm: int) -> None:
        self.live.slow_down(bpm)
        self.match.go_on()

    def _stay_as_we_are(self) -> None:
        self.live.accept_seating()
        self.match.go_on()

    def _skip_ahead(self) -> None:
        self.live.skip_ahead()
        self.match.go_on()

    def _shift_marks(self) -> None:
        self.live.shift_marks()
        self.match.go_on()

    def _draw_last_round(self, canvas: Canvas, box: Box) -> None:
        match = self.live.match
        canvas.panel(box)
        if not match.rounds:
            canvas.text(text("match.pause.no_round"), box, colour=MUTED, align="centre")
            return
        played = match.rounds[-1]
        head, rest = box.inset(24, 16).cut_top(60, 6)
        moves = text("narration.round", number=played.after.played, moves=tell_moves(played, self.live.names))
        canvas.text(moves, head, BODY, GOLD, bold=True, wrap=True, valign="top", elide=True)
        canvas.text("\n".join(tell_round(played, self.live.names)), rest, wrap=True, valign="top", elide=True)
