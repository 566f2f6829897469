"""The schoolyard at dusk, and the glow in which each character stands."""

import math
from functools import lru_cache
from random import Random

import pygame

from game.ui.art.cast import Act, draw_character, theme_of
from game.ui.art.landmarks import sky_shapes
from game.ui.art.strokes import polar
from game.ui.art.vector import rasterise, svg_of
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import STAGE, Box, Point
from game.ui.drawing.theme import CHALK, INK, Colour, mix
from game.ui.stage.backdrops import HORIZON, backdrop_svg, backdrops, sky_of, star_shapes
from game.ui.stage.places import TABLE_EDGE

AT_REST = 0.99
"""The beat at which an aura stands still."""
_DUSK = ((38, 30, 96), (112, 62, 168), (240, 104, 150), (255, 190, 110))
_LAST_HP = ((36, 8, 40), (120, 16, 64), (232, 56, 64), (255, 150, 60))
_TABLE = (30, 120, 190)
_TENSE_TINT = 0.6
_FLAGS = ("gold", "cyan", "pink", "green", "orange", "violet")
_POINTS = 14
_FULL_GLOW_JI = 6


def draw_yard(canvas: Canvas, box: Box, place: str = "", *, tense: bool = False) -> None:
    """Draws the part of the yard, or of one of the journey's places, that lies in this box of the stage."""
    stage = canvas.rect(STAGE)
    rect = canvas.rect(box)
    canvas.surface.blit(yard(stage.size, place, tense), rect, rect.move(-stage.x, -stage.y))


@lru_cache(maxsize=6)
def yard(size: tuple[int, int], place: str, tense: bool) -> pygame.Surface:
    if place in backdrops():
        own = [
            mix(usual, red, _TENSE_TINT * tense) for usual, red in zip(sky_of(place), _LAST_HP, strict=True)
        ]
        return rasterise(backdrop_svg(place, own), STAGE, size).convert()
    sky = _LAST_HP if tense else _DUSK
    colours = {"far": mix(sky[1], sky[2], 0.4), "near": mix(sky[0], sky[1], 0.45), "dark": sky[0]}
    colours |= {
        "lit": mix(sky[3], CHALK, 0.3),
        "track": mix(sky[0], sky[2], 0.36),
        "table": mix(_TABLE, sky[1], 0.25),
    }
    shapes = [
        *sky_shapes(sky, STAGE.width, HORIZON),
        *star_shapes(),
        *_town(),
        *_school(),
        *_ground(),
        *_bunting(),
    ]
    return rasterise(svg_of(shapes, colours), STAGE, size).convert()


def draw_aura(canvas: Canvas, centre: Point, radius: float, colour: Colour, ji: int, beat: float) -> None:
    """A disc that throbs on the beat, and grows flames as jí is gathered."""
    throb = 1 + 0.07 * (1 - beat % 1) ** 3
    reach = 1.06 + 0.42 * min(ji, _FULL_GLOW_JI) / _FULL_GLOW_JI
    if ji:
        turns = [math.pi * (corner + beat / 2) / _POINTS for corner in range(2 * _POINTS)]
        star = [polar(centre, radius * throb * (reach, 0.98)[n % 2], turn) for n, turn in enumerate(turns)]
        canvas.polygon(star, mix(colour, CHALK, 0.65))
    canvas.polygon([polar(centre, radius * throb, math.tau * n / 48) for n in range(48)], colour)


def draw_flames(canvas: Canvas, lane: Box, colour: Colour, ji: int, beat: float) -> None:
    """The aura of someone in a camera's picture: it licks up from the foot of their lane."""
    height = (34 + 100 * min(ji, _FULL_GLOW_JI) / _FULL_GLOW_JI) * (1 + 0.25 * (1 - beat % 1) ** 2)
    count = 2 * max(3, round(lane.width / 70))
    for share, paint in ((1, colour), (0.55, mix(colour, CHALK, 0.65))):
        tips = (0.78 + 0.22 * math.sin(n * 2.1 + beat * math.pi) if n % 2 else 0.35 for n in range(count + 1))
        edge = [
            (lane.x + lane.width * n / count, lane.bottom - share * height * tip)
            for n, tip in enumerate(tips)
        ]
        canvas.polygon([*edge, (lane.right, lane.bottom), (lane.x, lane.bottom)], paint)


