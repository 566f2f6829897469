"""The buildings of the journey, from `assets/landmarks.toml`, and a banded sky to stand them against."""

import tomllib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from game.ui.art.vector import hex_of, paint, svg_of
from game.ui.drawing.layout import Point
from game.ui.drawing.theme import NIGHT, Colour, mix

_BANDS = 14


def landmark_colours(shade: float = 0) -> dict[str, Colour]:
    """`shade` is how far they have sunk into the night."""
    return {name: mix(paint(code, {}), NIGHT, shade) for name, code in _landmarks()["colours"].items()}


def landmark_svg(place: str, foot: Point, zoom: float, shade: float) -> str:
    shapes = svg_of(_landmarks()["shapes"][place], landmark_colours(shade))
    return f'<g transform="translate({foot[0]} {foot[1]}) scale({zoom})">{shapes}</g>'


def sky_shapes(stops: Sequence[Colour], width: float, height: float) -> list[str]:
    """The last band runs on for as far again, below the horizon."""
    shapes = []
    for band in range(_BANDS):
        stop, share = divmod(band / _BANDS * (len(stops) - 1), 1)
        colour = hex_of(mix(stops[int(stop)], stops[int(stop) + 1], share))[1:]
        shapes.append(f"{colour}! M0 {band * height // _BANDS}H{width}v{height}H0z")
    return shapes


@cache
def _landmarks() -> dict[str, Any]:
    return tomllib.loads(files("assets").joinpath("landmarks.toml").read_text(encoding="utf-8"))
