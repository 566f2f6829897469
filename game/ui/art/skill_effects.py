"""Each skill's own animation: a function of the canvas, the time, its user's place and its target's."""

import math
from collections.abc import Callable

from game.ui.art.icons import draw_sprite
from game.ui.art.strokes import (
    IMPACT,
    beam,
    between,
    bolt,
    cage,
    ease,
    emblem,
    flight,
    glow_line,
    heading,
    landing,
    orbit,
    polar,
    ripple,
    rising,
    shot,
    span,
    sparks,
    swell,
)
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Point
from game.ui.drawing.theme import BLUE, CHALK, CYAN, GOLD, GREEN, INK, ORANGE, PINK, RED, VIOLET

Animation = Callable[[Canvas, float, Point, Point], None]
ANIMATIONS: dict[str, Animation] = {}


def animation(draw: Animation) -> Animation:
    """Registers a function under its own name, which is the skill's id."""
    ANIMATIONS[draw.__name__] = draw
    return draw


@animation
def ji(canvas: Canvas, t: float, user: Point, _: Point) -> None:
    for number in range(8):
        start = polar(user, 150, math.tau * (number + 0.5) / 8)
        shot(canvas, start, user, span(t, 0.03 * (number % 3), 0.4), GOLD, 9)
    radius = 56 * swell(span(t, 0.15, 1))
    for rim, colour in ((4, INK), (0, GOLD)) if radius > 1 else ():
        canvas.circle(user, radius + rim, colour)
    ripple(canvas, user, span(t, 0.4, 0.9), GOLD, 100)
    draw_sprite(canvas, "ji", user, 1.4 * radius, colour=CHALK)


@animation
def charge(canvas: Canvas, t: float, user: Point, _: Point) -> None:
    for number in range(4):
        bolt(canvas, polar(user, 130, 0.6 + number * math.pi / 2), user, span(t, number * 0.08, 0.8), GOLD, 6)
    emblem(canvas, "charge", user, t)


@animation
def ring(canvas: Canvas, t: float, user: Point, _: Point) -> None:
    canvas.arc(user, 84, ease(t) * (t < 0.95), GOLD, 1 + 9 * swell(t))
    orbit(canvas, user, 84, 5 * ease(t), 3, "ji", 46 * swell(t))


@animation
def gun(canvas: Canvas, t: float, user: Point, target: Point) -> None:
    sparks(canvas, user, span(t, 0, 0.3), GOLD, 70, 6)
    shot(canvas, user, target, flight(t), RED, 14)
    sparks(canvas, target, landing(t), RED, 80, 6)


@animation
def dual_guns(canvas: Canvas, t: float, user: Point, target: Point) -> None:
    emblem(canvas, "dual_guns", user, t, 90, 360 * ease(flight(t)))
    shot(canvas, user, target, flight(t), RED, 14, 50)
    sparks(canvas, target, landing(t), RED, 80, 6)


@animation
def laser_sword(canvas: Canvas, t: float, user: Point, target: Point) -> None:
    if t < IMPACT:
        turn = -math.degrees(heading(user, target)) - 45
        draw_sprite(canvas, "laser_sword", between(user, target, flight(t) ** 2), 130, turn=turn)
    for angle, start in ((-0.9, 0.42), (-2.3, 0.54)):
        beam(
            canvas,
            polar(target, 120, angle),
            polar(target, -120, angle),
            span(t, start, start + 0.44),
            CYAN,
            18,
        )


@animation
def tank(canvas: Canvas, t: float, user: Point, target: Point) -> None:
    ripple(canvas, user, span(t, 0, 0.35), ORANGE, 70)
    shot(canvas, user, target, flight(t), ORANGE, 24, 110)
    ripple(canvas, target, landing(t), ORANGE, 130)
    emblem(canvas, "flame", target, landing(t), 130)


@animation
def sniper(canvas: Canvas, t: float, user: Point, target: Point) -> None:
    closing = ease(flight(t))
    draw_sprite(canvas, "sniper", target, 230 - 110 * closing, turn=90 * closing, opacity=swell(t))
    beam(canvas, user, target, span(t, 0.42, 0.7), RED, 7)


@animation
def soul_hook(canvas: Canvas, t: float, user: Point, target: Point) -> None:
    reach = ease(flight(t)) - landing(t) ** 2
    glow_line(canvas, [between(user, target, reach * n / 10, -40) for n in range(11)], VIOLET, 6 * swell(t))
    tip = between(user, target, reach, -40)
    draw_sprite(canvas, "soul_hook" if t < IMPACT else "heart", tip, 84 * swell(t), colour=VIOLET)


