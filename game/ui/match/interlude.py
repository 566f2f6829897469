"""What the screens between the beats share. Their buttons also answer to raised hands."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import pygame

from assets.text import text
from game.messages import USER_ERRORS, describe
from game.narration import listing, tell_status
from game.play.session import Session
from game.play.setup import MOST_AT_THE_KEYS
from game.play.signals import Signal, SignalWatch
from game.rules import statuses
from game.ui.art.icons import draw_glyph
from game.ui.art.marks import chips_of, draw_hp, draw_ji, draw_statuses
from game.ui.canvas import Canvas
from game.ui.layout import BACK, CONTENT, FOOTER, Box
from game.ui.match.places import TRAY, share_out
from game.ui.match.tray import draw_tray, lit, tray_of
from game.ui.scene import Scene
from game.ui.theme import BODY, CHALK, GOLD, INK, LARGE, MUTED, PANEL, RAISED, ROW, SEATS, SMALL
from game.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from game.ui.match.scene import MatchScene

Action = tuple[str, Callable[[], object]]
"""A button's key under `match.button`, and what it does."""

_ABOVE_THE_KEYS = CONTENT.cut_top(TRAY.y - CONTENT.y - 12)[0]
_LEGEND = Box(BACK.right + 24, FOOTER.y, FOOTER.width - BACK.width - 24, FOOTER.height)
_KEY_OF = {Signal.LEFT: pygame.K_TAB, Signal.RIGHT: pygame.K_RETURN}


