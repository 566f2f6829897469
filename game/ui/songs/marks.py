"""What the songs' screens share: ranks, and a row of gestures."""

import math
from collections.abc import Sequence

from game.play.combo import Grade
from game.rules import RuleSet
from game.ui.art.cards import draw_gesture_icon
from game.ui.art.lettering import shout
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import CYAN, GOLD, GREEN, INK, MUTED, ORANGE, RED, VIOLET, Colour, mix

RANK_COLOURS = {"S": GOLD, "A": GREEN, "B": CYAN, "C": VIOLET, "D": MUTED}
GRADE_COLOURS: dict[Grade | None, Colour] = {
    Grade.PERFECT: GOLD,
    Grade.GOOD: GREEN,
    Grade.EARLY: ORANGE,
    Grade.LATE: ORANGE,
    None: RED,
}


def draw_rank(canvas: Canvas, box: Box, rank: str) -> None:
    square, colour = box.fit(1), RANK_COLOURS[rank]
    canvas.circle(square.centre, square.width / 2, colour)
    canvas.circle(square.centre, square.width * 0.44, mix(colour, INK, 0.7))
    shout(canvas, rank, square.moved(0, -square.height * 0.02), square.height * 0.66, colour)


def draw_gestures(canvas: Canvas, box: Box, gestures: Sequence[str], rules: RuleSet) -> None:
    """Their icons, in as many rows as they need."""
    across = max(8, math.ceil(math.sqrt(len(gestures) * box.width / box.height)))
    side = box.width / across
    for number, gesture in enumerate(gestures):
        row, column = divmod(number, across)
        draw_gesture_icon(
            canvas, Box(box.x + column * side, box.y + row * side, side, side).inset(2), gesture, rules
        )
