"""What stands by each seat: its name, what it has, and what it threw."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.ui.art.cast import draw_face
from game.ui.art.icons import colour_of, draw_glyph
from game.ui.art.lettering import draw_slab
from game.ui.art.marks import draw_hp, draw_ji
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import BODY, CHALK, GOLD, INK, LINE, MUTED, NIGHT, SMALL, Colour, mix
from game.ui.stage.places import FAR_TEXT, SeatPlace

_PIP = 22
_LARGE_MOVE = 42
_JI_GLYPH = "ジ"
"""In Chinese, Jí's name is its own icon."""


@dataclass(frozen=True, slots=True)
class Plate:
    name: str
    colour: Colour
    hp: float
    full_hp: float
    ji: int
    charged: bool
    out: bool
    note: tuple[str, Colour]
    wins: int
    wins_needed: int


@dataclass(frozen=True, slots=True)
class MoveTag:
    """A seat's move, or word that it is ready or was not read."""

    icon: str
    words: str
    faded: bool = False
    targets: Sequence[str] = ()
    """Their characters."""


def draw_plate(canvas: Canvas, place: SeatPlace, plate: Plate) -> None:
    colour = LINE if plate.out else plate.colour
    draw_slab(canvas, place.plate, INK, colour)
    leftwards = place.on_left or place.face is None
    align: Align = "left" if leftwards else "right"
    cut_far = Box.cut_right if leftwards else Box.cut_left
    if place.face:
        draw_slab(canvas, place.face, colour, colour)
    pips, rest = cut_far(place.name, min(_PIP * plate.wins_needed, place.name.width / 2), 0)
    for number, pip in enumerate(pips.columns(plate.wins_needed, 0)):
        draw_glyph(canvas, "trophy", pip, GOLD if number < plate.wins else LINE)
    note, ink = plate.note
    spare = rest.width - canvas.text_width(plate.name, BODY + 1, bold=True) - 10
    if note and (width := canvas.text_width(note, SMALL + 1, bold=True)) * 0.8 < max(spare, rest.width / 2.5):
        aside, rest = cut_far(rest, min(width, max(spare, rest.width / 2.5)), 4)
        canvas.text(note, aside, SMALL + 1, ink, align="centre", bold=True)
    canvas.text(
        plate.name, rest, BODY + 1, MUTED if plate.out else colour, align=align, bold=True, elide=True
    )
    draw_hp(canvas, place.hp, plate.hp, plate.full_hp, align)
    if not plate.out:
        draw_ji(canvas, place.ji, plate.ji, plate.charged, "right" if leftwards else "left")


def draw_move_tag(canvas: Canvas, box: Box, tag: MoveTag) -> None:
    colour = colour_of(tag.icon)
    ground, ink = (NIGHT, mix(colour, CHALK, 0.4)) if tag.faded else (colour, INK)
    inner = box.inset(8, 1)
    mark = min(box.height - 10, 54)
    sizes = (size for size in (_LARGE_MOVE, FAR_TEXT) if _width(canvas, tag, size, mark) <= inner.width)
    if size := next(sizes, None):
        inner = Box.around(box.centre, _width(canvas, tag, size, mark), min(inner.height, 62))
        draw_slab(canvas, inner.inset(-8, -1), ground)
        if tag.words != _JI_GLYPH:
            icon, inner = inner.inset(6, 0).cut_left(mark, 6)
            draw_glyph(canvas, tag.icon, icon.inset(3), CHALK)
        faces, inner = inner.cut_right(mark * len(tag.targets), 0)
    else:
        draw_slab(canvas, box, ground)
        wide = canvas.text_width(tag.words, FAR_TEXT, bold=True) + mark * len(tag.targets) > inner.width
        faces, inner = inner.cut_right(0 if wide else mark * len(tag.targets), 0)
    canvas.text(tag.words, inner, size or FAR_TEXT, ink, align="centre", bold=True, wrap=True, elide=True)
    for target, cell in zip(tag.targets, faces.columns(len(tag.targets), 0), strict=True):
        if cell.width:
            draw_face(canvas, Box.around(cell.centre, mark), target)


def _width(canvas: Canvas, tag: MoveTag, size: float, mark: float) -> float:
    return canvas.text_width(tag.words, size, bold=True) + mark * (1 + len(tag.targets)) + 24


def draw_caption(canvas: Canvas, room: Box, lines: Sequence[str], line_height: float) -> None:
    width = min(room.width, max(canvas.text_width(line, FAR_TEXT, bold=True) for line in lines) + 56)
    box = Box(room.centre[0] - width / 2, room.y, width, line_height * len(lines))
    draw_slab(canvas, box, CHALK, rim=2)
    for line, row in zip(lines, box.inset(18, 0).rows(len(lines), 0), strict=True):
        canvas.text(line, row, FAR_TEXT, INK, align="centre", bold=True, elide=True)
