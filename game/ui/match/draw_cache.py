"""Keeps the parts of the match screen that seldom change from being drawn sixty times a second."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

from game.ui.drawing.canvas import Canvas, Written
from game.ui.drawing.layout import Box


@dataclass(frozen=True, slots=True)
class _Copy:
    look: object
    rect: pygame.Rect
    pixels: pygame.Surface
    written: list[Written]


class DrawCache:
    def __init__(self) -> None:
        self._copies: dict[Box, _Copy] = {}

    def draw(self, canvas: Canvas, box: Box, look: object, paint: Callable[[], object]) -> None:
        """`look` is all that the box's pixels depend on. While it stays equal, they are copied."""
        rect = canvas.rect(box).clip(canvas.surface.get_rect())
        copy = self._copies.get(box)
        if copy and (copy.look, copy.rect) == (look, rect):
            canvas.surface.blit(copy.pixels, rect)
            canvas.written += copy.written
            return
        before = len(canvas.written)
        with canvas.clipped(box):
            paint()
        self._copies[box] = _Copy(look, rect, canvas.surface.subsurface(rect).copy(), canvas.written[before:])
