"""The brush strokes from which every animation is made. Each is a pure function of `t`, from 0 to 1."""

import math
import random

from game.ui.art.icons import draw_sprite
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Point
from game.ui.drawing.theme import CHALK, INK, Colour

IMPACT = 0.5
"""When an attack arrives."""


def span(t: float, start: float, end: float) -> float:
    """How far `t` has gone from `start` to `end`, from 0 to 1."""
    return min(1.0, max(0.0, (t - start) / (end - start)))


def flight(t: float) -> float:
    return span(t, 0, IMPACT)


def landing(t: float) -> float:
    return span(t, IMPACT, 1)


def ease(t: float) -> float:
    return 1 - (1 - t) ** 3


def swell(t: float) -> float:
    """Up quickly, held, and away at the end."""
    return ease(span(t, 0, 0.25)) * (1 - span(t, 0.78, 1))


def between(start: Point, end: Point, share: float, lift: float = 0) -> Point:
    """A point on the way, which arches upwards by `lift`."""
    x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    return x, y - lift * 4 * share * (1 - share)


def polar(centre: Point, radius: float, angle: float) -> Point:
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def heading(start: Point, end: Point) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


def glow_line(canvas: Canvas, points: list[Point], colour: Colour, width: float) -> None:
    if width > 0.5:
        canvas.lines(points, INK, width + 4)
        canvas.lines(points, colour, width)
        canvas.lines(points, CHALK, width * 0.4)


def shot(
    canvas: Canvas, start: Point, end: Point, t: float, colour: Colour, size: float, lift: float = 0
) -> None:
    """A bright head with a tapering tail."""
    if 0 < t < 1:
        head, tail = between(start, end, t, lift), between(start, end, max(0.0, t - 0.3), lift)
        across = heading(tail, head) + math.pi / 2
        for radius, paint in ((size + 3, INK), (size, colour)):
            canvas.polygon([polar(head, radius, across), tail, polar(head, -radius, across)], paint)
            canvas.circle(head, radius, paint)
        canvas.circle(head, size * 0.6, CHALK)


def beam(canvas: Canvas, start: Point, end: Point, t: float, colour: Colour, width: float) -> None:
    """Reaches its end halfway through, then thins away."""
    if 0 < t < 1:
        tip = between(start, end, span(t, 0, 0.5))
        glow_line(canvas, [start, tip], colour, width * (1 - span(t, 0.6, 1)))


def bolt(canvas: Canvas, start: Point, end: Point, t: float, colour: Colour, width: float) -> None:
    """Lightning. It flickers only if flashes are on."""
    if 0 < t < 1:
        chance = random.Random(round(start[0] + end[1]) + (int(t * 5) if canvas.flashes else 0))
        across = heading(start, end) + math.pi / 2
        sway = min(34.0, math.dist(start, end) / 7)
        kinks = [
            polar(between(start, end, n / 8), chance.uniform(0.3, 1) * sway * (-1) ** n, across)
            for n in range(1, 8)
        ]
        points = [start, *kinks, end][: 2 + round(7 * span(t, 0, 0.3))]
        glow_line(canvas, points, colour, width * (1 - span(t, 0.6, 1)))


def ripple(canvas: Canvas, centre: Point, t: float, colour: Colour, radius: float) -> None:
    if 0 < t < 1:
        canvas.circle(centre, 8 + radius * ease(t), colour, 1 + 10 * (1 - t))


def sparks(canvas: Canvas, centre: Point, t: float, colour: Colour, radius: float, count: int = 10) -> None:
    """Rays that fly outwards; run `t` backwards to gather them."""
    if 0 < t < 1:
        for number in range(count):
            angle, reach = math.tau * (number + 0.3) / count, radius * (1 - 0.3 * (number % 2))
            inner, outer = reach * t, reach * (0.2 + 0.8 * ease(t))
            middle = polar(centre, (inner + 2 * outer) / 3, angle)
            left, right = (polar(middle, side * 6 * (1 - t), angle + math.pi / 2) for side in (1, -1))
            canvas.polygon([polar(centre, inner, angle), left, polar(centre, outer, angle), right], colour)


def cage(
    canvas: Canvas, centre: Point, radius: float, sides: int, turn: float, colour: Colour, width: float
) -> None:
    """A regular polygon's outline."""
    corners = [polar(centre, radius, turn + math.tau * n / sides) for n in range(sides + 1)]
    glow_line(canvas, corners, colour, width)


def orbit(
    canvas: Canvas, centre: Point, radius: float, turn: float, count: int, name: str, size: float
) -> None:
    for number in range(count):
        draw_sprite(canvas, name, polar(centre, radius, turn + math.tau * number / count), size)


def rising(canvas: Canvas, centre: Point, t: float, name: str, colour: Colour | None = None) -> None:
    """Small glyphs that drift upwards one after another."""
    for number, across in enumerate((-62, 34, -22, 66, 6)):
        own = span(t, number * 0.08, 0.68 + number * 0.08)
        draw_sprite(
            canvas, name, (centre[0] + across, centre[1] + 50 - 130 * own), 38 * swell(own), colour=colour
        )


def emblem(canvas: Canvas, name: str, centre: Point, t: float, size: float = 110, turn: float = 0) -> None:
    """A glyph that pops up, stays, and fades."""
    pop = ease(span(t, 0, 0.2)) + 0.18 * math.sin(math.pi * span(t, 0.1, 0.4))
    draw_sprite(canvas, name, centre, size * pop, turn=turn, opacity=1 - span(t, 0.78, 1))
