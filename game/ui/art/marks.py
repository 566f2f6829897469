"""What a player has, and where the beat is. Each is told by shape or number as well as by colour."""

import math
from collections.abc import Sequence

from assets.text import text
from game.rules import Player, RuleSet, statuses
from game.ui.art.icons import draw_glyph, draw_icon
from game.ui.art.lettering import draw_slab
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import CHALK, GOLD, INK, LINE, MUTED

Status = tuple[str, int | None]
"""Its id, and the rounds that it has left or how many there are. "sealed:gun" pictures the sealed skill."""

STATUS_ICONS = {
    "streak": "ring", "lent": "ji", "ward": "rod", "weak": "flame", "seal": "sealed", "taunted": "taunt",
    "hooked": "soul_hook",
}  # fmt: skip
"""The other statuses have an icon of their own name."""


def chips_of(player: Player, rules: RuleSet) -> list[Status]:
    """A player's statuses for `draw_statuses`, but for the charge, which stands with their jí."""
    chips: list[Status] = []
    for status in statuses(player):
        name = status.id
        if name == "streak":
            name = rules.look(status.skill)
        elif name == "seal" and status.skill in rules:
            name = f"sealed:{rules.look(status.skill)}"
        if name != "charge":
            chips.append((name, status.amount or status.rounds))
    return chips


def _row(box: Box, width: float, align: Align) -> Box:
    share = {"left": 0.0, "centre": 0.5, "right": 1.0}[align]
    return Box(box.x + (box.width - width) * share, box.y, width, box.height)


def _counted(canvas: Canvas, box: Box, icon: str, count: float, align: Align) -> Box:
    """An icon and a number, for when one of each would not fit."""
    number, size = f"{count:g}", box.height * 0.85
    digits = canvas.text_width(number, size, bold=True) + 2
    side = max(box.height / 2, min(box.height, box.width - digits - 4))
    row = _row(box, min(box.width, side + 4 + digits), align)
    mark, rest = row.cut_left(side, 4)
    (draw_glyph if icon == "heart" else draw_icon)(canvas, icon, mark)
    canvas.text(number, rest, size, bold=True, shadow=True)
    return row


def draw_hp(canvas: Canvas, box: Box, hp: float, full: float, align: Align = "left") -> None:
    """Hearts, whole, half or hollow, up to `full` or beyond."""
    count = math.ceil(max(hp, full))
    side = min(box.height, box.width / max(count, 1))
    if side < 0.72 * box.height:
        _counted(canvas, box, "heart", hp, align)
        return
    for number, cell in enumerate(_row(box, count * side, align).columns(count, 0)):
        if hp >= number + 1:
            draw_glyph(canvas, "heart", cell)
            continue
        draw_glyph(canvas, "empty_heart", cell, LINE)
        if hp > number:
            with canvas.clipped(cell.cut_left(side / 2)[0]):
                draw_glyph(canvas, "heart", cell)


def draw_ji(canvas: Canvas, box: Box, ji: int, charged: bool = False, align: Align = "left") -> None:
    """The count of jí, then a battery if a charge is held."""
    side = box.height
    spare = side * 0.6 if charged else 0.0
    row = _counted(canvas, Box(box.x, box.y, box.width - spare, side), "ji", ji, align)
    if charged:
        draw_glyph(canvas, "charge", Box.around((row.right + side * 0.3, box.centre[1]), side * 0.8))


def draw_statuses(canvas: Canvas, box: Box, chips: Sequence[Status], align: Align = "left") -> None:
    """A row of chips, which shrink if there are many."""
    if not chips:
        return
    widths = [1.0 if count is None else 1.65 for _, count in chips]
    side = min(box.height, box.width / (sum(widths) + 0.12 * len(widths)))
    left = _row(box, side * (sum(widths) + 0.12 * (len(widths) - 1)), align).x
    for status, width in zip(chips, widths, strict=True):
        _draw_chip(canvas, Box(left, box.centre[1] - side / 2, width * side, side), status)
        left += (width + 0.12) * side


def _draw_chip(canvas: Canvas, chip: Box, status: Status) -> None:
    name, count = status
    kind, _, skill = name.partition(":")
    mark, rest = chip.cut_left(chip.height, 0)
    if count is not None:
        canvas.panel(chip, INK)
        canvas.text(str(count), rest, chip.height * 0.66, align="centre", bold=True)
    draw_icon(canvas, skill or STATUS_ICONS.get(kind, kind), mark)
    if skill:
        draw_glyph(canvas, "sealed", Box.around(mark.at(0.74, 0.7), mark.height * 0.62))


def draw_beat(canvas: Canvas, box: Box, beat: float | None, counting: bool = False) -> None:
    """Clap, clap, move, hold. A ball bounces from each to the next, so the beat can be foreseen in silence.

    `beat` runs from 0 to 4, or is None at rest. `counting` shows a count-in's numbers instead.
    """
    draw_beat_cells(canvas, box, lit_cell(beat), counting)
    draw_beat_ball(canvas, box, beat)


def lit_cell(beat: float | None) -> tuple[int, bool] | None:
    """Which it is, and whether the ball has only just pressed it down."""
    return None if beat is None else (int(beat) % 4, beat % 1 < 0.25)


def draw_beat_cells(canvas: Canvas, box: Box, lit: tuple[int, bool] | None, counting: bool) -> None:
    for number, cell in enumerate(box.cut_top(box.height * 0.3, 0)[1].columns(4, 2)):
        glow = lit is not None and lit[0] == number
        _draw_beat_cell(canvas, cell.moved(0, 4 * (lit == (number, True))), number, glow, counting)


def draw_beat_ball(canvas: Canvas, box: Box, beat: float | None) -> None:
    if beat is not None:
        air, share = box.cut_top(box.height * 0.3, 0)[0], beat % 1
        radius = air.height * 0.28
        start, end = (air.at((number % 4 + 0.5) / 4, 0)[0] for number in (int(beat), int(beat) + 1))
        lift = 4 * share * (1 - share) * (air.height - 2 * radius)
        ball = (start + (end - start) * share, air.bottom - radius - lift)
        canvas.circle(ball, radius + 2, INK)
        canvas.circle(ball, radius, CHALK)


def _draw_beat_cell(canvas: Canvas, cell: Box, number: int, glow: bool, counting: bool) -> None:
    is_move = number == 2 and not counting
    bright = GOLD if is_move else CHALK
    draw_slab(canvas, cell, bright if glow else INK, GOLD if is_move else INK if glow else LINE, 2)
    ink = INK if glow else GOLD if is_move else MUTED
    if counting:
        canvas.text(str(4 - number), cell, cell.height * 0.7, ink, align="centre", bold=True)
        return
    words = [text(f"ui.beat.{name}") for name in ("clap", "clap", "move", "hold")]
    word, size, side = words[number], min(32, cell.height * 0.56), cell.height * 0.66
    widths = [canvas.text_width(each, size, bold=True) + 2 for each in words]
    # All four have an icon, or none has.
    if side + max(widths) + 14 > cell.width:
        canvas.text(word, cell.inset(3, 0), size, ink, align="centre", bold=True)
        return
    mark, rest = _row(cell, side + 4 + widths[number], "centre").cut_left(side, 4)
    icon = ("clap", "clap", "star", "pass")[number]
    draw_glyph(canvas, icon, mark, CHALK if glow else bright)
    canvas.text(word, rest, size, ink, bold=True)
