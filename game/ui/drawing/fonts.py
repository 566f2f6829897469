"""Measures, wraps and renders text. Sizes here are in pixels."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from unicodedata import category, normalize

import pygame
import pygame.freetype
from noto_cjk_sans_otc import FONT_PATH

from assets.errors import UserError
from game.ui.drawing.system_fonts import font_with
from game.ui.drawing.theme import Colour

CHINESE_FACE, LATIN_FACE = 2, 0
"""Only the Simplified Chinese face has the right characters, but its quotes are as wide as they are."""
LINE_HEIGHT = 1.32
SMALLEST_SHARE = 0.7
"""Text shrinks to this share of its size before any of it is cut."""

_BASELINE = 1.04
_STYLES = (pygame.freetype.STYLE_NORMAL, pygame.freetype.STYLE_STRONG)
_SUBSTITUTE = "□"
_EMOJI_MODIFIER = re.compile("[\ufe00-\ufe0f\U0001f3fb-\U0001f3ff]")
_RTL = "\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RIGHT_TO_LEFT = re.compile(f"[{_RTL}](?:[ ·\u200c\u200d-]?[{_RTL}])*")
_HAN = "\u2e80-\u9fff\uff00-\uffef"
_OPENING, _CLOSING = "（“‘《「【", "，。、；：？！）”’》」】…%"
# A line may break after a word or a Chinese character, but not so as to strand punctuation.
_UNBREAKABLE = re.compile(rf"[{_OPENING}]*(?:[{_HAN}]|[^ {_HAN}]+)[{_CLOSING}]* *| +")
_CHINESE_RUN = re.compile(rf"((?:“?[{_HAN}]+[”—…]*)+)")


@dataclass(frozen=True, slots=True)
class Block:
    """Text fitted to a space."""

    lines: tuple[str, ...]
    size: int
    cut: bool


@cache
def _font(face: int, path: Path) -> pygame.freetype.Font:
    """One for both weights: FreeType keeps two faces open, and takes milliseconds to open another."""
    pygame.freetype.init(cache_size=4096)  # The usual 64 glyphs are fewer than one screen of Chinese has.
    # An open file, since FreeType cannot open a path with Chinese in it on every system.
    font = pygame.freetype.Font(path.open("rb"), 16, font_index=face)
    font.origin, font.kerning, font.strength = True, True, 1 / 30
    return font


def missing_glyphs(string: str) -> set[str]:
    """The letters that the game's own font lacks."""
    return {
        letter for letter in set(string) - {"\n", "\t"} if not _has(_font(CHINESE_FACE, FONT_PATH), letter)
    }


def check_drawable(name: str) -> None:
    """Refuses a typed name with a letter that no font here has."""
    for position, letter in enumerate(name, 1):
        if letter != _SUBSTITUTE and _as_drawn(letter) == _SUBSTITUTE:
            raise UserError("ui.undrawable", position=position)


def _has(font: pygame.freetype.Font, letter: str) -> bool:
    return category(letter) not in ("Cc", "Cs") and font.get_metrics(letter) != [None]


@cache
def _source(letter: str) -> Path | None:
    """Returns the file to draw a letter from: the game's own font, or else one of the system's."""
    if _has(_font(CHINESE_FACE, FONT_PATH), letter):
        return FONT_PATH
    with suppress(OSError, RuntimeError, SystemError):  # pygame raises the last for a broken file.
        if path := font_with(letter):
            _font(LATIN_FACE, path).render(letter, (0, 0, 0), size=16)
            return path
    return None


@cache
def _as_drawn(letter: str) -> str:
    if category(letter) == "Cf" or _EMOJI_MODIFIER.match(letter):
        return ""
    if category(letter) in ("Cc", "Zl", "Zp", "Zs") and letter != "\u3000":
        return " "
    return letter if _source(letter) else _SUBSTITUTE


def _from_the_left(run: re.Match[str]) -> str:
    """Returns Arabic or Hebrew as it is to be drawn: with its letters joined, and the last one first."""
    from arabic_reshaper import reshape

    return reshape(run[0])[::-1]


def _runs(line: str, size: int, bold: bool) -> Iterator[tuple[int, str, pygame.freetype.Font]]:
    """The line's pieces, each with where it starts and its face."""
    left = 0
    line = "".join(map(_as_drawn, _RIGHT_TO_LEFT.sub(_from_the_left, normalize("NFC", line))))
    for number, piece in enumerate(_CHINESE_RUN.split(line)):
        # Both faces set an ellipsis at half height.
        for path, letters in groupby(piece if number % 2 else piece.replace("…", "..."), _source):
            run = "".join(letters)
            font = _font(CHINESE_FACE if number % 2 and path == FONT_PATH else LATIN_FACE, path or FONT_PATH)
            yield left, run, font
            # FreeType measures ink, so the pen's advance shows only by what would follow.
            left += _right(font, run + "|", size, bold) - _right(font, "|", size, bold)


def _right(font: pygame.freetype.Font, run: str, size: int, bold: bool) -> int:
    return font.get_rect(run, _STYLES[bold], size=size).right


@lru_cache(maxsize=4096)
def width_of(line: str, size: int, bold: bool = False) -> int:
    ends = (left + _right(font, run, size, bold) for left, run, font in _runs(line, size, bold))
    return max((0, *ends))


@lru_cache(maxsize=512)
def render(line: str, size: int, colour: Colour, bold: bool) -> pygame.Surface:
    """One line, with its baseline at the same height whatever its letters."""
    surface = pygame.Surface((width_of(line, size, bold) + 1, round(size * 1.5)), pygame.SRCALPHA)
    surface.fill((*colour, 0))
    for left, run, font in _runs(line, size, bold):
        font.render_to(surface, (left, round(size * _BASELINE)), run, colour, style=_STYLES[bold], size=size)
    return surface


@lru_cache(maxsize=1024)
def fit(string: str, size: int, bold: bool, width: int, height: int, wrap: bool) -> Block:
    """Shrinks the text until it fits, and as a last resort ends it with an ellipsis."""
    size = max(size, 1)
    for trial in range(size, max(1, round(size * SMALLEST_SHARE)) - 1, -1):
        lines = list(_wrapped(string, trial, bold, width)) if wrap else [string]
        # The space above the first line and below the last may stick out.
        room = int((height - trial) / (trial * LINE_HEIGHT)) + 1 if height >= trial else 0
        if len(lines) <= room and all(width_of(line, trial, bold) <= width for line in lines):
            return Block(tuple(lines), trial, cut=False)
    *whole, last = lines[: max(room, 1)]
    last = last[: _longest_start(last, trial, bold, width - width_of("…", trial, bold))]
    return Block((*whole, last + "…"), trial, cut=True)


def _wrapped(string: str, size: int, bold: bool, width: int) -> Iterator[str]:
    for paragraph in string.split("\n"):
        line = ""
        for piece in _UNBREAKABLE.findall(paragraph):
            if line and width_of((line + piece).rstrip(), size, bold) > width:
                yield line.rstrip()
                line = ""
            line += piece
            while len(line) > 1 and width_of(line.rstrip(), size, bold) > width:
                end = max(1, _longest_start(line, size, bold, width))
                yield line[:end]
                line = line[end:]
        yield line.rstrip()


def _longest_start(line: str, size: int, bold: bool, width: int) -> int:
    end = 0
    while end < len(line) and width_of(line[: end + 1], size, bold) <= width:
        end += 1
    return end
