"""What the screens between the beats share. Their buttons also answer to raised hands."""

from collections.abc import Callable, Sequence
from typing import Protocol

import pygame

from assets.text import text
from game.camera.signals import Signal
from game.narration import listing, tell_status
from game.play.live_match import LiveMatch
from game.play.referee import Verdict
from game.play.series import MatchSeries
from game.play.setup import MOST_AT_THE_KEYS
from game.rules import statuses
from game.ui.art.icons import draw_glyph
from game.ui.art.marks import chips_of, draw_hp, draw_ji, draw_statuses
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import BACK, CONTENT, FOOTER, Box
from game.ui.drawing.theme import BODY, CHALK, GOLD, INK, LARGE, MUTED, PANEL, RAISED, ROW, SEATS, SMALL
from game.ui.match.arena import Arena
from game.ui.match.places import TRAY, share_out
from game.ui.match.tray import draw_tray, lit, tray_of
from game.ui.toolkit.app import App
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, Widget

Action = tuple[str, Callable[[], object]]
"""A button's key under `match.button`, and what it does."""

_ABOVE_THE_KEYS = CONTENT.cut_top(TRAY.y - CONTENT.y - 12)[0]
_LEGEND = Box(BACK.right + 24, FOOTER.y, FOOTER.width - BACK.width - 24, FOOTER.height)
_KEY_OF = {Signal.LEFT: pygame.K_TAB, Signal.RIGHT: pygame.K_RETURN}


class MatchHost(Protocol):
    """The match screen, as the menus on top of it see it."""

    app: App
    series: MatchSeries
    arena: Arena
    at_once: bool

    def go_on(self, verdict: Verdict | None = None) -> None: ...
    def go_away(self, *, for_later: bool = True) -> None: ...


class MatchMenuScene(Scene):
    def __init__(self, match: MatchHost, *, maps_keys: bool = False) -> None:
        """`maps_keys` gives those at the keyboard time to study the map."""
        super().__init__(match.app)
        self.match = match
        self.animated = bool(self.live.at_cameras)
        self._maps_keys = maps_keys and bool(self.live.at_keys) and not self.live.at_cameras
        self.side, self.main = (_ABOVE_THE_KEYS if self._maps_keys else CONTENT).cut_right(400, 28)

    @property
    def live(self) -> LiveMatch:
        return self.match.series.live

    def enter(self) -> None:
        self.live.hands.disarm()

    def update(self, now: float) -> None:
        self.watch_hands(now)

    def watch_hands(self, now: float) -> None:
        if (signal := self.live.hands.pressed(now)) in _KEY_OF:
            self.focus.key(self.widgets(), _KEY_OF[signal], 0)

    def buttons(self, actions: Sequence[Action]) -> list[Widget]:
        """Stacked at the foot of the side column."""
        stack = self.side.cut_bottom(len(actions) * (ROW + 10) - 10)[0].rows(len(actions), 10)
        return [
            Button(box, text(f"match.button.{name}"), action, primary=box is stack[0])
            for box, (name, action) in zip(stack, actions, strict=True)
        ]

    def by_keys_instead(self) -> list[Action]:
        """Offered when a camera has failed and everyone fits at the keyboard."""
        live = self.live
        failed = any(rig.feed.fault for rig in live.cameras.rigs)
        return [("keys", self._move_to_keys)] if failed and len(live.people) <= MOST_AT_THE_KEYS else []

    def _move_to_keys(self) -> None:
        self.match.series.move_to_keys()
        self.match.go_on()

    def draw_legend(self, canvas: Canvas, box: Box = FOOTER) -> None:
        if self._maps_keys:
            draw_tray(canvas, lit(tray_of(self.live, self.live.state)))
        if not self.live.hands:
            return
        for cell, signal in zip(box.columns(2, 28), _KEY_OF, strict=True):
            canvas.bar(cell, self.live.hands.progress(signal, self.app.now), RAISED, PANEL)
            mark, rest = cell.inset(16, 4).cut_left(44)
            _draw_signal(canvas, mark, signal)
            canvas.text(text(f"match.signal.{signal.value}"), rest, BODY, bold=True)

    def draw_legend_beside_back(self, canvas: Canvas) -> None:
        self.draw_legend(canvas, _LEGEND)

    def draw_cameras(self, canvas: Canvas, box: Box) -> None:
        """Each player's name is under them, so that two can tell whether they stand on their own sides."""
        views, names = self.match.arena.views, self.live.match.names
        for view, cell in zip(views, share_out(box, len(views)), strict=True):
            seats = view.rig.seats[::-1]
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
        match = self.live.match
        count = len(match.names)
        height = 50 if count <= 3 else 36
        table, above = self.main.cut_bottom(count * (height + 4) - 4)
        for seat, (row, player) in enumerate(zip(table.rows(count, 4), match.state.players, strict=True)):
            canvas.panel(row)
            mark, rest = row.inset(12, height * 0.14).cut_left(height * 0.72, 8)
            name, rest = rest.cut_left(170, 8)
            hp, rest = rest.cut_left(130, 8)
            ji, rest = rest.cut_left(90, 8)
            draw_glyph(canvas, self.live.setup.seats[seat].kind.value, mark, SEATS[seat])
            canvas.text(match.names[seat], name, BODY, SEATS[seat], bold=True, elide=True)
            draw_hp(canvas, hp, player.hp, match.start.players[seat].hp)
            draw_ji(canvas, ji, player.ji)
            note = listing(tell_status(held, self.live.names) for held in statuses(player))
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
