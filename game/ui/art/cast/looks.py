"""What each character looks like, from `assets/cast.toml`."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from game.ui.art.vector import paint
from game.ui.drawing.theme import INK, RED, Colour, mix

_SHADOW: Colour = (150, 50, 70)
_WHITE: Colour = (255, 255, 255)


@dataclass(frozen=True, slots=True)
class Look:
    colours: Mapping[str, Colour]
    eyes: str
    front: Sequence[str]
    clothes: Sequence[str]
    back: Sequence[str] = ()
    over: Sequence[str] = ()
    lashes: bool = False
    long_sleeves: bool = False
    build: float = 1.0
    """Of the body's width."""


@cache
def looks() -> dict[str, Look]:
    cast = tomllib.loads(files("assets").joinpath("cast.toml").read_text(encoding="utf-8"))
    return {name: Look(**entry | {"colours": _palette(entry["colours"])}) for name, entry in cast.items()}


def theme_of(character: str) -> Colour:
    """The colour that suits them as a backdrop."""
    return looks()[character].colours["theme"]


def _palette(named: Mapping[str, str]) -> dict[str, Colour]:
    colours = {name: paint(digits, {}) for name, digits in named.items()}
    return colours | {
        "shade": mix(colours["skin"], _SHADOW, 0.22),
        "crease": mix(colours["skin"], _SHADOW, 0.6),
        "nail": mix(colours["skin"], _WHITE, 0.7),
        "blush": mix(colours["skin"], RED, 0.38),
        "brow": mix(colours["hair"], INK, 0.72),
        "pupil": mix(colours["iris"], INK, 0.75),
    }
