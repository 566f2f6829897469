"""Where each seat, each camera's picture and the words go, for any mix of two to six seats."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from game.play.seating import screen_sides
from game.play.setup import MatchSetup
from game.ui.drawing.canvas import Align
from game.ui.drawing.layout import STAGE, Box

EDGE = 16
BEAT = Box(440, 4, 400, 66)
ROUND_LINE = Box(430, 74, 420, 26)
TRAY = Box(EDGE, 556, STAGE.width - 2 * EDGE, 156)

_PLATE = Box(EDGE, 10, 396, 90)
_ARENA_TOP = 108
_NARROW_CARD, _WIDE_CARD, _TALLEST_CARD = 292, 396, 250
_BESIDE_A_PAIR = 212
_ROOM_FOR_ADVICE = 76


@dataclass(frozen=True, slots=True)
class SeatPanel:
    """One seat's share of the screen."""

    plate: Box
    name: Box
    hp: Box
    ji: Box
    statuses: Box
    move: Box
    portrait: Box
    """Where its avatar stands, or its own camera's picture."""
    on_left: bool = True

    @property
    def align(self) -> Align:
        return "left" if self.on_left else "right"


@dataclass(frozen=True, slots=True)
class Places:
    seats: Mapping[int, SeatPanel]
    views: Sequence[Box]
    """One for each camera."""
    arena: Box
    """Between the seats' plates: where banners and advice go."""
    caption: Box
    caption_lines: int
    versus: bool = False
    """Two seats, each with half of the screen."""


def lay_out(setup: MatchSetup, *, tray: bool) -> Places:
    bottom = TRAY.y - 8 if tray else STAGE.height - EDGE
    floor = Box(EDGE, _ARENA_TOP, TRAY.width, bottom - _ARENA_TOP)
    sides, cameras = screen_sides(setup), list(setup.seats_by_camera().values())
    if len(setup.seats) > 2:
        return _table(floor, sides, len(cameras))
    if cameras and len(cameras[0]) == 2:
        return _pair(floor, sides)
    return _versus(floor, sides, [seat for (seat,) in cameras])


def _versus(floor: Box, sides: Sequence[Sequence[int]], at_cameras: Sequence[int]) -> Places:
    pane = floor.columns(2, 8)[0]
    seats = _facing(sides, [_under_plate(pane, Box(pane.x + 10, pane.y + 10, 236, 58))])
    arena = floor.inset(256, 0)
    caption = floor.inset(250, 8).cut_bottom(104)[0]
    return Places(seats, [seats[seat].portrait for seat in at_cameras], arena, caption, 3, versus=True)


def _pair(floor: Box, sides: Sequence[Sequence[int]]) -> Places:
    move, portrait = floor.cut_left(_BESIDE_A_PAIR)[0].cut_top(58, 8)
    arena = floor.inset(_BESIDE_A_PAIR + 8, 0)
    caption = arena.inset(8).cut_bottom(104)[0]
    return Places(_facing(sides, [_under_plate(portrait, move)]), [arena], arena, caption, 3)


def _table(floor: Box, sides: Sequence[Sequence[int]], cameras: int) -> Places:
    width = _NARROW_CARD if cameras else _WIDE_CARD
    column = Box(EDGE, _PLATE.y, width, floor.bottom - _PLATE.y)
    count = max(map(len, sides))
    height = min(_TALLEST_CARD, column.rows(count, 8)[0].height)
    column = Box.around(column.centre, column.width, count * (height + 8) - 8)
    seats = _facing(sides, [_card(box) for box in column.rows(count, 8)])
    arena = floor.inset(width + 8, 0)
    lines = 4 if cameras else 7
    caption = arena.inset(8).cut_bottom(lines * 30 + 14)[0]
    return Places(seats, share_out(arena.cut_top(_ROOM_FOR_ADVICE, 0)[1], cameras), arena, caption, lines)


def share_out(box: Box, cameras: int) -> list[Box]:
    across = 1 if cameras <= 1 else 2 if cameras <= 4 else 3
    return box.grid(across, math.ceil(cameras / across), 6)[:cameras]


def _under_plate(portrait: Box, move: Box) -> SeatPanel:
    name, rest = _PLATE.inset(14, 7).cut_top(30, 4)
    hp, ji = rest.cut_left(220)
    statuses = Box(move.x, move.bottom + 16, min(move.width, portrait.width), 38)
    return SeatPanel(
        _PLATE, name, hp, ji, statuses if move.x > portrait.x else statuses.inset(8, 0), move, portrait
    )


def _card(plate: Box) -> SeatPanel:
    if plate.width == _WIDE_CARD:
        portrait, rest = plate.inset(10, 8).cut_right(156, 8)
        name, rest = rest.cut_top(26, 2)
        move, stores = rest.cut_bottom(38, 4)
    else:
        name, rest = plate.inset(10, 6).cut_top(26, 2)
        move, rest = rest.cut_bottom(38, 4)
        portrait, stores = rest.cut_right(min(rest.height, 140), 6)
    hp, ji, statuses = stores.rows(3, 4, min(34, (stores.height - 8) / 3))
    return SeatPanel(plate, name, hp, ji, statuses, move, portrait)


def _facing(sides: Sequence[Sequence[int]], on_left: Sequence[SeatPanel]) -> dict[int, SeatPanel]:
    left, right = sides
    return dict(zip(left, on_left, strict=False)) | dict(zip(right, map(_mirrored, on_left), strict=False))


def _mirrored(place: SeatPanel) -> SeatPanel:
    boxes = (place.plate, place.name, place.hp, place.ji, place.statuses, place.move, place.portrait)
    plate, name, hp, ji, statuses, move, portrait = (replace(box, x=STAGE.width - box.right) for box in boxes)
    return SeatPanel(plate, name, hp, ji, statuses, move, portrait, on_left=False)
