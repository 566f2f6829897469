"""Where each seat and the words go, for any mix of two to six seats. Seats stand in a row, each in a lane."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from game.ui.drawing.layout import STAGE, Box
from game.ui.stage.moment import Lineup

FAR_TEXT = 32
"""Read from two metres: 48 pixels on a screen 1080 high."""
LINE_HEIGHT = 42
EDGE = 8
BEAT = Box(410, 0, 460, 82)
HEADLINE = Box(440, 86, 400, 26)

_PLATE = Box(EDGE, 6, 394, 78)
_CORNER = Box(EDGE, 6, 394, 108)
_CAMERA_SHARE = 0.6
_NARROWEST_LANE = 196
_WIDEST_MARGIN = 140
TABLE_EDGE = 600
"""Two characters stand behind the yard's ping-pong table."""


@dataclass(frozen=True, slots=True)
class SeatPlace:
    lane: Box
    figure: Box
    """Where its character stands."""
    clear: Box
    """The part of the lane that nothing covers."""
    plate: Box
    face: Box | None
    name: Box
    hp: Box
    ji: Box
    statuses: Box
    move: Box
    reminders: Box | None = None
    on_left: bool = True


@dataclass(frozen=True, slots=True)
class Places:
    seats: Mapping[int, SeatPlace]
    caption: Box
    advice: Box
    banner: Box
    versus: bool

    @property
    def caption_lines(self) -> int:
        return round(self.caption.height / LINE_HEIGHT)


def lay_out(lineup: Lineup) -> Places:
    versus = len(lineup.order) == 2
    floor = STAGE.cut_bottom(lineup.foot, 0)[1]
    lines = 2 if versus else max(1, 3 - lineup.advised - bool(lineup.foot))
    margin = min(max(lineup.reminded.values(), default=0), _WIDEST_MARGIN) * versus
    advice, rest = floor.inset(EDGE + margin, 4).cut_bottom(LINE_HEIGHT * lineup.advised, 0)
    caption = rest.cut_bottom(LINE_HEIGHT * lines)[0]
    if versus:
        seats = _versus(lineup, floor, caption.y - 4)
        banner = Box.around((seats[lineup.order[0]].lane.right, min(450, caption.y - 46)), 520, 84)
    else:
        seats = _crowd(lineup, caption.y - 4)
        banner = Box.around((STAGE.centre[0], seats[lineup.order[0]].plate.y - 44), 520, 76)
    return Places(seats, caption, advice, banner, versus)


def _is_filmed(lineup: Lineup, seat: int) -> bool:
    return any(seat in seats for seats in lineup.cameras)


def _versus(lineup: Lineup, floor: Box, bottom: float) -> dict[int, SeatPlace]:
    left, right = lineup.order
    lead = _is_filmed(lineup, left) - _is_filmed(lineup, right)
    width = floor.width * (0.5 + lead * (_CAMERA_SHARE - 0.5))
    margin = max(
        (lineup.reminded.get(seat, 0) for seat in lineup.order if not _is_filmed(lineup, seat)), default=0
    )
    first, second = (
        _side(
            replace(floor, width=room),
            bottom,
            lineup.reminded.get(seat, 0) if _is_filmed(lineup, seat) else margin,
        )
        for seat, room in ((left, width), (right, floor.width - width))
    )
    seats = {left: first, right: _mirrored(second)}
    return {
        seat: place if seat in lineup.reminded else replace(place, reminders=None)
        for seat, place in seats.items()
    }


def _side(lane: Box, bottom: float, reminders_width: float) -> SeatPlace:
    top = _PLATE.bottom + 6
    reminders, free = Box(EDGE, top, lane.width - EDGE, bottom - top).cut_left(reminders_width, 0)
    reminders = replace(reminders, height=lane.bottom - top - 6)
    waist = min(TABLE_EDGE, lane.bottom)
    side = waist - top - 10
    figure = Box(free.centre[0] - side / 2 - 24, waist - side, side, side)
    move, above = Box.around(free.centre, min(380, free.width - 24), free.height).cut_bottom(64, 4)
    face, rest = _PLATE.cut_left(86, 4)
    name, stores = rest.inset(0, 3).cut_right(14, 0)[1].cut_top(26, 0)
    ji, hp = stores.cut_right(128, 4)
    statuses, clear = above.cut_top(HEADLINE.bottom - top, 0)[1].cut_bottom(38, 0)
    if waist < TABLE_EDGE:
        # Above the map of the keys, the middle of the lane is where the hands are.
        move, statuses = (replace(box, x=free.x, width=270) for box in (move, statuses))
        figure = figure.moved(60, 0)
    return SeatPlace(
        lane,
        figure,
        clear,
        _PLATE,
        face,
        name,
        hp,
        ji,
        statuses,
        move,
        reminders,
    )


def _mirrored(place: SeatPlace) -> SeatPlace:
    boxes = {name: getattr(place, name) for name in place.__slots__ if isinstance(getattr(place, name), Box)}
    turned = {name: replace(box, x=STAGE.width - box.right) for name, box in boxes.items()}
    return replace(place, **turned, on_left=False)


def _crowd(lineup: Lineup, bottom: float) -> dict[int, SeatPlace]:
    widths = _lane_widths([_is_filmed(lineup, seat) for seat in lineup.order])
    lanes = [
        Box(right - width, 0, width, bottom) for right, width in zip(accumulate(widths), widths, strict=True)
    ]
    seats = {seat: _podium(lane) for seat, lane in zip(lineup.order, lanes, strict=True)}
    corners = _CORNER, replace(_CORNER, x=STAGE.width - _CORNER.right)
    for seat, corner in zip(
        (seat for seat in lineup.order if seat in lineup.reminded), corners, strict=False
    ):
        seats[seat] = replace(seats[seat], reminders=corner)
    return seats


def _lane_widths(filmed: Sequence[bool]) -> list[float]:
    """The cameras take all that the characters can spare."""
    if not any(filmed):
        return [STAGE.width / len(filmed)] * len(filmed)
    drawn = max(_NARROWEST_LANE, STAGE.width / (len(filmed) + sum(filmed)))
    spare = (STAGE.width - drawn * filmed.count(False)) / sum(filmed)
    return [spare if each else drawn for each in filmed]


def _podium(lane: Box) -> SeatPlace:
    column = Box.around(lane.centre, min(lane.width - 6, 330), lane.height)
    move, above = column.cut_bottom(76, 2)
    plate, above = above.cut_bottom(74, 2)
    name, stores = plate.inset(8, 3).cut_top(26, 2)
    ji, hp = stores.cut_right(max(84, stores.width * 0.4), 0)
    clear = Box(lane.x, _CORNER.bottom + 4, lane.width, plate.y - _CORNER.bottom - 4)
    side = min(clear.height + 6, lane.width * 1.55)
    figure = Box(lane.centre[0] - side / 2, plate.y + 8 - side, side, side)
    on_left = lane.centre[0] <= STAGE.centre[0]
    statuses = above.cut_bottom(32)[0]
    return SeatPlace(lane, figure, clear, plate, None, name, hp, ji, statuses, move, on_left=on_left)
