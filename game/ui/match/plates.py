"""What stands beside each seat: its name, what it has, and what it threw."""

import math
from collections.abc import Sequence

from assets.text import text
from game.narration import gesture_name, level_name
from game.play.combo import Combo, Grade
from game.play.setup import SeatConfig
from game.rules import Move, Player
from game.ui.art.icons import colour_of, draw_glyph, draw_icon
from game.ui.art.marks import draw_hp, draw_ji
from game.ui.art.strokes import polar
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import CHALK, GOLD, GREEN, INK, LINE, MUTED, NIGHT, PANEL, Colour, mix
from game.ui.match.places import SeatPanel

RAYS = 14


def draw_plate(
    canvas: Canvas,
    place: SeatPanel,
    seat: SeatConfig,
    name: str,
    colour: Colour,
    player: Player,
    full: float,
    combo: Combo,
) -> None:
    out = player.life == "out"
    canvas.panel(place.plate, PANEL, edge=LINE if out else colour)
    cut = Box.cut_left if place.on_left else Box.cut_right
    mark, rest = cut(place.name, place.name.height, 8)
    draw_glyph(canvas, seat.kind.value, mark, LINE if out else colour)
    note, ink = _note(seat, combo)
    size = place.name.height * 0.6
    width = min(canvas.text_width(note, size, bold=True) + 4, rest.width * 0.55)
    title, aside = cut(rest, rest.width - width - 6, 6)
    canvas.text(name, title, size * 1.35, MUTED if out else colour, align=place.align, bold=True, elide=True)
    if note:
        canvas.text(note, aside, size, ink, align="centre", bold=True)
    draw_hp(canvas, place.hp, player.hp, full, place.align)
    if not out:
        draw_ji(canvas, place.ji, player.ji, player.charged, place.align)


def _note(seat: SeatConfig, combo: Combo) -> tuple[str, Colour]:
    if not seat.is_person:
        return level_name(seat.level), MUTED
    if combo.grade is None:
        return "", MUTED
    grade = text(f"match.combo.{combo.grade.value}")
    ink = {Grade.PERFECT: GOLD, Grade.GOOD: GREEN}.get(combo.grade, MUTED)
    return f"{grade} ×{combo.count}" if combo.count > 1 else grade, ink


def draw_rays(canvas: Canvas, box: Box, colour: Colour) -> None:
    """The backdrop of an avatar: a comic's burst in the seat's colour."""
    centre, reach = box.at(0.5, 0.55), box.width + box.height
    with canvas.clipped(box):
        canvas.fill(box, mix(NIGHT, colour, 0.1))
        for ray in range(RAYS):
            edges = (polar(centre, reach, math.tau * (ray + share) / RAYS) for share in (0, 0.5))
            canvas.polygon([centre, *edges], mix(NIGHT, colour, 0.19))
        canvas.circle(centre, min(box.width, box.height) * 0.36, mix(NIGHT, colour, 0.3))


def move_wording(move: Move, names: Sequence[str]) -> str:
    """With more than two seats, it says whom the move aims at."""
    targets = ", ".join(names[target] for target in move.targets) if len(names) > 2 else ""
    return f"{gesture_name(move.skill)} → {targets}" if targets else gesture_name(move.skill)


def draw_label(canvas: Canvas, place: SeatPanel, icon: str, wording: str, *, faded: bool = False) -> None:
    """A seat's move, or word that it is ready or was not read."""
    box = place.move
    canvas.panel(box, INK, edge=LINE if faded else colour_of(icon))
    mark, rest = (Box.cut_left if place.on_left else Box.cut_right)(box.inset(8, 4), box.height - 8, 8)
    draw_icon(canvas, icon, mark, dim=faded)
    ink = mix(MUTED, INK, 0.2) if faded else CHALK
    canvas.text(wording, rest, min(30, box.height * 0.52), ink, align=place.align, bold=True, elide=True)
