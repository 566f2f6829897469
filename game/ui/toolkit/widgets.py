"""Controls for mouse, keys and hands. A scene builds them afresh from its state, so they keep none."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any, ClassVar, Generic, TypeVar

from assets.text import text
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box, Point
from game.ui.drawing.theme import (
    BODY,
    CHALK,
    FADED,
    GOLD,
    GREEN,
    INK,
    LINE,
    MUTED,
    PANEL,
    RAISED,
    RED,
    Colour,
    mix,
)

Value = TypeVar("Value")
PADDING = 18


def worded(key: str, **values: object) -> dict[str, Any]:
    """A widget's label and hint, from the translations under this key."""
    return {"label": text(f"{key}.label", **values), "hint": text(f"{key}.hint", **values)}


@dataclass
class Widget:
    box: Box
    label: str
    _: KW_ONLY
    key: str = ""
    """A name by which `Focus.go_to` finds it, and by which it keeps the focus when the list changes."""
    enabled: bool = True
    hint: str = ""
    """A line of explanation, shown in the footer while this has the focus."""
    hands_of: Collection[int] | None = None
    """The seats that may press it by pointing. None is everyone."""

    repeat_s: ClassVar[float] = 0.9
    """How soon a hand that stays on an adjustable widget steps it again."""
    adjustable: ClassVar[bool] = False
    """Whether Left and Right change it, instead of moving the focus."""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        raise NotImplementedError

    def press(self) -> None:
        """Enter or Space."""

    def click(self, point: Point) -> None:
        self.press()

    def drag(self, point: Point) -> None:
        """The mouse moved with its button held."""

    def adjust(self, step: int) -> None:
        """Left is -1 and Right is 1."""

    def answers_to(self, seat: int) -> bool:
        return self.enabled and (self.hands_of is None or seat in self.hands_of)

    def step_at(self, point: Point) -> int:
        """How a hand held here adjusts it: a hand is too unsteady for a slider's knob or a small arrow."""
        if not self.adjustable:
            return 0
        return -1 if point[0] < self._control(0.54).centre[0] else 1

    @property
    def _ink(self) -> Colour:
        return CHALK if self.enabled else FADED

    def _draw_row(self, canvas: Canvas, focused: bool, control: Box) -> None:
        canvas.panel(self.box, RAISED if focused else PANEL, edge=GOLD if focused else None)
        if self.label:
            left = self.box.x + PADDING
            space = Box(left, self.box.y, control.x - left - 6, self.box.height)
            canvas.text(self.label, space, colour=self._ink, bold=focused)

    def _control(self, share: float) -> Box:
        """Where the value goes: to the right of the label, or everywhere if there is none."""
        inner = self.box.inset(8, 0)
        return inner.cut_right(inner.width * share)[0] if self.label else inner


@dataclass
class Button(Widget):
    action: Callable[[], object]
    primary: bool = False
    size: float = BODY

    def press(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        resting = mix(RED, INK, 0.25) if self.primary else RAISED
        if focused:
            canvas.panel(self.box.moved(4, 4), RED)
        canvas.panel(self.box, GOLD if focused else resting if self.enabled else PANEL)
        colour = INK if focused else self._ink
        canvas.text(self.label, self.box.inset(12, 2), self.size, colour, align="centre", bold=True)


@dataclass
class Tile(Widget):
    """A button whose face its scene paints: a list's row, a cell of a grid. The label is not drawn."""

    action: Callable[[], object]
    paint: Callable[[Canvas, Box], object]
    selected: bool = False

    def press(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        edge = GOLD if focused else CHALK if self.selected else None
        canvas.panel(self.box, RAISED if focused or self.selected else PANEL, edge=edge)
        self.paint(canvas, self.box)


@dataclass
class Choice(Widget, Generic[Value]):
    options: Mapping[Value, str]
    """Each value with its wording."""
    value: Value
    change: Callable[[Value], object]

    adjustable = True

    def adjust(self, step: int) -> None:
        values = list(self.options)
        if values:
            place = values.index(self.value) + step if self.value in values else 0
            self.change(values[place % len(values)])

    def press(self) -> None:
        self.adjust(1)

    def click(self, point: Point) -> None:
        control = self._control(0.54)
        self.adjust(-1 if control.x - 8 <= point[0] < control.x + control.width / 3 else 1)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        control = self._control(0.54)
        self._draw_row(canvas, focused, control)
        wording = self.options.get(self.value, str(self.value))
        canvas.text(wording, control.inset(24, 0), colour=self._ink, align="centre", elide=True)
        colour = GOLD if focused else MUTED if self.enabled else LINE
        y = control.centre[1]
        for tip, base in ((control.x + 7, control.x + 16), (control.right - 7, control.right - 16)):
            canvas.polygon([(tip, y), (base, y - 7), (base, y + 7)], colour)


@dataclass
class Toggle(Widget):
    value: bool
    change: Callable[[bool], object]

    def press(self) -> None:
        self.change(not self.value)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        switch = Box.around((self.box.right - 46, self.box.centre[1]), 60, 28)
        self._draw_row(canvas, focused, switch)
        canvas.panel(switch, GREEN if self.value and self.enabled else INK)
        canvas.panel(Box.around(switch.at(0.75 if self.value else 0.25, 0.5), 24, 22), self._ink)
        if self.value:
            canvas.lines([switch.at(0.14, 0.5), switch.at(0.24, 0.7), switch.at(0.42, 0.3)], INK, 3)


@dataclass
class Slider(Widget):
    value: int
    values: range
    change: Callable[[int], object]
    wording: str = ""
    """The value as it is shown, with its unit."""

    adjustable = True
    repeat_s = 0.3

    @property
    def _track(self) -> Box:
        return self._control(0.54).cut_right(96)[1].inset(8, self.box.height / 2 - 4)

    def adjust(self, step: int) -> None:
        self._set(self.value + step * self.values.step)

    def click(self, point: Point) -> None:
        if point[0] >= self._track.x - 12:
            self.drag(point)

    def drag(self, point: Point) -> None:
        share = (point[0] - self._track.x) / self._track.width
        self._set(self.values[0] + round(share * (len(self.values) - 1)) * self.values.step)

    def _set(self, value: int) -> None:
        value = min(self.values[-1], max(self.values[0], value))
        if value != self.value:
            self.change(value)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        control = self._control(0.54)
        self._draw_row(canvas, focused, control)
        share = min(1.0, max(0.0, (self.value - self.values[0]) / max(1, self.values[-1] - self.values[0])))
        canvas.bar(self._track, share, GOLD if focused else MUTED)
        canvas.circle(self._track.at(share, 0.5), 9, self._ink)
        number = control.inset(8, 0).cut_right(92)[0]
        canvas.text(self.wording or str(self.value), number, colour=self._ink, align="right")
