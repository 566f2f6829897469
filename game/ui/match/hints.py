"""Help in play: whom each person aims at and, in practice, what the coach would do and why."""

import math
from collections import Counter
from functools import partial

from game.bots.coach import Tip, tip_for
from game.narration.coaching import tell_tip
from game.play.aim import Side
from game.play.seats import CameraSeat, KeysSeat
from game.play.view import MatchView
from game.rules import State
from game.ui.art.icons import draw_icon
from game.ui.art.lettering import draw_slab
from game.ui.art.strokes import polar
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import CHALK, INK, SEATS
from game.ui.match.tray import draw_cap
from game.ui.stage.places import FAR_TEXT
from game.ui.stage.stage import Stage

MOST_ADVISED = 2
MARK_SIDE = 36
QUARTER_TURN = math.pi / 2


class PracticeHints:
    def __init__(self, live: MatchView, stage: Stage) -> None:
        self._live, self._stage = live, stage
        self.instruction: tuple[str, str] | None = None
        """A skill and some words, which a lesson puts in the place of the coach's."""
        self._tips: dict[int, tuple[State, Tip]] = {}

    def think(self) -> None:
        """Works out one tip that is due, so that a frame never waits for more than one."""
        if self.instruction:
            return
        state = self._live.state
        if (seat := next((seat for seat in self._advised() if not self._tip(seat)), None)) is not None:
            self._tips[seat] = state, tip_for(state, seat)

    def draw(self, canvas: Canvas, state: State) -> None:
        """`state` is the one on show: a tip for the next round must not tell how this one ends."""
        seats = self._advised() if state is self._live.state else []
        for seat, box in zip(seats, self._stage.places.advice.columns(len(seats), 8), strict=True):
            tip = self._tip(seat)
            if line := self.instruction or (
                tip and (tip.move.skill, tell_tip(tip, self._live.names, state.rules))
            ):
                self._stage.sheets.draw(
                    canvas, box, (seat, line), partial(self._draw_tip, box=box, seat=seat, line=line)
                )

    def _advised(self) -> list[int]:
        live = self._live
        if not live.setup.practice or live.finished or (live.duel and not self.instruction):
            return []
        asked = live.people_here.intersection(live.asked)
        return [seat for seat in live.screen_order if seat in asked][:MOST_ADVISED]

    def _tip(self, seat: int) -> Tip | None:
        state, tip = self._tips.get(seat, (None, None))
        return tip if state is self._live.state else None

    def _draw_tip(self, canvas: Canvas, box: Box, seat: int, line: tuple[str, str]) -> None:
        skill, words = line
        size = FAR_TEXT - 2 if box.width > 800 else FAR_TEXT - 9
        box = Box.around(
            box.centre, min(box.width, canvas.text_width(words, size, bold=True) + 84), box.height - 2
        )
        draw_slab(canvas, box, INK, SEATS[seat], 2)
        mark, rest = box.inset(14, 3).cut_left(box.height - 6, 8)
        draw_icon(canvas, self._live.state.rules.look(skill), mark)
        canvas.text(words, rest, size, CHALK, bold=True, wrap=True, elide=True)


def draw_aims(canvas: Canvas, live: MatchView, stage: Stage, now: float) -> None:
    """In a crowd, each target wears the arrow or the key that hits it, in the colour of whoever aims."""
    worn: Counter[int] = Counter()

    def place_on(target: int) -> Box:
        room = stage.places.seats[target].clear
        worn[target] += 1
        return Box(room.x + 18, room.y + (worn[target] - 1) * (MARK_SIDE + 3), MARK_SIDE, MARK_SIDE)

    for seat in () if live.duel or live.finished else live.asked:
        player, colour = live.seats[seat], SEATS[seat]
        if len(live.state.opponents(seat)) < 2:
            continue
        if isinstance(player, KeysSeat):
            for key, target in zip(player.block.aim, player.targets(live.state), strict=True):
                draw_cap(canvas, place_on(target), key, colour)
        elif isinstance(player, CameraSeat):
            aimed = player.pointing(now)
            for side, target in zip(Side, player.marks(live.state), strict=True):
                centre, reach = place_on(target).centre, MARK_SIDE * (0.72 if side is aimed else 0.5)
                canvas.circle(centre, reach, CHALK if side is aimed else INK)
                canvas.circle(centre, reach - 3, colour)
                towards = QUARTER_TURN * (2 + side)
                canvas.polygon([polar(centre, reach * 0.62, towards + turn) for turn in (0, 2.3, -2.3)], INK)
