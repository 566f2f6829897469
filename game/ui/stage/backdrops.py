"""The scenery of the journey's fights, from `assets/backdrops.toml`."""

import tomllib
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any

from game.ui.art.landmarks import landmark_colours, landmark_svg, sky_shapes
from game.ui.art.vector import paint, svg_of
from game.ui.drawing.layout import STAGE
from game.ui.drawing.theme import Colour, mix

HORIZON = 540
_LANDMARK_FOOT, _LANDMARK_ZOOM = (640, 562), 1.7
_SHADE = 0.22
"""Keeps the scenery behind the players."""


@cache
def backdrops() -> dict[str, Any]:
    return tomllib.loads(files("assets").joinpath("backdrops.toml").read_text(encoding="utf-8"))


def sky_of(place: str) -> list[Colour]:
    return [paint(code, {}) for code in backdrops()[place]["sky"]]


def backdrop_svg(place: str, sky: list[Colour]) -> str:
    entry = backdrops()[place]
    colours = landmark_colours(_SHADE) | {"far": mix(sky[1], sky[2], 0.4), "near": mix(sky[0], sky[1], 0.45)}
    return (
        svg_of([*sky_shapes(sky, STAGE.width, HORIZON), *(star_shapes() if entry.get("stars") else ())], {})
        + _layer(entry["behind"], colours)
        + landmark_svg(entry.get("landmark", place), _LANDMARK_FOOT, _LANDMARK_ZOOM, _SHADE)
        + _layer(entry["front"], colours)
    )


def star_shapes() -> list[str]:
    chance, shapes = Random(3), []
    for _ in range(34):
        x, y, size = chance.randrange(1280), chance.randrange(92, 300), chance.choice((3, 4, 8))
        tips = (x + size, y), (x, y + size), (x - size, y), (x, y - size)
        shapes.append(f"chalk! M{x} {y - size}" + "".join(f"Q{x} {y} {a} {b}" for a, b in tips))
    return shapes


def _layer(shapes: Iterable[str], colours: Mapping[str, Colour]) -> str:
    parts = []
    for line in shapes:
        shape, _, repeat = line.partition(" * ")
        count, across, down = [*map(int, (repeat or "1 0").split()), 0][:3]
        once = svg_of([shape.lstrip("=")], colours)
        row = "".join(f'<g transform="translate({n * across} {n * down})">{once}</g>' for n in range(count))
        parts.append(row)
        if shape.startswith("="):
            parts.append(f'<g transform="translate({STAGE.width} 0) scale(-1 1)">{row}</g>')
    return "".join(parts)