@animation
def railgun(canvas: Canvas, t: float, user: Point, target: Point) -> None:
    sparks(canvas, user, 1 - span(t, 0, 0.35), BLUE, 110)
    beam(canvas, user, target, span(t, 0.2, 0.85), BLUE, 34)
    for number in range(1, 5):
        ripple(canvas, between(user, target, number / 4), span(t, 0.2 + number * 0.075, 1), CYAN, 52)


@animation
def lightning(canvas: Canvas, t: float, user: Point, target: Point) -> None:
    bolt(canvas, user, target, span(t, 0.25, 1), BLUE, 11)
    emblem(canvas, "lightning", user, span(t, 0, 0.7), 90)


@animation
def thunder(canvas: Canvas, t: float, user: Point, target: Point) -> None:
    # Halfway between the two, the cloud and its bolts keep clear of both faces.
    cloud = (between(user, target, 0.5)[0], max(100.0, target[1] - 150))
    canvas.flash(BLUE, (1 - span(t, IMPACT, 0.8)) * (t >= IMPACT))
    for across, width in ((-50, 7), (50, 7), (0, 18)):
        bolt(canvas, cloud, (target[0] + across, target[1] + 30), span(t, 0.32, 1), BLUE, width)
    ripple(canvas, target, landing(t), BLUE, 130)
    emblem(canvas, "thunder", cloud, t, 110)


@animation
def laser_eyes(canvas: Canvas, t: float, user: Point, target: Point) -> None:
    for side in (-26, 26):
        beam(canvas, polar(user, side, heading(user, target) + math.pi / 2), target, t, CYAN, 11)
    emblem(canvas, "laser_eyes", user, t, 100)
    sparks(canvas, target, landing(t), CYAN, 90, 14)


@animation
def overload(canvas: Canvas, t: float, user: Point, target: Point) -> None:
    for number, lift in enumerate((-70, 70, 0)):
        shot(canvas, user, target, span(t, 0.1 * number, 0.4 + 0.05 * number), ORANGE, 11 + 7 * number, lift)
    emblem(canvas, "overload", user, t, 90, 12 * math.sin(t * 30))
    sparks(canvas, target, landing(t), ORANGE, 150, 16)


@animation
def guard(canvas: Canvas, t: float, user: Point, _: Point) -> None:
    for angle in (-math.pi / 4, -3 * math.pi / 4):
        ends = [polar(user, side * 92 * ease(span(t, 0, 0.3)), angle) for side in (1, -1)]
        glow_line(canvas, ends, GREEN, 24 * swell(t))
    ripple(canvas, user, span(t, 0.2, 0.9), GREEN, 110)


@animation
def reflect(canvas: Canvas, t: float, user: Point, _: Point) -> None:
    cage(canvas, user, 100 * ease(span(t, 0, 0.3)), 4, 0, GREEN, 10 * swell(t))
    glint = (user[0] - 50 + 100 * t, user[1] - 50 + 100 * t)
    glow_line(canvas, [polar(glint, side * 66, -math.pi / 4) for side in (1, -1)], GREEN, 10 * swell(t))
    emblem(canvas, "reflect", user, t, 76)


@animation
def bagua(canvas: Canvas, t: float, user: Point, _: Point) -> None:
    for radius in (78, 98):
        cage(canvas, user, radius, 8, t * (1 if radius > 90 else -1), GREEN, 6 * swell(t))
    emblem(canvas, "bagua", user, t, 110, -400 * ease(t))


@animation
def stepless(canvas: Canvas, t: float, user: Point, _: Point) -> None:
    def loop(angle: float) -> Point:
        return user[0] + 110 * math.sin(angle), user[1] + 48 * math.sin(2 * angle)

    glow_line(canvas, [loop(9 * t - n * 0.2) for n in range(26)], GREEN, 11 * swell(t))
    draw_sprite(canvas, "bagua", loop(9 * t), 54 * swell(t))


@animation
def vajra(canvas: Canvas, t: float, user: Point, target: Point) -> None:
    emblem(canvas, "vajra", user, t, 128)
    if 0.15 < t < IMPACT:
        draw_sprite(canvas, "vajra", between(user, target, span(t, 0.15, IMPACT)), 52, turn=720 * t)
    sparks(canvas, target, landing(t), GOLD, 80, 4)


