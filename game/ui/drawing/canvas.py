"""Draws in stage units at the window's own resolution, so that everything is sharp at any size."""

import copy
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from typing import Literal

import pygame

from game.ui.drawing import fonts
from game.ui.drawing.layout import HEADER, STAGE, Box, Point
from game.ui.drawing.theme import BODY, CHALK, CORNER, HEADING, INK, NIGHT, PANEL, RED, Colour, mix

Align = Literal["left", "centre", "right"]
VerticalAlign = Literal["top", "middle", "bottom"]
_SHARES = {"left": 0.0, "top": 0.0, "centre": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}


@dataclass(frozen=True, slots=True)
class Written:
    """A piece of text on the canvas, kept so that tests can read the screen."""

    string: str
    rect: pygame.Rect
    cut: bool
    layer: int

    def moved(self, pixels: tuple[int, int]) -> "Written":
        return replace(self, rect=self.rect.move(pixels))


class Canvas:
    def __init__(self, surface: pygame.Surface, *, flashes: bool = True) -> None:
        self.surface = surface
        self.flashes = flashes
        """False if the player has turned off flashing and shaking."""
        width, height = surface.get_size()
        self.scale = min(width / STAGE.width, height / STAGE.height)
        self._left = (width - STAGE.width * self.scale) / 2
        self._top = (height - STAGE.height * self.scale) / 2
        self.written: list[Written] = []
        self._layer = 0

    def sheet(self, rect: pygame.Rect) -> "Canvas":
        """A clear canvas that stands for these pixels of this one, and has the same stage."""
        sheet = copy.copy(self)
        sheet.surface, sheet.written = pygame.Surface(rect.size, pygame.SRCALPHA), []
        sheet._left, sheet._top = self._left - rect.x, self._top - rect.y
        return sheet

    def zoomed(self, factor: float, origin: Point = (0, 0)) -> "Canvas":
        """The same surface, on which a unit is `factor` times as long and `origin` is the corner."""
        zoomed = copy.copy(self)
        zoomed.scale = self.scale * factor
        zoomed._left, zoomed._top = self.pixel(origin)
        return zoomed

    def pixel(self, point: Point) -> Point:
        return self._left + point[0] * self.scale, self._top + point[1] * self.scale

    def point(self, pixel: Point) -> Point:
        return (pixel[0] - self._left) / self.scale, (pixel[1] - self._top) / self.scale

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def rect(self, box: Box) -> pygame.Rect:
        left, top = self.pixel((box.x, box.y))
        return pygame.Rect(round(left), round(top), self.pixels(box.width), self.pixels(box.height))

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.rect(box).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def backdrop(self) -> None:
        self.surface.blit(_backdrop(self.surface.get_size()), (0, 0))

    def dim(self, alpha: int = 205) -> None:
        """Pushes all that is drawn so far into the background, as under a dialog."""
        self.surface.blit(_veil(self.surface.get_size(), INK, alpha), (0, 0))
        self.written.clear()

    def raise_layer(self) -> None:
        """What is drawn from now on is meant to cover what is there, as a notice is."""
        self._layer += 1

    def flash(self, colour: Colour, strength: float) -> None:
        """Tints the whole window, unless flashes are turned off."""
        if self.flashes and strength > 0:
            self.surface.fill(mix((0, 0, 0), colour, 0.3 * strength), special_flags=pygame.BLEND_RGB_ADD)

    def fill(self, box: Box, colour: Colour, alpha: int = 255) -> None:
        rect = self.rect(box)
        if alpha >= 255:
            pygame.draw.rect(self.surface, colour, rect)
        else:
            self.surface.blit(_veil(rect.size, colour, alpha), rect)

    def panel(
        self, box: Box, colour: Colour | None = PANEL, *, edge: Colour | None = None, alpha: int = 255
    ) -> None:
        """The game's basic shape: a plate with two cut corners. With no colour, only its edge."""
        rect = self.rect(box)
        corner = min(self.pixels(CORNER), rect.height // 3, rect.width // 3)
        if colour and alpha < 255:
            self.surface.blit(_glass(rect.size, corner, colour, alpha), rect)
        elif colour:
            _polygon(self.surface, _plate(rect, corner), colour)
        if edge:
            self.lines([self.point(pixel) for pixel in _plate(rect, corner)], edge, 2, closed=True)

    def bar(self, box: Box, share: float, colour: Colour, track: Colour = INK) -> None:
        """A meter, filled from the left."""
        self.panel(box, track)
        if (width := box.width * min(1.0, share)) >= 1:
            self.panel(Box(box.x, box.y, width, box.height), colour)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        _polygon(self.surface, [self.pixel(point) for point in points], colour)

    def line(self, start: Point, end: Point, colour: Colour, width: float = 2) -> None:
        (x0, y0), (x1, y1) = self.pixel(start), self.pixel(end)
        length = math.hypot(x1 - x0, y1 - y0)
        half = (width * self.scale - 1) / 2
        if half < 0.25 or length == 0:
            pygame.draw.aaline(self.surface, colour, (x0, y0), (x1, y1))
            return
        dx, dy = (y0 - y1) * half / length, (x1 - x0) * half / length
        corners = [(x0 + dx, y0 + dy), (x1 + dx, y1 + dy), (x1 - dx, y1 - dy), (x0 - dx, y0 - dy)]
        _polygon(self.surface, corners, colour)

    def lines(self, points: Sequence[Point], colour: Colour, width: float = 2, closed: bool = False) -> None:
        for start, end in pairwise([*points, points[0]] if closed else points):
            self.line(start, end, colour, width)
        if width > 3:
            for joint in points:
                self.circle(joint, width / 2, colour)

    def circle(self, centre: Point, radius: float, colour: Colour, width: float = 0) -> None:
        """Filled, or a ring of this width."""
        thickness = self.pixels(width) if width else 0
        pygame.draw.aacircle(self.surface, colour, self.pixel(centre), self.pixels(radius), thickness)

    def arc(self, centre: Point, radius: float, share: float, colour: Colour, width: float = 6) -> None:
        """A share of a ring, clockwise from the top."""
        if share > 0:
            steps = max(1, round(40 * min(share, 1)))
            turns = [math.tau * min(share, 1) * step / steps for step in range(steps + 1)]
            points = [(centre[0] + radius * math.sin(a), centre[1] - radius * math.cos(a)) for a in turns]
            self.lines(points, colour, width)

    def image(self, picture: pygame.Surface, box: Box) -> None:
        """Fits the picture inside the box. It is scaled anew each time unless it has the size already."""
        rect = self.rect(box.fit(picture.get_width() / picture.get_height()))
        if picture.get_size() != rect.size:
            picture = pygame.transform.smoothscale(picture, rect.size)
        self.surface.blit(picture, rect)

    def stamp(self, picture: pygame.Surface, centre: Point, alpha: int = 255) -> None:
        """Draws the picture pixel for pixel."""
        picture.set_alpha(alpha)
        self.surface.blit(picture, picture.get_rect(center=self.pixel(centre)))

    def text(
        self,
        string: str,
        box: Box,
        size: float = BODY,
        colour: Colour = CHALK,
        *,
        align: Align = "left",
        valign: VerticalAlign = "middle",
        bold: bool = False,
        wrap: bool = False,
        shadow: bool = False,
        shadow_colour: Colour = INK,
        elide: bool = False,
    ) -> Box:
        """Writes inside the box, shrinking to fit, and returns the space that it took.

        `shadow` is for text over the camera. `elide` marks text that may rightly be cut, such as a name.
        """
        rect = self.rect(box)
        block = fonts.fit(string, self.pixels(size), bold, rect.width, rect.height, wrap)
        step = round(block.size * fonts.LINE_HEIGHT)
        leading = step - block.size
        height = step * len(block.lines) - leading
        top = rect.top + round((rect.height - height) * _SHARES[valign])
        for number, line in enumerate(block.lines):
            picture = fonts.render(line, block.size, colour, bold)
            left = rect.left + round((rect.width - picture.get_width()) * _SHARES[align])
            y = top + number * step - leading // 2
            if shadow:
                drop = max(1, block.size // 14)
                self.surface.blit(
                    fonts.render(line, block.size, shadow_colour, bold), (left + drop, y + drop)
                )
            self.surface.blit(picture, (left, y))
        width = max(fonts.width_of(line, block.size, bold) for line in block.lines)
        taken = pygame.Rect(rect.left + round((rect.width - width) * _SHARES[align]), top, width, height)
        if string.strip():
            self.written.append(Written(string, taken, block.cut and not elide, self._layer))
        return Box(*self.point(taken.topleft), width / self.scale, height / self.scale)

    def text_width(self, string: str, size: float = BODY, bold: bool = False) -> float:
        return (fonts.width_of(string, self.pixels(size), bold) + 1) / self.scale

    def heading(self, string: str) -> None:
        """A screen's title, in the header."""
        x, y = HEADER.at(0, 0.5)
        for left in (x, x + 15):
            self.polygon([(left + 9, y - 17), (left + 17, y - 17), (left + 8, y + 17), (left, y + 17)], RED)
        self.text(string, HEADER.cut_left(46, 0)[1], HEADING, bold=True)


def _polygon(surface: pygame.Surface, pixels: Sequence[Point], colour: Colour) -> None:
    pygame.draw.polygon(surface, colour, [(round(x), round(y)) for x, y in pixels])
    pygame.draw.aalines(surface, colour, True, pixels)


def _plate(rect: pygame.Rect, corner: int) -> list[Point]:
    left, top, right, bottom = rect.left, rect.top, rect.right - 1, rect.bottom - 1
    return [
        (left + corner, top), (right, top), (right, bottom - corner),
        (right - corner, bottom), (left, bottom), (left, top + corner),
    ]  # fmt: skip


@lru_cache(maxsize=24)
def _glass(size: tuple[int, int], corner: int, colour: Colour, alpha: int) -> pygame.Surface:
    surface = pygame.Surface(size, pygame.SRCALPHA)
    pygame.draw.polygon(surface, (*colour, alpha), _plate(surface.get_rect(), corner))
    return surface


@lru_cache(maxsize=6)
def _veil(size: tuple[int, int], colour: Colour, alpha: int) -> pygame.Surface:
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill((*colour, alpha))
    return surface


@lru_cache(maxsize=1)
def _backdrop(size: tuple[int, int]) -> pygame.Surface:
    """A night sky with a comic's halftone dots rising from one corner."""
    width, height = size
    surface = pygame.Surface(size)
    for y in range(height):
        surface.fill(mix(INK, NIGHT, y / height), (0, y, width, 1))
    pitch = max(8, height // 36)
    for row, y in enumerate(range(0, height + pitch, pitch)):
        for x in range(row % 2 * pitch // 2, width + pitch, pitch):
            if (radius := (x / width + y / height - 1.05) * pitch * 0.42) >= 1:
                pygame.draw.aacircle(surface, mix(NIGHT, PANEL, 0.55 * y / height), (x, y), radius)
    return surface
