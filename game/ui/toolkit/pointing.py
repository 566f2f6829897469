"""Hands as the mouse of every screen: point, hold to press, and both hands up to go back."""

from collections.abc import Callable, Sequence
from math import dist
from typing import TYPE_CHECKING

from assets.text import text
from game.camera.hand_input import HandInput
from game.camera.pool import CameraPool
from game.camera.signals import Signal
from game.storage.settings import Settings
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import FOOTER, STAGE, Box, Point
from game.ui.drawing.theme import CHALK, GOLD, GREEN, HEADING, INK, MUTED, RED, SEATS, SMALL
from game.ui.toolkit.focus import Focus
from game.ui.toolkit.widgets import Widget

if TYPE_CHECKING:
    from game.camera.rig import CameraRig

DWELL_SECONDS = 0.9
# In the stage's units.
STEADY = 64
"""A hold begins again once the pointer has drifted this far."""
SET_OFF = 36
"""A hand must move this far on a new screen, so that one that merely stays up presses nothing."""
REACH = 16
"""By which a pointer may miss a widget."""
RADIUS = 26
_LEGEND = Box(FOOTER.x, FOOTER.bottom + 3, FOOTER.width, STAGE.bottom - FOOTER.bottom - 4)
_BACK = Box.around(STAGE.centre, 360, 110)


class Dwell:
    """One player's pointer on the screen, and how long it has rested on a widget."""

    def __init__(self) -> None:
        self.point: Point | None = None
        self.share = 0.0
        self.step = 0
        """-1 or 1 over a widget that is stepped through values."""
        self._target: Box | None = None
        self._anchor: Point | None = None
        self._set_off = False
        self._since, self._needed_s = 0.0, DWELL_SECONDS

    def rest(self) -> None:
        """Nothing is pressed until the hand has moved."""
        self._anchor, self._set_off, self._target, self.share, self.step = None, False, None, 0.0, 0

    def follow(self, point: Point | None, widgets: Sequence[Widget], now: float) -> Widget | None:
        """Returns the widget that is being held. `share` reaches 1 when it is to be pressed."""
        self.point = point
        if point is None:
            self.rest()
            return None
        self._anchor = self._anchor or point
        moved = dist(point, self._anchor)
        self._set_off |= moved > SET_OFF
        if not self._set_off:
            return None
        widget = self._under(widgets, point)
        target, step = (widget.box, widget.step_at(point)) if widget else (None, 0)
        # A pointer that glides in from a large widget's edge has not drifted.
        homing = target and dist(point, target.centre) < min(STEADY, dist(self._anchor, target.centre))
        if (target, step) != (self._target, self.step) or (moved > STEADY and not homing):
            self._target, self.step, self._anchor = target, step, point
            self._since, self._needed_s = now, DWELL_SECONDS
        elif moved > STEADY:
            self._anchor = point
        self.share = min(1.0, (now - self._since) / self._needed_s) if widget else 0.0
        return widget

    def pressed(self, widget: Widget, now: float) -> None:
        if widget.adjustable:
            self._since, self._needed_s, self.share = now, widget.repeat_s, 0.0
        else:
            self.rest()

    def _under(self, widgets: Sequence[Widget], point: Point) -> Widget | None:
        """The widget that is held keeps a pointer that trembles over its edge."""
        near = [widget for widget in widgets if widget.box.inset(-REACH).contains(point)]
        return min(near, key=lambda w: (w.box != self._target, not w.box.contains(point)), default=None)


