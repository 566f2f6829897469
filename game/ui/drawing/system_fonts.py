"""Finds a font of the system for a letter that the game's own lacks.

fontTools reads each file first, because on Windows FreeType kills the game on any that it cannot open.
"""

import logging
import warnings
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import pygame.sysfont
from numpy.typing import NDArray

_PLAIN_FACES = ("segoeui", "arial", "helvetica", "dejavusans", "notosans")
_PICTURE_TABLES = ("CBDT", "sbix")
"""Those of colour emoji fonts, whose letters pygame cannot scale."""


def font_with(letter: str) -> Path | None:
    """Returns the first font that has an outline for the letter."""
    return next(
        (path for path in installed() if ord(letter) in _letters(path) and _draws(path, letter)), None
    )


@cache
def installed() -> list[Path]:
    """Returns the system's fonts, plain faces of wide coverage first, which also keeps a search short."""
    with warnings.catch_warnings(action="ignore"):  # Of a system that cannot list its fonts.
        names = sorted(pygame.sysfont.get_fonts(), key=lambda name: (not name.startswith(_PLAIN_FACES), name))
        return list(dict.fromkeys(Path(path) for path in map(pygame.sysfont.match_font, names) if path))


@cache
def _letters(path: Path) -> NDArray[np.int32]:
    # A damaged font can make fontTools raise anything.
    with suppress(Exception), path.open("rb") as file:
        font = _read(file)
        if not font.flavor and not any(table in font for table in _PICTURE_TABLES):
            font.setGlyphOrder([])  # Reading the glyphs' names would take ten times as long.
            return np.fromiter(font.getBestCmap(), np.int32)
    return np.empty(0, np.int32)


def _draws(path: Path, letter: str) -> bool:
    from fontTools.pens.boundsPen import ControlBoundsPen

    with suppress(Exception), path.open("rb") as file:
        font = _read(file)
        glyphs = font.getGlyphSet()
        glyphs[font.getBestCmap()[ord(letter)]].draw(pen := ControlBoundsPen(glyphs))
        return pen.bounds is not None and font["head"].unitsPerEm > 0
    return False


def _read(file: object) -> Any:
    from fontTools.ttLib import TTFont  # Late, since most games never need a system font.

    logging.getLogger("fontTools").setLevel(logging.CRITICAL)
    return TTFont(file, fontNumber=0, lazy=True)
