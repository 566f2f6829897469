"""What the journey's screens share: stars, speech, and the opponent in their place."""

import math

from game.journey.chapters import Chapter
from game.ui.art.cast import Act, Mood, draw_character, theme_of
from game.ui.art.lettering import draw_slab
from game.ui.art.strokes import polar
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, FOOTER, NEXT, Box, Point
from game.ui.drawing.theme import CHALK, GOLD, INK, LARGE, LINE
from game.ui.journey.scenery import draw_place

MEETING, BESIDE_MEETING = CONTENT.cut_left(640, 24)
BESIDE_NEXT = FOOTER.cut_right(NEXT.width)[1].cut_right(NEXT.width - 12)[0]
_SPEECH = MEETING.inset(12).cut_bottom(132)[0]


def draw_star(canvas: Canvas, centre: Point, radius: float, earned: bool = True) -> None:
    for reach, colour in ((radius + 3, INK), (radius, GOLD if earned else LINE)):
        turns = (math.pi * (corner / 5 - 0.5) for corner in range(10))
        canvas.polygon([polar(centre, reach * (1, 0.5)[n % 2], turn) for n, turn in enumerate(turns)], colour)


def draw_speech(canvas: Canvas, box: Box, words: str, tip: Point) -> None:
    """A bubble whose tail ends at `tip`: above it, below it or to its left."""
    x, y = tip
    if x < box.x:
        base = [(box.x + 14, y - 14), (box.x + 14, y + 14)]
    else:
        edge = box.y + 6 if y < box.y else box.bottom - 6
        base = [(x - 16, edge), (x + 16, edge)]
    draw_slab(canvas, box, CHALK)
    canvas.polygon([*base, tip], CHALK)
    canvas.text(words, box.inset(24, 10), LARGE, INK, bold=True, wrap=True)


def draw_meeting(
    canvas: Canvas, chapter: Chapter, words: str, seconds: float, mood: Mood | None = None
) -> None:
    characters = [rival.character for rival in chapter.rivals]
    draw_place(canvas, MEETING, chapter.place, theme_of(characters[0]))
    side = 330 if len(characters) == 1 else 300
    middles = [MEETING.x + 160, MEETING.right - 150]
    with canvas.clipped(MEETING.cut_bottom(40)[1]):
        for number, (character, x) in enumerate(zip(characters, middles, strict=False)):
            figure = Box(x - side / 2, _SPEECH.y + 12 - side, side, side)
            draw_character(
                canvas, figure, character, Act(mood=mood, since=seconds + number), flipped=number > 0
            )
    draw_speech(canvas, _SPEECH, words, (middles[0] + 96, _SPEECH.y - 24))
