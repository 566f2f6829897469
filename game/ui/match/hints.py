"""Rows across the top of the arena: whom each person aims at and, in practice, what the coach would play."""

import math
from collections.abc import Mapping, Sequence

from assets.text import text
from game.bots.coach import hint
from game.play.aim import Side
from game.play.live_match import LiveMatch
from game.play.seats import CameraSeat, KeysSeat
from game.rules import Move, State
from game.ui.art.icons import draw_icon
from game.ui.art.strokes import polar
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box, Point
from game.ui.drawing.theme import CHALK, GOLD, INK, SEATS, SMALL, Colour
from game.ui.match.plates import move_wording
from game.ui.match.tray import draw_cap

ROW_HEIGHT, MOST_ROWS = 32, 6
HINTS = 3
RAREST_HINT = 0.05
TITLE_WIDTH, CELL_WIDTH, AIMED_CELL_WIDTH = 110, 170, 250
QUARTER_TURN = math.pi / 2


class PracticeHints:
    def __init__(self, live: LiveMatch) -> None:
        self._live = live
        self._hints: dict[int, tuple[State, list[tuple[Move, float]]]] = {}

    def think(self) -> None:
        """Works out one hint that is due, so that a frame never waits for more than one."""
        live = self._live
        for seat in live.people if live.setup.practice and not live.state.over else ():
            if seat in live.referee.seats_to_ask and self._hint(seat) is None:
                best, *others = hint(live.state, seat)[:HINTS]
                self._hints[seat] = (
                    live.state,
                    [best, *(each for each in others if each[1] >= RAREST_HINT)],
                )
                return

    def draw(self, canvas: Canvas, arena: Box, spots: Mapping[int, Point], now: float) -> None:
        live = self._live
        if live.referee.duel or live.finished:
            return
        rows = arena.inset(8, 4).rows(MOST_ROWS, 4, ROW_HEIGHT)
        asked = [live.players[seat] for seat in live.referee.seats_to_ask]
        for player in asked:
            if rows and len(live.state.opponents(player.seat)) > 1:
                if isinstance(player, CameraSeat):
                    self._draw_marks(canvas, rows.pop(0), player, spots, now)
                elif isinstance(player, KeysSeat):
                    self._draw_targets(canvas, rows.pop(0), player, spots)
        for player in asked:
            if rows and (moves := self._hint(player.seat)):
                self._draw_hint(canvas, rows.pop(0), player.seat, moves)

    def _hint(self, seat: int) -> list[tuple[Move, float]] | None:
        state, moves = self._hints.get(seat, (None, None))
        return moves if state is self._live.state else None

    def _cells(self, canvas: Canvas, row: Box, seat: int, title: str, count: int) -> list[Box]:
        cell = CELL_WIDTH if len(self._live.names) == 2 else AIMED_CELL_WIDTH
        row = Box.around(row.centre, min(row.width, TITLE_WIDTH + cell * count), row.height)
        canvas.panel(row, INK, alpha=215)
        head, rest = row.inset(10, 3).cut_left(84, 6)
        several = len(self._live.people) > 1
        wording = self._live.names[seat] if several else title
        canvas.text(wording, head, SMALL, SEATS[seat], bold=True, elide=True)
        return rest.columns(count, 6)

    def _draw_marks(
        self, canvas: Canvas, row: Box, player: CameraSeat, spots: Mapping[int, Point], now: float
    ) -> None:
        state, names, colour = self._live.state, self._live.names, SEATS[player.seat]
        marks, aimed = player.marks(state), player.pointing(now)
        can_shift = len(state.opponents(player.seat)) > len(Side)
        cells = self._cells(canvas, row, player.seat, text("match.aim.title"), len(Side) + can_shift)
        for side, cell in zip(Side, cells, strict=False):
            if side is aimed:
                canvas.panel(cell, colour)
                _draw_sight(canvas, spots[marks[side]], colour)
            ink = INK if side is aimed else CHALK
            mark, rest = cell.cut_left(cell.height, 2)
            _draw_arrow(canvas, mark, side, ink)
            canvas.text(names[marks[side]], rest, SMALL, ink, bold=True, elide=True)
        if can_shift:
            canvas.text(text("match.aim.shift"), cells[-1], SMALL - 3, GOLD, align="centre")

    def _draw_targets(self, canvas: Canvas, row: Box, player: KeysSeat, spots: Mapping[int, Point]) -> None:
        names, colour = self._live.names, SEATS[player.seat]
        targets = player.targets(self._live.state)
        cells = self._cells(canvas, row, player.seat, text("match.aim.title"), len(targets))
        for cell, key, target, which in zip(
            cells, player.block.aim, targets, ("first", "second"), strict=True
        ):
            cap, rest = cell.cut_left(cell.height, 6)
            draw_cap(canvas, cap, key, colour)
            canvas.text(text(f"match.aim.{which}", name=names[target]), rest, SMALL, elide=True)
        _draw_sight(canvas, spots[targets[0]], colour)

    def _draw_hint(self, canvas: Canvas, row: Box, seat: int, moves: Sequence[tuple[Move, float]]) -> None:
        if len(self._live.names) > 2:
            moves = moves[: max(1, int((row.width - TITLE_WIDTH) // AIMED_CELL_WIDTH))]
        cells = self._cells(canvas, row, seat, text("match.coach"), len(moves))
        for cell, (move, share) in zip(cells, moves, strict=False):
            mark, rest = cell.cut_left(cell.height, 4)
            draw_icon(canvas, move.skill, mark)
            canvas.text(f"{share:.0%} {move_wording(move, self._live.names)}", rest, SMALL, elide=True)


def _draw_arrow(canvas: Canvas, box: Box, side: Side, colour: Colour) -> None:
    towards = QUARTER_TURN * (2 + side)
    canvas.polygon([polar(box.centre, box.height * 0.36, towards + turn) for turn in (0, 2.3, -2.3)], colour)


def _draw_sight(canvas: Canvas, centre: Point, colour: Colour) -> None:
    canvas.circle(centre, 40, colour, 3)
    for quarter in range(4):
        canvas.line(
            polar(centre, 30, quarter * QUARTER_TURN), polar(centre, 50, quarter * QUARTER_TURN), colour, 3
        )
