"""A box to type in, of one line or of many."""

from bisect import bisect
from collections.abc import Callable
from dataclasses import dataclass, field

import pygame

from game.ui.drawing import fonts
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box, Point
from game.ui.drawing.theme import BODY, CHALK, FADED, GOLD, INK, LINE
from game.ui.toolkit.editing import Editor, place_of, row_and_column
from game.ui.toolkit.widgets import PADDING, Widget

ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
LINE_HEIGHT = 32


@dataclass
class TextField(Widget):
    """The system's text input is on only while one of these has the focus. The label is its placeholder."""

    value: str
    change: Callable[[str], object]
    submit: Callable[[], object] | None = None
    limit: int = 40
    lines: bool = False
    """Whether Enter begins a new line. Ctrl with Enter then submits."""
    editor: Editor = field(default_factory=Editor)
    """The focus puts its own here."""

    def press(self) -> None:
        if self.submit:
            self.submit()

    def answers_to(self, seat: int) -> bool:
        return False

    def type(self, letters: str) -> None:
        self.change(self.editor.insert(self.value, letters, self.limit, self.lines))

    def takes_key(self, key: int, modifiers: int) -> bool:
        """Edits, and returns False for a key that is to submit or to move the focus instead."""
        if key in (pygame.K_UP, pygame.K_DOWN):
            step, selecting = -1 if key == pygame.K_UP else 1, bool(modifiers & pygame.KMOD_SHIFT)
            return self.editor.change_line(self.value, step, selecting=selecting)
        if key in ENTER and self.lines and not modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            self.type("\n")
        elif key in (*ENTER, pygame.K_TAB):
            return False
        elif (edited := self.editor.press(self.value, key, modifiers, self.limit, self.lines)) != self.value:
            self.change(edited)
        return True

    def click(self, point: Point) -> None:
        self.editor.move_to(self._place_at(point))

    def drag(self, point: Point) -> None:
        self.editor.move_to(self._place_at(point), selecting=True)

    @property
    def caret_box(self) -> Box:
        """An input method shows its candidates beside this."""
        shown, caret = self._shown()
        row, column = row_and_column(shown, caret)
        return self._span(shown.split("\n")[row], row, column, column, self._origin())

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.panel(self.box, INK, edge=GOLD if focused else LINE)
        inner, (shown, caret), origin = self._inner, self._shown(), self._origin()
        start, end = self.editor.selection(self.value)
        if self.editor.composing:
            start, end = caret - len(self.editor.composing), caret
        if not shown:
            canvas.text(self.label, inner.cut_top(LINE_HEIGHT)[0].moved(4, 0), colour=FADED)
        with canvas.clipped(inner.inset(-2, 0)):
            for row, line in enumerate(shown.split("\n")):
                if inner.y <= origin[1] + row * LINE_HEIGHT < inner.bottom:
                    if focused and max(start, 0) < min(end, len(line)):
                        canvas.fill(self._span(line, row, max(start, 0), end, origin), LINE)
                    self._draw_line(canvas, line, row, origin)
                start, end = start - len(line) - 1, end - len(line) - 1
            if focused:
                canvas.fill(self.caret_box, GOLD)

    @property
    def _inner(self) -> Box:
        rows = max(1, (self.box.height - 12) // LINE_HEIGHT) if self.lines else 1
        return Box.around(self.box.centre, self.box.width - 2 * PADDING, rows * LINE_HEIGHT)

    def _shown(self) -> tuple[str, int]:
        """Returns the text with what is being composed, and the caret's place in that."""
        composing, (start, end) = self.editor.composing, self.editor.selection(self.value)
        if composing:
            return self.value[:start] + composing + self.value[end:], start + len(composing)
        return self.value, self.editor.caret(self.value)

    def _origin(self) -> Point:
        """Returns where the text begins. It is scrolled no further than keeps the caret in sight."""
        (shown, caret), inner, (left, up) = self._shown(), self._inner, self.editor.scroll
        row, column = row_and_column(shown, caret)
        line, top = shown.split("\n")[row], row * LINE_HEIGHT
        across = _width(line[:column])
        left = max(0, across - inner.width, min(left, across, _width(line) - inner.width))
        last = (shown.count("\n") + 1) * LINE_HEIGHT - inner.height
        up = max(0, top + LINE_HEIGHT - inner.height, min(up, top, last))
        self.editor.scroll = left, up
        return inner.x - left, inner.y - up

    def _draw_line(self, canvas: Canvas, line: str, row: int, origin: Point) -> None:
        """Draws only the letters that are wholly in sight."""
        hidden = self._inner.x - origin[0]
        first, last = _column_at(line, hidden + BODY / 2 if hidden else 0), len(line)
        while _width(line[:last]) > hidden + self._inner.width + 1:
            last = min(last - 1, _column_at(line, hidden + self._inner.width))
        box = self._span(line, row, first, last, origin)
        canvas.text(line[first:last], Box(box.x, box.y, box.width + 2 * BODY, box.height), colour=CHALK)

    def _span(self, line: str, row: int, first: int, last: int, origin: Point) -> Box:
        left, right = _width(line[:first]), _width(line[:last])
        return Box(origin[0] + left, origin[1] + row * LINE_HEIGHT + 1, max(2, right - left), LINE_HEIGHT - 2)

    def _place_at(self, point: Point) -> int:
        rows, (left, top) = self.value.split("\n"), self._origin()
        row = min(len(rows) - 1, max(0, int((point[1] - top) // LINE_HEIGHT)))
        return place_of(rows, row, _column_at(rows[row], point[0] - left))


def _width(letters: str) -> float:
    """Measured large, so that it holds in a window of any size, and with a mark, so that spaces count."""
    return (fonts.width_of(letters + "|", 4 * BODY) - fonts.width_of("|", 4 * BODY)) / 4


def _column_at(line: str, across: float) -> int:
    """Returns the gap between two letters that is nearest."""
    return bisect(range(len(line)), across, key=lambda at: (_width(line[:at]) + _width(line[: at + 1])) / 2)
