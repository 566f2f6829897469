"""The school by night: the map, and each of its places close up."""

from functools import lru_cache
from itertools import pairwise
from random import Random

import pygame

from game.journey.chapters import CHAPTERS
from game.ui.art.landmarks import landmark_svg, sky_shapes
from game.ui.art.vector import hex_of, rasterise, svg_of
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import STAGE, Box, Point
from game.ui.drawing.theme import INK, Colour, mix

_ROWS = (604, 434, 264)
_ACROSS = ((180, 470, 760, 1050), (1090, 800, 510, 220), (290, 630, 1000))
STOPS: tuple[Point, ...] = tuple((x, y) for y, row in zip(_ROWS, _ACROSS, strict=True) for x in row)
"""The middle of each chapter's sign on the map."""

_SKY = ((22, 18, 66), (70, 44, 140), (190, 88, 160))
_LAWNS = ((30, 104, 104), (30, 82, 104), (36, 62, 108))
_MOON = "fff0d8! M1196 104A36 36 0 1 1 1160 160 34 34 0 0 0 1196 104z"
_UNLIT = 0.68
_MAP_ZOOM = 0.66
_BEND = 190


def draw_map(canvas: Canvas, reached: int) -> None:
    """The first `reached` places are lit, and so is the way to them."""
    rect = canvas.rect(STAGE)
    canvas.surface.blit(map_picture(rect.size, reached), rect)


def draw_place(canvas: Canvas, box: Box, place: str, glow: Colour) -> None:
    rect = canvas.rect(box)
    canvas.surface.blit(_close_up(place, glow, box, rect.size), rect)


@lru_cache(maxsize=1)
def map_picture(size: tuple[int, int], reached: int) -> pygame.Surface:
    land = [*_sky(STAGE.width, 250), _MOON, *_hills()]
    places = [
        landmark_svg(
            chapter.place, (x + 44, y - 16), _MAP_ZOOM * _grandeur(number), _UNLIT * (number > reached)
        )
        for number, (chapter, (x, y)) in enumerate(zip(CHAPTERS, STOPS, strict=True), 1)
    ]
    return rasterise(svg_of([*land, *_way(reached)], {}) + "".join(places), STAGE, size).convert()


def _grandeur(number: int) -> float:
    return 1.25 if number == len(CHAPTERS) else 1


@lru_cache(maxsize=2)
def _close_up(place: str, glow: Colour, box: Box, size: tuple[int, int]) -> pygame.Surface:
    ground = box.height * 0.72
    halo = [
        f"{_ink(mix(_SKY[1], glow, share))}! o {box.width / 2} {ground} {radius}"
        for share, radius in ((0.2, 330), (0.4, 260), (0.65, 190))
    ]
    lawn = f"{_ink(_LAWNS[0])}! M0 {ground - 14}H{box.width}V{box.height}H0z"
    body = svg_of([*_sky(box.width, ground), *halo, lawn], {})
    body += landmark_svg(place, (box.width * 0.56, ground), 1.95, 0.18)
    return rasterise(body, Box(0, 0, box.width, box.height), size).convert()


def _ink(colour: Colour) -> str:
    return hex_of(colour)[1:]


def _sky(width: float, height: float) -> list[str]:
    chance = Random(11)
    stars = [(chance.uniform(0, width), chance.uniform(0, height * 0.7)) for _ in range(round(width / 18))]
    return sky_shapes(_SKY, width, height) + [
        f"muted! o {x:.0f} {y:.0f} {chance.choice((1, 1, 1.6))}" for x, y in stars
    ]


def _hills() -> list[str]:
    """A terrace for each row of stops, from the farthest, with a wood along its edge."""
    chance = Random(4)
    shapes = [
        f"{_ink(mix(_SKY[1], _LAWNS[2], 0.5))}! M0 260V190Q120 130 260 196T560 180 880 200 1280 186V260z"
    ]
    for y, lawn in zip(_ROWS[::-1], _LAWNS[::-1], strict=True):
        edge = y - 62
        for x in range(-10, 1300, 46):
            radius = chance.randrange(18, 36)
            shapes.append(f"{_ink(mix(lawn, INK, 0.3))}! o {x} {edge + 12} {radius} {radius * 1.1:.0f}")
        shapes.append(f"{_ink(lawn)}! M0 {edge + 10}Q320 {edge - 14} 640 {edge + 4}T1280 {edge}V720H0z")
        for _ in range(26):
            x, down = chance.randrange(1280), edge + chance.randrange(24, 130)
            shapes.append(f"{_ink(mix(lawn, (140, 240, 170), 0.3))}/2 M{x} {down}l3 6 3-9 3 9 3-6")
    return [*shapes, f"{_ink(mix(_LAWNS[0], INK, 0.72))}! M0 636Q640 626 1280 636V720H0z"]


def _way(reached: int) -> list[str]:
    legs = [f"M0 {STOPS[0][1] - 10}Q80 {STOPS[0][1] + 14} {STOPS[0][0]} {STOPS[0][1]}"]
    for (x, y), (to_x, to_y) in pairwise(STOPS):
        if y == to_y:
            legs.append(f"M{x} {y}C{(x + to_x) / 2} {y - 40} {(x + to_x) / 2} {y + 30} {to_x} {y}")
        else:
            bend = _BEND * (1.2 if x > STAGE.centre[0] else -1.5)
            legs.append(f"M{x} {y}C{x + bend} {y} {to_x + bend} {to_y} {to_x} {to_y}")
    whole, walked = "".join(legs), "".join(legs[:reached])
    return [f"ink/26 {whole}", f"raised/18 {whole}", f"ffe2a0/18 {walked}", f"gold/5 {walked}"]
