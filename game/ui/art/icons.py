"""Icons, from the outlines in `assets/icons.toml`: as badges, or as bare glyphs."""

import tomllib
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

import pygame

from game.ui.art.vector import hex_of, rasterise
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box, Point
from game.ui.drawing.theme import CHALK, INK, PANEL, Colour, mix

MODE_ICONS = {"standard": "tank", "quick": "gun", "lucky": "bagua", "vampire": "duke"}

_DISC = "M36 2a34 34 0 1 0 .1 0z"
# On a 72 × 72 grid, with the glyph's 48 × 48 in the middle.
_BADGES = {
    "energy": _DISC,
    "attack": "M18 4h50v50L54 68H4V18z",
    "defence": "M36 1l32 6v33q0 20-32 31Q4 60 4 40V7z",
    "special": "M36 1l32 17v36L36 71 4 54V18z",
    "hidden": (
        "M36 0l9 8 12-1 3 11 11 7-5 11 5 11-11 7-3 11-12-1-9 8-9-8-12 1-3-11-11-7 5-11-5-11 11-7 3-11 12 1z"
    ),
    "plain": _DISC,
}


@dataclass(frozen=True, slots=True)
class Icon:
    kind: str
    colour: Colour
    fill: str = ""
    line: str = ""
    cut: str = ""


@cache
def icons() -> dict[str, Icon]:
    kinds = tomllib.loads(files("assets").joinpath("icons.toml").read_text(encoding="utf-8"))
    return {
        name: Icon(kind, **entry | {"colour": getattr(theme, entry["colour"].upper())})
        for kind, entries in kinds.items()
        for name, entry in entries.items()
    }


def colour_of(name: str) -> Colour:
    return icons()[name].colour


def draw_icon(canvas: Canvas, name: str, box: Box, dim: bool = False) -> None:
    """The badge, as large as fits. `dim` is for what cannot be used, or came to nothing."""
    canvas.stamp(badge(name, canvas.pixels(min(box.width, box.height)), dim), box.centre)


def draw_glyph(canvas: Canvas, name: str, box: Box, colour: Colour | None = None) -> None:
    """The symbol without its badge."""
    side = canvas.pixels(min(box.width, box.height))
    canvas.stamp(_glyph(name, side, colour or colour_of(name)), box.centre)


def draw_sprite(
    canvas: Canvas,
    name: str,
    centre: Point,
    size: float,
    *,
    colour: Colour | None = None,
    turn: float = 0,
    opacity: float = 1,
) -> None:
    """A glyph in motion, `turn` degrees anticlockwise. It is scaled from one of a few kept sizes."""
    side = canvas.pixels(size)
    if side > 2 and opacity > 0:
        kept = 1 << (side - 1).bit_length()
        picture = _glyph(name, kept, colour or colour_of(name))
        if turn:
            picture = pygame.transform.rotozoom(picture, turn, side / kept)
        else:
            picture = pygame.transform.smoothscale(picture, (side, side))
        canvas.stamp(picture, centre, round(255 * min(1.0, opacity)))


@lru_cache(maxsize=256)
def badge(name: str, side: int, dim: bool = False) -> pygame.Surface:
    icon = icons()[name]
    ground, ink = (PANEL, mix(PANEL, CHALK, 0.35)) if dim else (icon.colour, INK)
    rim = ink if dim else mix(ground, CHALK, 0.55)
    plate = (
        f'<path d="{_BADGES[icon.kind]}" fill="{hex_of(ground)}" stroke="{hex_of(rim)}" stroke-width="2"/>'
    )
    glyph = f'<g transform="translate(13.5 13.5) scale(.94)">{_paths(icon, ink, ground)}</g>'
    return rasterise(plate + glyph, Box(-1, -1, 74, 74), (side, side))


@lru_cache(maxsize=128)
def _glyph(name: str, side: int, colour: Colour) -> pygame.Surface:
    """Outlined in ink, so that it shows against a bright room as well as against the night."""
    icon = icons()[name]
    outline = _stroke(icon.fill, INK, 3) + _stroke(icon.line, INK, 7.5)
    return rasterise(outline + _paths(icon, colour, INK), Box(-2, -2, 52, 52), (side, side))


def _paths(icon: Icon, ink: Colour, ground: Colour) -> str:
    solid = f'<path d="{icon.fill}" fill="{hex_of(ink)}"/>' if icon.fill else ""
    return solid + _stroke(icon.line, ink, 4.5) + _stroke(icon.cut, ground, 2.8)


def _stroke(path: str, colour: Colour, width: float) -> str:
    style = f'stroke="{hex_of(colour)}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{path}" fill="none" {style}/>' if path else ""