def draw_portrait(canvas: Canvas, box: Box, character: str, act: Act, *, flipped: bool = False) -> None:
    """A character in its own colour, for a card or a menu."""
    side = min(box.height, box.width * 1.15)
    figure = Box(box.centre[0] - side / 2, box.bottom - side, side, side)
    with canvas.clipped(box):
        draw_aura(canvas, figure.at(0.5, 0.56), side * 0.38, theme_of(character), 0, act.beat or AT_REST)
        draw_character(canvas, figure, character, act, flipped=flipped)


def draw_divider(canvas: Canvas, x: float, bottom: float, left: Colour, right: Colour) -> None:
    """A crack of lightning between a camera's picture and its neighbour."""
    kinks = [(x + 7 * (-1) ** step, bottom * step / 6) for step in range(7)]
    for colour, start, end in ((left, -16, 0), (right, 0, 16), (INK, -9, 9)):
        edges = [(across + start, y) for across, y in kinks], [(across + end, y) for across, y in kinks]
        canvas.polygon([*edges[0], *edges[1][::-1]], colour)


def _town() -> list[str]:
    chance = Random(8)
    return [
        f"far! M{x} 560V{chance.randrange(360, 470)}h{chance.randrange(44, 76)}V560z"
        for x in range(-10, 1280, 58)
    ]


def _school() -> list[str]:
    chance = Random(5)
    windows = [
        f"{chance.choice(('lit', 'lit', 'dark'))}! M{x} {y}h22v24h-22z"
        for x in (*range(372, 570, 40), *range(726, 920, 40))
        for y in (418, 460, 502)
    ]
    return [
        "near! M352 560V400H584V310L640 262 696 310V400H928V560z",
        "dark! M340 404l16-20H584v20zM940 404l-16-20H696v20zM570 316L640 250 710 316z",
        "dark! M612 560V490a28 28 0 0 1 56 0v70z",
        "lit! o 640 356 27",
        "dark/4 M640 338v18l12 8",
        *windows,
        *(
            f"near! o {x} {y} {r}"
            for x, y, r in ((40, 470, 74), (130, 500, 58), (1240, 460, 80), (1150, 505, 56))
        ),
        "dark/8 M250 560V420h26M1030 560V420h-26",
        "dark! M272 384h8v60h-8zM1000 384h8v60h-8z",
        "lit/3 M282 430h30l-6 24h-18zM998 430h-30l6 24h18z",
    ]


def _ground() -> list[str]:
    fence = "".join(f"M{x} 526v34" for x in range(10, 1280, 20))
    return [
        f"dark/3 M0 532H1280{fence}",
        "track! M0 556H1280V720H0z",
        f"table M40 {TABLE_EDGE + 2}H1240L1340 730H-60z",
        f"chalk/4 M46 {TABLE_EDGE + 12}H1234L1320 730M46 {TABLE_EDGE + 12}L-40 730M640 {TABLE_EDGE + 12}V730",
    ]


def _bunting() -> list[str]:
    def sag(x: float) -> int:
        return round(96 + 64 * math.sin(math.pi * (x % 640) / 640))

    cord = "M" + " ".join(f"{x} {sag(x)}" for x in range(0, 1281, 20))
    flags = (
        f"{_FLAGS[number % len(_FLAGS)]}! M{x} {sag(x)}L{x + 32} {sag(x + 32)} {x + 16} {sag(x + 16) + 36}z"
        for number, x in enumerate(range(16, 1260, 64))
    )
    return [*flags, f"dark/3 {cord}"]
