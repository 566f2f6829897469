"""Keeps the parts of the match screen that seldom change from being drawn sixty times a second."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

from game.ui.drawing.canvas import Canvas, Written
from game.ui.drawing.layout import Box


@dataclass(frozen=True, slots=True)
class _Sheet:
    look: object
    rect: pygame.Rect
    pixels: pygame.Surface
    written: list[Written]


class DrawCache:
    def __init__(self) -> None:
        self._sheets: dict[Box, _Sheet] = {}

    def draw(self, canvas: Canvas, box: Box, look: object, paint: Callable[[Canvas], object]) -> None:
        """`look` is all that `paint` depends on. It paints on a clear sheet, so what is behind may move."""
        rect, sheet = canvas.rect(box), self._sheets.get(box)
        if sheet is None or (sheet.look, sheet.rect) != (look, rect):
            clear = canvas.sheet(rect)
            paint(clear)
            clear.surface.set_alpha(255, pygame.RLEACCEL)
            written = [piece.moved(rect.topleft) for piece in clear.written]
            sheet = self._sheets[box] = _Sheet(look, rect, clear.surface, written)
        canvas.surface.blit(sheet.pixels, rect)
        canvas.written += sheet.written