class Pointing:
    def __init__(self, cameras: CameraPool) -> None:
        self.hands = HandInput()
        self.presser: int | None = None
        """The seat whose hand is pressing a widget, while that widget's action runs."""
        self.menu_rig: CameraRig | None = None
        self.dwells: dict[int, Dwell] = {}
        self._cameras = cameras
        self._rigs: tuple[CameraRig, ...] = ()

    def open_menu_camera(self, settings: Settings) -> None:
        """Does nothing without the player's consent or the models. Raises if there is no camera."""
        if settings.hands_free and self.menu_rig is None:
            from game.camera.rig import chosen_camera
            from models.tracking import cached_tracking_models

            if models := cached_tracking_models():
                self.menu_rig = self._cameras.open(chosen_camera(settings, self._cameras.clock), models)

    def share_menu_camera(self, seats: tuple[int, ...]) -> "CameraRig":
        """Returns a rig through which each of these seats points at the menus' open camera."""
        from game.camera.rig import chosen_camera

        return self._cameras.open(
            chosen_camera(self._cameras.clock.settings, self._cameras.clock), None, seats
        )

    def close_menu_camera(self) -> None:
        if self.menu_rig:
            self.menu_rig.close()
        self.menu_rig = None

    def meet_new_screen(self) -> None:
        self.hands.disarm()
        for dwell in self.dwells.values():
            dwell.rest()

    def update(self, now: float, focus: Focus, widgets: Callable[[], Sequence[Widget]]) -> bool:
        """Presses what has been held. True if someone has held both hands up instead."""
        if (rigs := self._cameras.in_use) != self._rigs:
            self._rigs, self.hands = rigs, HandInput(rigs)
            self.dwells = {seat: Dwell() for seat in self.hands.detectors}
        if not self.hands:
            return False
        if self.hands.pressed(now) is Signal.BOTH:
            return True
        shown = widgets()
        spots = self.hands.point(now, wanted=bool(shown))
        for seat, dwell in self.dwells.items():
            spot, own = spots[seat], [widget for widget in shown if widget.answers_to(seat)]
            if widget := dwell.follow(spot and STAGE.at(*spot), own, now):
                focus.take(shown, widget)
                if dwell.share >= 1:
                    self._press(seat, widget, focus, now)
                    break
        return False

    def draw(self, canvas: Canvas, now: float) -> None:
        if not self.hands:
            return
        canvas.raise_layer()
        self._draw_legend(canvas)
        for seat, dwell in self.dwells.items():
            _draw_pointer(canvas, dwell, seat if len(self.dwells) > 1 else None)
        if (held := self.hands.progress(Signal.BOTH, now)) > 0.25:
            canvas.raise_layer()
            canvas.panel(_BACK, INK, edge=GOLD)
            bar, words = _BACK.inset(20, 14).cut_bottom(14, 6)
            canvas.text(text("ui.back"), words, HEADING, align="centre", bold=True)
            canvas.bar(bar, held, GOLD)

    def _press(self, seat: int, widget: Widget, focus: Focus, now: float) -> None:
        dwell = self.dwells[seat]
        step, self.presser = dwell.step, seat
        dwell.pressed(widget, now)
        try:
            focus.press(widget, step)
        finally:
            self.presser = None

    def _draw_legend(self, canvas: Canvas) -> None:
        """Its light also tells everyone that the camera is on."""
        pointing = any(dwell.point for dwell in self.dwells.values())
        seen = any(rig.sees(place) for rig in self._rigs for place in range(len(rig.seats)))
        state = "hold" if pointing else "raise" if seen else "nobody"
        words = canvas.text(text(f"hands.legend.{state}"), _LEGEND, SMALL - 1, MUTED, align="centre")
        canvas.circle((words.x - 14, _LEGEND.centre[1]), 5, GREEN if seen else RED)


def _draw_pointer(canvas: Canvas, dwell: Dwell, seat: int | None) -> None:
    if dwell.point is None:
        return
    (x, y), colour = dwell.point, CHALK if seat is None else SEATS[seat]
    canvas.circle(dwell.point, RADIUS + 6, INK, 12)
    canvas.circle(dwell.point, RADIUS + 2, colour, 4)
    canvas.arc(dwell.point, RADIUS, dwell.share, GREEN, 9)
    canvas.circle(dwell.point, 15 if dwell.step else 8, INK)
    if step := dwell.step:
        canvas.polygon([(x + 10 * step, y), (x - 6 * step, y - 9), (x - 6 * step, y + 9)], colour)
    else:
        canvas.circle(dwell.point, 5, colour)
