"""The coach's graph: one player's chance of winning through the match."""

from game.bots.coach import MatchReview
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box, Point
from game.ui.drawing.theme import CHALK, INK, LINE, MUTED, PANEL, RED, Colour, mix

WORST = 3
"""How many of the costliest rounds are shown."""
_SCALE_SIZE = 14


def plot_of(box: Box) -> Box:
    return box.cut_left(46, 6)[1].inset(8, 10)


def round_at(box: Box, point: Point, rounds: int) -> int:
    """The round, counted from 1, whose end is nearest to this point of the graph."""
    plot = plot_of(box)
    return min(rounds, max(1, round((point[0] - plot.x) / plot.width * rounds)))


def draw_graph(canvas: Canvas, box: Box, review: MatchReview, current: int, colour: Colour) -> None:
    plot = plot_of(box)
    last = len(review.chances) - 1
    points = [plot.at(number / last, 1 - chance) for number, chance in enumerate(review.chances)]
    ground = [plot.at(1, 1), plot.at(0, 1)]
    canvas.polygon([*points, *ground], mix(PANEL, colour, 0.16))
    _draw_scale(canvas, box)
    canvas.line(plot.at(current / last, 0), plot.at(current / last, 1), CHALK, 1)
    canvas.lines(points, colour, 3)
    for mistake in review.mistakes[:WORST]:
        draw_mistake_mark(canvas, points[mistake.round])
    canvas.circle(points[current], 6, INK)
    canvas.circle(points[current], 4, CHALK)


def _draw_scale(canvas: Canvas, box: Box) -> None:
    plot = plot_of(box)
    for level in (0, 0.5, 1):
        left = plot.at(0, 1 - level)
        canvas.line(left, plot.at(1, 1 - level), LINE, 1)
        canvas.text(f"{level:.0%}", Box(box.x, left[1] - 9, 46, 18), _SCALE_SIZE, MUTED, align="right")


def draw_mistake_mark(canvas: Canvas, at: Point) -> None:
    x, y = at
    canvas.polygon([(x, y - 10), (x + 10, y), (x, y + 10), (x - 10, y)], RED)
