"""The comic's lettering: slanted slabs, and words with a thick outline that read over any picture."""

import math
from functools import lru_cache

import pygame

from game.ui.art.strokes import polar
from game.ui.drawing import fonts
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import CHALK, INK, Colour

SLANT = 0.16
_COPIES = 12
"""Of the words, in a ring, make their outline."""


def draw_slab(canvas: Canvas, box: Box, colour: Colour, edge: Colour = INK, rim: float = 3) -> None:
    for part, paint in ((box, edge), (box.inset(rim), colour)):
        lean = min(part.height * SLANT, 10)
        corners = (part.x + lean, part.y), (part.right, part.y), (part.right - lean, part.bottom)
        canvas.polygon([*corners, (part.x, part.bottom)], paint)


def shout(canvas: Canvas, words: str, box: Box, size: float, colour: Colour = CHALK) -> None:
    """One line, in the middle of the box."""
    rect = canvas.rect(box)
    block = fonts.fit(words, canvas.pixels(size), True, rect.width, rect.height, False)
    outline = _outline(block.lines[0], block.size)
    # The same place as `Canvas.text` gives the line.
    leading = round(block.size * fonts.LINE_HEIGHT) - block.size
    top = rect.top + round((rect.height - block.size) / 2) - leading // 2
    canvas.surface.blit(outline, outline.get_rect(centerx=rect.centerx, top=top - _reach(block.size)))
    canvas.text(words, box, size, colour, align="centre", bold=True, elide=True)


def _reach(size_px: int) -> int:
    return max(2, size_px // 11)


@lru_cache(maxsize=48)
def _outline(line: str, size_px: int) -> pygame.Surface:
    reach = _reach(size_px)
    letters = fonts.render(line, size_px, INK, True)
    outline = pygame.Surface(letters.get_rect().inflate(2 * reach, 2 * reach).size, pygame.SRCALPHA)
    for step in range(_COPIES):
        outline.blit(
            letters, [round(each) for each in polar((reach, reach), reach, math.tau * step / _COPIES)]
        )
    return outline
