"""Which widget has the focus, and what keys, the mouse and a hand do to it."""

from collections.abc import Sequence

import pygame

from game.ui.audio.player import Sound
from game.ui.drawing.layout import Point
from game.ui.toolkit.editing import Editor
from game.ui.toolkit.text_field import ENTER, TextField
from game.ui.toolkit.widgets import Widget

DIRECTIONS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}


class Focus:
    def __init__(self, sound: Sound) -> None:
        self._index, self._key = 0, ""
        self.editor = Editor()
        self._dragging = False
        self._sound = sound

    @property
    def moved(self) -> bool:
        """Whether it has left the first widget."""
        return self._index > 0

    def go_to(self, key: str = "") -> None:
        """Focuses the widget with this key, as soon as there is one, and until then the first."""
        self._index, self._key = 0, key

    def current(self, widgets: Sequence[Widget]) -> Widget | None:
        """Returns the widget that has the focus: the nearest that is enabled, if that one is not."""
        if self._key:
            self._index = next((at for at, each in enumerate(widgets) if each.key == self._key), self._index)
        usable = [index for index, widget in enumerate(widgets) if widget.enabled]
        widget = widgets[min(usable, key=lambda index: abs(index - self._index))] if usable else None
        if isinstance(widget, TextField):
            widget.editor = self.editor
        return widget

    def key(self, widgets: Sequence[Widget], key: int, modifiers: int) -> None:
        widget = self.current(widgets)
        if widget is None or (isinstance(widget, TextField) and widget.takes_key(key, modifiers)):
            return
        if key == pygame.K_TAB:
            self._cycle(widgets, widget, -1 if modifiers & pygame.KMOD_SHIFT else 1)
        elif key in (pygame.K_LEFT, pygame.K_RIGHT) and widget.adjustable:
            widget.adjust(DIRECTIONS[key][0])
            self._sound.play("focus")
        elif key in DIRECTIONS:
            self._move(widgets, widget, DIRECTIONS[key])
        elif key in (*ENTER, pygame.K_SPACE):
            self.press(widget)

    def press(self, widget: Widget, step: int = 0) -> None:
        """With a `step`, the widget is adjusted instead."""
        self._sound.play("focus" if step else "press")
        if step:
            widget.adjust(step)
        else:
            widget.press()

    def type(self, widgets: Sequence[Widget], letters: str) -> None:
        self.editor.composing = ""
        if isinstance(widget := self.current(widgets), TextField):
            widget.type(letters)

    def hover(self, widgets: Sequence[Widget], point: Point, held: bool) -> None:
        current = self.current(widgets)
        self._dragging &= held
        if self._dragging and current:
            current.drag(point)
        elif (widget := _under(widgets, point)) and not isinstance(current, TextField):
            self.take(widgets, widget)

    def click(self, widgets: Sequence[Widget], point: Point, times: int = 1) -> bool:
        """Returns whether the click met a widget. `times` counts the clicks of a quick run."""
        widget = _under(widgets, point)
        if widget:
            self.take(widgets, widget)
            self._dragging = True
            self._sound.play("press")
            widget.click(point)
            if isinstance(widget, TextField) and times > 1:
                self._dragging = False
                self.editor.select_word(widget.value)
        return widget is not None

    def take(self, widgets: Sequence[Widget], widget: Widget) -> None:
        if widget is not self.current(widgets):
            self.editor = Editor()
            self._sound.play("focus")
        self._index, self._key = _place(widgets, widget), widget.key
        if isinstance(widget, TextField):
            widget.editor = self.editor

    def _cycle(self, widgets: Sequence[Widget], widget: Widget, step: int) -> None:
        usable = [other for other in widgets if other.enabled]
        self.take(widgets, usable[(_place(usable, widget) + step) % len(usable)])

    def _move(self, widgets: Sequence[Widget], widget: Widget, direction: Point) -> None:
        """Goes by eye. From a widget that keeps Left and Right for itself, Up and Down follow the list."""
        ahead = [
            (distance, index)
            for index, other in enumerate(widgets)
            if other.enabled and (distance := _distance(widget, other, direction)) is not None
        ]
        if direction[1] and (widget.adjustable or not ahead):
            self._cycle(widgets, widget, int(direction[1]))
        elif ahead:
            self.take(widgets, widgets[min(ahead)[1]])


def _place(widgets: Sequence[Widget], widget: Widget) -> int:
    return next(index for index, other in enumerate(widgets) if other is widget)


def _under(widgets: Sequence[Widget], point: Point) -> Widget | None:
    return next((widget for widget in widgets if widget.enabled and widget.box.contains(point)), None)


def _distance(start: Widget, end: Widget, direction: Point) -> float | None:
    """How far `end` lies in that direction, counting a sidestep double. None if it is not that way."""
    across, down = (b - a for a, b in zip(start.box.centre, end.box.centre, strict=True))
    along = across * direction[0] + down * direction[1]
    reach = (start.box.width if direction[0] else start.box.height) / 2
    return along + 2 * abs(across * direction[1] + down * direction[0]) if along > reach else None