@animation
def rattan(canvas: Canvas, t: float, user: Point, target: Point) -> None:
    across = heading(user, target) + math.pi / 2
    for side in (1, -1):
        shares = [flight(t) * n / 20 for n in range(21)]
        vine = [polar(between(user, target, s), side * 16 * math.sin(s * 14), across) for s in shares]
        canvas.lines(vine, GREEN, 3 * swell(t))
    emblem(canvas, "rattan", user, t, 128)
    emblem(canvas, "flame", target, landing(t), 56)


@animation
def prototype(canvas: Canvas, t: float, user: Point, _: Point) -> None:
    for number in range(6):
        own = span(t, number * 0.04, 1)
        cage(
            canvas,
            polar(user, 76, math.tau * number / 6),
            42 * ease(own),
            6,
            math.pi / 6,
            CYAN,
            6 * swell(own),
        )
    emblem(canvas, "prototype", user, t, 76)


@animation
def hologram(canvas: Canvas, t: float, user: Point, target: Point) -> None:
    for side in (-90, 90):
        beam(canvas, user, (target[0], target[1] + side), span(t, 0, 0.8), CYAN, 4)
    own = span(t, 0.3, 1)
    for height in range(-72, 73, 24):
        half = math.sqrt(92**2 - height**2) * ease(own)
        ends = [(target[0] + side * half, target[1] + height) for side in (1, -1)]
        glow_line(canvas, ends, CYAN, 4 * swell(own))
    cage(canvas, target, 94, 12, 0, CYAN, 6 * swell(own))


@animation
def rod(canvas: Canvas, t: float, user: Point, _: Point) -> None:
    tip = (user[0], user[1] - 56)
    for across in (-130, 130):
        bolt(canvas, (tip[0] + across, tip[1] - 70), tip, span(t, 0.25, 1), BLUE, 7)
    emblem(canvas, "rod", (user[0], user[1] + 40 * (1 - ease(flight(t)))), t, 128)


@animation
def transfer(canvas: Canvas, t: float, user: Point, target: Point) -> None:
    emblem(canvas, "transfer", user, t, 110, -360 * ease(t))
    for number in range(4):
        shot(canvas, user, target, span(t, 0.1 + 0.12 * number, 0.5 + 0.12 * number), VIOLET, 8, 70)


@animation
def talisman(canvas: Canvas, t: float, user: Point, target: Point) -> None:
    place = between(user, target, flight(t), 60)
    draw_sprite(canvas, "talisman", place, 96, turn=12 + 720 * flight(t), opacity=swell(t))
    ripple(canvas, target, landing(t), GOLD, 80)


@animation
def skyfire(canvas: Canvas, t: float, _: Point, target: Point) -> None:
    for number, across in enumerate((-70, 60, 0)):
        ground = (target[0] + across, target[1] + 20)
        own = span(t, number * 0.06, 0.88 + number * 0.06)
        shot(canvas, (ground[0] + 170, ground[1] - 330), ground, flight(own), ORANGE, 18)
        emblem(canvas, "flame", ground, landing(own), 84)


@animation
def mine(canvas: Canvas, t: float, user: Point, _: Point) -> None:
    for start in (0.3, 0.55):
        ripple(canvas, user, span(t, start, start + 0.45), RED, 120)
    emblem(canvas, "mine", (user[0], user[1] - 90 * (1 - span(t, 0, 0.3) ** 2)), t, 100)


@animation
def taunt(canvas: Canvas, t: float, user: Point, target: Point) -> None:
    for number in range(3):
        own = span(t, 0.1 * number, 0.5 + 0.1 * number)
        if 0 < own < 1:
            place, angle = between(user, target, own), heading(user, target)
            glow_line(canvas, [polar(place, 40, angle + bend) for bend in (-1.2, -0.4, 0.4, 1.2)], PINK, 7)
    emblem(canvas, "taunt", user, t, 116, 20 * math.sin(t * 16))


@animation
def mirror(canvas: Canvas, t: float, user: Point, target: Point) -> None:
    beam(canvas, user, target, t, VIOLET, 9)
    for side in (1, -1):
        draw_sprite(canvas, "mirror", (user[0] + side * 64 * ease(t), user[1]), 100, opacity=0.5 * swell(t))
    emblem(canvas, "mirror", user, t, 116)
    emblem(canvas, "star", target, landing(t), 70)


@animation
def purify(canvas: Canvas, t: float, user: Point, _: Point) -> None:
    ripple(canvas, user, t, CHALK, 130)
    rising(canvas, user, t, "star", GREEN)
    emblem(canvas, "purify", user, t, 96)
