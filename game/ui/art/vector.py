"""Flat cartoon shapes, written one to a line and rasterised as SVG.

A shape is a paint, a space, and SVG path data or an ellipse: `o x y radius [height's radius]`.

    hair M0 0h9v9z     filled, with an ink outline
    hair! o 0 0 9      filled, with none
    hair/4 M0 0h9      a stroke 4 wide
    =hair o 20 0 9     and its mirror image
"""

import io
import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import pygame

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box, Point
from game.ui.drawing.theme import INK, Colour

OUTLINE = 5


@dataclass(frozen=True, slots=True)
class Cutout:
    picture: pygame.Surface
    corner_px: tuple[int, int]
    """From the origin of its shapes."""

    def draw(self, canvas: Canvas, origin: Point) -> None:
        x, y = canvas.pixel(origin)
        canvas.surface.blit(self.picture, (round(x) + self.corner_px[0], round(y) + self.corner_px[1]))


def paint(name: str, colours: Mapping[str, Colour]) -> Colour:
    """One of `colours`, one of the theme's, or six hex digits."""
    if known := colours.get(name) or getattr(theme, name.upper(), None):
        return known
    red, green, blue = bytes.fromhex(name)
    return red, green, blue


def hex_of(colour: Colour) -> str:
    return "#" + bytes(colour).hex()


def rasterise(body: str, view: Box, size: tuple[int, int]) -> pygame.Surface:
    frame = f'width="{size[0]}" height="{size[1]}" viewBox="{view.x} {view.y} {view.width} {view.height}"'
    return pygame.image.load(io.BytesIO(f"<svg {frame}>{body}</svg>".encode()), "art.svg").convert_alpha()


def svg_of(shapes: Iterable[str], colours: Mapping[str, Colour]) -> str:
    body = "".join(_element(shape, colours) for shape in shapes)
    return f'<g stroke-linecap="round" stroke-linejoin="round">{body}</g>'


def cut_out(svg: str, bounds: Box, zoom: float, transform: str = "") -> Cutout:
    """`bounds` holds the shapes once they are transformed, and `zoom` is pixels to each of their units."""
    left, top = math.floor(bounds.x * zoom), math.floor(bounds.y * zoom)
    size = math.ceil(bounds.width * zoom) + 1, math.ceil(bounds.height * zoom) + 1
    whole = rasterise(f'<g transform="scale({zoom}) {transform}">{svg}</g>', Box(left, top, *size), size)
    used = whole.get_bounding_rect()
    picture = whole.subsurface(used).copy()
    # Nearly every pixel is clear or solid, and runs of those are skipped or copied whole.
    picture.set_alpha(255, pygame.RLEACCEL)
    return Cutout(picture, (left + used.x, top + used.y))


def _element(shape: str, colours: Mapping[str, Colour]) -> str:
    brush, _, outline = shape.partition(" ")
    name, _, width = brush.strip("=!").partition("/")
    colour = hex_of(paint(name, colours))
    if width:
        style = f'fill="none" stroke="{colour}" stroke-width="{width}"'
    elif brush.endswith("!"):
        style = f'fill="{colour}"'
    else:
        style = f'fill="{colour}" stroke="{hex_of(INK)}" stroke-width="{OUTLINE}"'
    if outline.startswith("o "):
        x, y, *radii = outline.split()[1:]
        element = f'<ellipse cx="{x}" cy="{y}" rx="{radii[0]}" ry="{radii[-1]}" {style}/>'
    else:
        element = f'<path d="{outline}" {style}/>'
    return f'{element}<g transform="scale(-1 1)">{element}</g>' if brush.startswith("=") else element
