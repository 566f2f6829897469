"""The animations of the seven hidden skills, which only come about between moves."""

import math

from game.ui.art.icons import draw_sprite
from game.ui.art.skill_effects import Animation
from game.ui.art.strokes import (
    between,
    bolt,
    ease,
    emblem,
    flight,
    heading,
    landing,
    orbit,
    polar,
    ripple,
    rising,
    shot,
    sparks,
    swell,
)
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Point
from game.ui.drawing.theme import BLUE, CHALK, CYAN, GREEN, ORANGE, RED, VIOLET


def fusion(canvas: Canvas, t: float, user: Point, target: Point) -> None:
    for lift in (-110, 110):
        shot(canvas, user, target, flight(t), BLUE, 16, lift)
    for number in range(6):
        bolt(canvas, target, polar(target, 150, number * math.tau / 6), landing(t), BLUE, 8)
    emblem(canvas, "fusion", target, landing(t), 120)


def zigzag(canvas: Canvas, t: float, user: Point, target: Point) -> None:
    leg, share = divmod(t * 4, 1)
    ends = (user, target) if leg % 2 == 0 else (target, user)
    shot(canvas, *ends, share, ORANGE, 16, 60 * (leg - 1.5))
    sparks(canvas, ends[0], share, ORANGE, 100)


def spotlight(canvas: Canvas, t: float, user: Point, target: Point) -> None:
    tip, across = between(user, target, flight(t)), heading(user, target) + math.pi / 2
    for colour, width in ((ORANGE, 62), (CYAN, 42), (CHALK, 20)):
        canvas.polygon([tip, *(polar(user, side * width * swell(t), across) for side in (1, -1))], colour)
    ripple(canvas, target, landing(t), CHALK, 150)


def chain(canvas: Canvas, t: float, user: Point, target: Point) -> None:
    links = max(2, round(math.dist(user, target) / 50))
    turn = -math.degrees(heading(user, target)) - 45
    for number in range(round((links + 1) * flight(t))):
        place = between(user, target, number / links, -70 * (1 - ease(t)))
        draw_sprite(canvas, "chain", place, 56, turn=turn, opacity=swell(t))


def revenant(canvas: Canvas, t: float, user: Point, _: Point) -> None:
    rising(canvas, user, t, "flame", GREEN)
    emblem(canvas, "revenant", (user[0] + 16 * math.sin(t * 9), user[1] + 50 - 90 * ease(t)), t, 128)


def nightmare(canvas: Canvas, t: float, user: Point, _: Point) -> None:
    ripple(canvas, user, 1 - t, VIOLET, 170)
    orbit(canvas, user, 130 - 50 * t, -4 * t, 4, "death", 40 * swell(t))
    emblem(canvas, "nightmare", user, t, 120)


def duke(canvas: Canvas, t: float, user: Point, _: Point) -> None:
    ripple(canvas, user, t, RED, 170)
    orbit(canvas, user, 170 * ease(t), 2 * t, 7, "duke", 46 * swell(t))
    emblem(canvas, "duke", user, t, 128)


HIDDEN_ANIMATIONS: dict[str, Animation] = {
    draw.__name__: draw for draw in (fusion, zigzag, spotlight, chain, revenant, nightmare, duke)
}
