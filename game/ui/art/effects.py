"""What a round looks like: skills in flight, then what came of them. `t` runs from 0 to 1."""

import math
from collections.abc import Sequence

from game.ui.art.hidden_effects import HIDDEN_ANIMATIONS
from game.ui.art.icons import colour_of, draw_icon
from game.ui.art.lettering import shout
from game.ui.art.skill_effects import ANIMATIONS
from game.ui.art.strokes import (
    IMPACT,
    between,
    cage,
    ease,
    emblem,
    heading,
    polar,
    ripple,
    rising,
    shot,
    span,
    sparks,
    swell,
)
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box, Point
from game.ui.drawing.theme import CHALK, INK, RED

__all__ = ["IMPACT", "draw_banner", "draw_outcome", "draw_power", "draw_skill"]

_ALL = ANIMATIONS | HIDDEN_ANIMATIONS


def draw_skill(canvas: Canvas, name: str, t: float, source: Point, targets: Sequence[Point] = ()) -> None:
    """A skill or a hidden skill. What has no animation, such as a pass, draws nothing."""
    if name in _ALL and 0 < t < 1:
        for target in targets or (source,):
            _ALL[name](canvas, t, source, target)


def draw_power(canvas: Canvas, name: str, cost: int, t: float, hands: Point, target: Point | None) -> None:
    """What a skill's cost adds to it: a flare at the hands, and then speed lines towards its target."""
    colour = colour_of(name)
    if cost and (flare := swell(span(t, 0, IMPACT))) > 0:
        corners = [polar(hands, flare * (64, 26)[n % 2], t * 3 + math.pi * n / 8) for n in range(16)]
        canvas.polygon(corners, colour)
        canvas.circle(hands, 22 * flare, CHALK)
    if target and cost >= 2 and 0 < t < IMPACT:
        across = heading(hands, target) + math.pi / 2
        for line in range(min(2 * cost, 10)):
            own, aside = span(t, 0.02 * line, IMPACT), (-1) ** line * (18 + 4 * line)
            start, end = (
                polar(between(hands, target, share), aside, across) for share in (own**2, ease(own))
            )
            canvas.line(start, end, (colour, CHALK)[line // 2 % 2], 5)


def draw_outcome(
    canvas: Canvas, kind: str, t: float, at: Point, label: str = "", towards: Point | None = None
) -> None:
    """A hit, block, return, void, heal or death: each has its own shape, large enough for two metres."""
    if not 0 < t < 1:
        return
    colour = colour_of(kind)
    match kind:
        case "hit":
            canvas.flash(RED, 0.7 * (1 - span(t, 0, 0.25)))
            sparks(canvas, at, span(t, 0, 0.6), colour, 170, 12)
        case "block":
            cage(canvas, at, 70 + 34 * ease(t), 6, math.pi / 6, colour, 10 * (1 - t))
        case "return" if towards:
            shot(canvas, at, towards, span(t, 0, IMPACT), colour, 18, 50)
        case "heal":
            rising(canvas, at, t, "heart", colour)
        case _:
            ripple(canvas, at, t, colour, 120)
    # A hit's number stands on its star; the other shapes must stay uncovered to be told apart.
    emblem(canvas, kind, at, t, 170 if kind == "hit" else 112)
    if label and 0.08 < t < 0.88:
        place = at if kind == "hit" else (at[0], at[1] + 40)
        size = 60 if kind == "hit" else 38
        # It passes, and may cross other words on its way.
        written = len(canvas.written)
        shout(canvas, label, Box.around(place, 260, size + 8), size)
        del canvas.written[written:]


def draw_banner(canvas: Canvas, name: str, t: float, box: Box, wording: str) -> None:
    """A ribbon that unrolls across the box to announce a hidden skill."""
    if not 0 < t < 1:
        return
    ribbon = Box.around(box.centre, box.width * swell(t), box.height)
    with canvas.clipped(ribbon):
        canvas.panel(ribbon, INK, edge=colour_of(name))
        size, side = box.height * 0.5, box.height * 0.8
        width = min(box.width - 24, side + 16 + canvas.text_width(wording, size, bold=True))
        mark, rest = Box.around(box.centre, width, side).cut_left(side, 14)
        draw_icon(canvas, name, mark)
        canvas.text(wording, rest, size, colour_of(name), bold=True)