class Interlude(Scene):
    def __init__(self, match: "MatchScene", *, maps_keys: bool = False) -> None:
        """`maps_keys` gives those at the keyboard time to study the map."""
        super().__init__(match.app)
        self.match = match
        self._watches: dict[int, SignalWatch] = {}
        self.animated = bool(self.session.at_cameras)
        self._maps_keys = maps_keys and bool(self.session.at_keys) and not self.session.at_cameras
        self.side, self.main = (_ABOVE_THE_KEYS if self._maps_keys else CONTENT).cut_right(400, 28)

    @property
    def session(self) -> Session:
        return self.match.session

    def enter(self) -> None:
        """Hands that are up already are ignored until they have dropped."""
        watched = () if self.session.setup.video else self.session.at_cameras
        self._watches = {player.seat: SignalWatch() for player in watched}

    def update(self, now: float) -> None:
        self.watch_hands(now)

    def watch_hands(self, now: float) -> None:
        for player in self.session.at_cameras:
            watch = self._watches.get(player.seat)
            if watch and (key := _KEY_OF.get(watch.update(player.track, now) or Signal.BOTH)):
                # Two who raise a hand together mean one press, not two.
                self.enter()
                try:
                    self.focus.key(self.widgets(), key, 0)
                except USER_ERRORS as error:
                    self.app.notify(describe(error))
                return

    def buttons(self, actions: Sequence[Action]) -> list[Widget]:
        """Stacked at the foot of the side column."""
        stack = self.side.cut_bottom(len(actions) * (ROW + 10) - 10)[0].rows(len(actions), 10)
        return [
            Button(box, text(f"match.button.{name}"), action, primary=box is stack[0])
            for box, (name, action) in zip(stack, actions, strict=True)
        ]

    def by_keys_instead(self) -> list[Action]:
        """Offered when a camera has failed and everyone fits at the keyboard."""
        session = self.session
        failed = any(station.feed.fault for station in session.cameras.stations)
        return [("keys", self._move_to_keys)] if failed and len(session.people) <= MOST_AT_THE_KEYS else []

    def _move_to_keys(self) -> None:
        self.match.sitting.move_to_keys()
        self.match.go_on()

    def draw_legend(self, canvas: Canvas, box: Box = FOOTER) -> None:
        if self._maps_keys:
            draw_tray(canvas, lit(tray_of(self.session, self.session.state)))
        if not self._watches:
            return
        for cell, signal in zip(box.columns(2, 28), _KEY_OF, strict=True):
            held = (
                watch.progress(self.app.now) for watch in self._watches.values() if watch.signal is signal
            )
            canvas.bar(cell, max(held, default=0.0), RAISED, PANEL)
            mark, rest = cell.inset(16, 4).cut_left(44)
            _draw_signal(canvas, mark, signal)
            canvas.text(text(f"match.signal.{signal.value}"), rest, BODY, bold=True)

    def draw_legend_beside_back(self, canvas: Canvas) -> None:
        self.draw_legend(canvas, _LEGEND)

    def draw_cameras(self, canvas: Canvas, box: Box) -> None:
        """Each player's name is under them, so that two can tell whether they stand on their own sides."""
        views, names = self.match.arena.views, self.session.match.names
        for view, cell in zip(views, share_out(box, len(views)), strict=True):
            seats = view.station.seats[::-1]
            foot = view.draw(canvas, cell).inset(6).cut_bottom(30)[0]
            for seat, place in zip(seats, foot.columns(len(seats)), strict=True):
                width = min(place.width, canvas.text_width(names[seat], SMALL + 2, bold=True) + 28)
                tag = Box.around(place.centre, width, place.height)
                canvas.panel(tag, SEATS[seat])
                canvas.text(
                    names[seat], tag.inset(8, 0), SMALL + 2, INK, align="centre", bold=True, elide=True
                )

    def draw_standings(self, canvas: Canvas, notes: Sequence[str] = ()) -> Box:
        """A row for each seat at the foot of the main column. Answers with the room above them."""
        match = self.session.match
        count = len(match.names)
        height = 50 if count <= 3 else 36
        table, above = self.main.cut_bottom(count * (height + 4) - 4)
        for seat, (row, player) in enumerate(zip(table.rows(count, 4), match.state.players, strict=True)):
            canvas.panel(row)
            mark, rest = row.inset(12, height * 0.14).cut_left(height * 0.72, 8)
            name, rest = rest.cut_left(170, 8)
            hp, rest = rest.cut_left(130, 8)
            ji, rest = rest.cut_left(90, 8)
            draw_glyph(canvas, self.session.setup.seats[seat].kind.value, mark, SEATS[seat])
            canvas.text(match.names[seat], name, BODY, SEATS[seat], bold=True, elide=True)
            draw_hp(canvas, hp, player.hp, match.start.players[seat].hp)
            draw_ji(canvas, ji, player.ji)
            note = listing(tell_status(held, self.session.names) for held in statuses(player))
            if notes or canvas.text_width(note, SMALL) < rest.width:
                canvas.text(notes[seat] if notes else note, rest, SMALL, MUTED)
            else:
                draw_statuses(canvas, rest, chips_of(player))
        return above

    def draw_message(self, canvas: Canvas, message: str, *, urgent: bool = False) -> None:
        """In the side column, above its buttons."""
        box = self.side.cut_top(self.widgets()[0].box.y - self.side.y - 12)[0]
        canvas.text(message, box, LARGE, GOLD if urgent else CHALK, wrap=True, valign="top", bold=urgent)


def _draw_signal(canvas: Canvas, box: Box, signal: Signal) -> None:
    """A figure with one hand up, as in the mirror."""
    out = -1 if signal is Signal.LEFT else 1
    canvas.circle(box.at(0.5, 0.38), 6, CHALK)
    canvas.lines([box.at(0.5 - 0.26 * out, 0.95), box.at(0.5 - 0.2 * out, 0.62), box.at(0.5, 0.62)], CHALK, 4)
    canvas.line(box.at(0.5, 0.62), box.at(0.5, 1), CHALK, 9)
    canvas.lines([box.at(0.5, 0.62), box.at(0.5 + 0.34 * out, 0.52), box.at(0.5 + 0.38 * out, 0.16)], GOLD, 4)
    canvas.circle(box.at(0.5 + 0.38 * out, 0.12), 4.5, GOLD)
