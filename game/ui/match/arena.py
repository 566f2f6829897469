"""Draws a match as it stands."""

import math
from concurrent.futures import Future
from functools import partial

from assets.text import text
from game.background import in_background
from game.beat.bars import BEATS_PER_BAR, BarKind, Beat
from game.beat.scheduler import ScheduledBar
from game.narration import mode_name
from game.play.combo import Combo
from game.play.live_match import LiveMatch
from game.play.seats import CameraSeat, KeysSeat
from game.rules import MODES, PASS, State
from game.ui.art.icons import draw_glyph
from game.ui.art.marks import chips_of, draw_beat, draw_statuses
from game.ui.art.performer import draw_avatar, load_strip
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box, Point
from game.ui.drawing.theme import BODY, CHALK, GOLD, HUGE, INK, LARGE, LINE, MUTED, NIGHT, SEATS, SMALL
from game.ui.match.draw_cache import DrawCache
from game.ui.match.hints import PracticeHints
from game.ui.match.places import BEAT, ROUND_LINE, TRAY, SeatPanel, lay_out
from game.ui.match.plates import draw_label, draw_plate, draw_rays, move_wording
from game.ui.match.round_animation import RoundAnimation
from game.ui.match.tray import draw_tray, prepare_picture, tray_of
from game.ui.match.views import RigView
from vision.gestures import THROWS

HELD_BEATS = 0.3
"""Before the next round's first clap, the avatars let go of their gestures."""
SHAKE = 14


class Arena:
    def __init__(self, live: LiveMatch, *, gesture_strip: bool) -> None:
        self.live = live
        self.show: RoundAnimation | None = None
        self.advice = PracticeHints(live)
        self.views = [RigView(rig) for rig in live.cameras.rigs]
        self._has_tray = bool(live.at_keys or (gesture_strip and live.at_cameras))
        self._places = lay_out(live.setup, tray=self._has_tray)
        self.stills = DrawCache()
        self._unprepared = [*MODES[live.setup.mode].skills, *THROWS] if self._has_tray else []
        self._strips: Future[None] | None = None

    def prepare(self, canvas: Canvas) -> bool:
        """Readies one more of the tray's pictures, and answers whether all are ready."""
        if self._unprepared:
            prepare_picture(canvas, self._unprepared.pop())
        return not self._unprepared

    def present(self, show: RoundAnimation | None) -> None:
        self.show = show
        if show:
            verdict = show.verdict
            thrown = [*verdict.throws.values(), *(move.skill for move in verdict.moves)]
            self._strips = in_background(partial(_load_strips, thrown))

    def draw(self, canvas: Canvas, now: float) -> None:
        live, places = self.live, self._places
        turn = live.scheduler.bar_at(now) if not live.finished else None
        state = (self.show and self.show.state_at(now)) or live.state
        if not places.views and len(places.seats) > 2:
            self.stills.draw(canvas, places.arena, None, partial(draw_rays, canvas, places.arena, LINE))
        spots = {seat: place.portrait.at(0.5, 0.55) for seat, place in places.seats.items()}
        for view, box in zip(self.views, places.views, strict=True):
            self._draw_pulse(canvas, view.draw(canvas, box, filling=places.versus), turn, now)
            spots |= view.spots()
        for seat, place in places.seats.items():
            self._draw_seat(canvas, seat, place, state, turn, now)
        self._draw_top(canvas, turn, now)
        if self._has_tray:
            tray = tray_of(live, state)
            self.stills.draw(canvas, TRAY, tray, partial(draw_tray, canvas, tray))
        self.advice.draw(canvas, places.arena, spots, now)
        self._draw_middle(canvas, spots, turn, now)

    def _draw_seat(
        self, canvas: Canvas, seat: int, place: SeatPanel, state: State, turn: ScheduledBar | None, now: float
    ) -> None:
        live, player = self.live, self.live.players[seat]
        combo = player.combo if isinstance(player, CameraSeat) else Combo()
        standing, full = state.players[seat], live.match.start.players[seat].hp
        facts = live.setup.seats[seat], live.match.names[seat], SEATS[seat], standing, full, combo
        self.stills.draw(canvas, place.plate.inset(-2), facts, partial(draw_plate, canvas, place, *facts))
        if not (self._places.versus and isinstance(player, CameraSeat)):
            self._draw_portrait(canvas, seat, place, turn, now)
        if standing.life == "out" and (self.show is None or now > self.show.end):
            canvas.fill(place.portrait, INK, 190)
            draw_glyph(
                canvas, "death", Box.around(place.portrait.centre, min(120, place.portrait.height / 2))
            )
        draw_statuses(canvas, place.statuses, chips_of(standing), place.align)
        self._draw_move(canvas, seat, place, turn, now)

    def _draw_portrait(
        self, canvas: Canvas, seat: int, place: SeatPanel, turn: ScheduledBar | None, now: float
    ) -> None:
        box, show = place.portrait, self.show
        self.stills.draw(canvas, box, None, partial(draw_rays, canvas, box, SEATS[seat]))
        side = min(box.height * (0.92 if self._places.versus else 1), box.width * 1.2)
        figure = Box.around((box.centre[0], box.bottom - side / 2), side)
        if show and canvas.flashes:
            figure = figure.moved(SHAKE * show.hurt(seat, now) * math.sin(now * 70), 0)
        loaded = self._strips is not None and self._strips.done()
        move = show.move_of(seat, now) if show and loaded and self._is_fresh(now, -HELD_BEATS) else None
        asked = turn and turn.kind is not BarKind.REST and seat in self.live.referee.seats_to_ask
        beat = turn.bar.beat_at(now) if turn and asked else None
        # Whoever is at a camera has been seen to throw already, and each new frame of a throw costs 3 ms.
        seen = isinstance(self.live.players[seat], CameraSeat)
        since = show.since_thrown(now) if show and not seen else math.inf
        with canvas.clipped(box):
            draw_avatar(
                canvas,
                figure,
                beat,
                move.skill if move else None,
                since,
                flipped=place.on_left,
                shirt=SEATS[seat],
            )
        if self._places.versus:
            self._draw_pulse(canvas, box, turn, now)

    def _draw_move(
        self, canvas: Canvas, seat: int, place: SeatPanel, turn: ScheduledBar | None, now: float
    ) -> None:
        live, show, player = self.live, self.show, self.live.players[seat]
        move = show.move_of(seat, now) if show else None
        faded = not self._is_fresh(now, Beat.SECOND_CLAP)
        if isinstance(player, KeysSeat) and player.chooser.choice and not live.finished:
            draw_label(canvas, place, "keys", text("match.chosen"))
        elif show and seat in show.verdict.doubts:
            draw_label(canvas, place, "unsure", text("match.unsure.label"), faded=faded)
        elif show and move and not (move == PASS and live.state.players[seat].life == "out"):
            wording = move_wording(move, live.names)
            draw_label(canvas, place, move.skill, wording, faded=faded)

    def _is_fresh(self, now: float, until_beat: float) -> bool:
        """Whether the last verdict is still the news, which it is until this beat of the next asking."""
        call = self.live.runner.call
        if call is None or self.show is None:
            return True
        return now < max(call.bar.time_of(until_beat), self.show.start + call.bar.beat_length)

    def _draw_pulse(self, canvas: Canvas, box: Box, turn: ScheduledBar | None, now: float) -> None:
        """The frame beats too, for eyes that are on the picture and not on the top of the screen."""
        if turn is None or turn.kind is BarKind.REST or not canvas.flashes:
            return
        beat, share = divmod(turn.bar.beat_at(now) % BEATS_PER_BAR, 1)
        is_move = beat == Beat.MOVE and turn.kind is not BarKind.COUNT_IN
        width = (14 if is_move else 7) * (1 - share / 0.6)
        if width >= 1 and (beat != Beat.HOLD or turn.kind is BarKind.COUNT_IN):
            for cut in (box.cut_top, box.cut_bottom, box.cut_left, box.cut_right):
                canvas.fill(cut(width)[0], GOLD if is_move else CHALK)

    def _draw_top(self, canvas: Canvas, turn: ScheduledBar | None, now: float) -> None:
        live = self.live
        counting = turn is not None and turn.kind in (BarKind.COUNT_IN, BarKind.REST)
        draw_beat(canvas, BEAT, turn.bar.beat_at(now) if turn else None, counting)
        fresh = self.show and self.show.verdict.played and self._is_fresh(now, 0)
        number = max(1, live.state.played + (0 if fresh or live.finished else 1))
        limit = live.state.house.round_limit
        escape = "leave" if not live.pacing.interactive else "skip" if live.only_computers_left else "pause"
        parts = [
            mode_name(live.setup.mode),
            text("match.round", number=f"{number}/{limit}" if limit else number),
            text(f"match.escape.{escape}"),
        ]
        canvas.text("  ·  ".join(parts), ROUND_LINE, SMALL, MUTED, align="centre")

    def _draw_middle(
        self, canvas: Canvas, spots: dict[int, Point], turn: ScheduledBar | None, now: float
    ) -> None:
        places, show = self._places, self.show
        banner = Box.around(places.arena.at(0.5, 0.3), min(560, places.arena.width - 16), 84)
        if show:
            self._draw_caption(canvas, show.lines(places.caption_lines), self._is_fresh(now, Beat.MOVE))
            show.draw(canvas, spots, banner, now)
        if not self.live.started:
            canvas.panel(banner, INK, edge=LINE)
            canvas.text(text("match.starting"), banner.inset(16), LARGE, align="centre", bold=True)
        elif turn and turn.kind is BarKind.COUNT_IN and (show is None or now > show.end):
            beat, share = divmod(turn.bar.beat_at(now), 1)
            centre = places.arena.at(0.5, 0.52 if len(places.seats) == 2 else 0.72)
            canvas.circle(centre, 66, INK)
            canvas.circle(centre, 66 + 26 * (1 - share) ** 2, GOLD, 6)
            number = str(max(1, BEATS_PER_BAR - int(beat)))
            canvas.text(number, Box.around(centre, 110).moved(0, -4), HUGE, align="centre", bold=True)

    def _draw_caption(self, canvas: Canvas, lines: list[str], fresh: bool) -> None:
        if not lines or not (fresh or len(self._places.seats) > 2):
            return
        room = self._places.caption
        size = BODY + 3 if len(self._places.seats) == 2 else BODY - 1
        width = min(room.width, max(canvas.text_width(line, size, bold=True) for line in lines) + 44)
        height = 30 * len(lines) + 14
        box = Box(room.centre[0] - width / 2, room.bottom - height, width, height)
        canvas.panel(box, NIGHT, edge=LINE)
        for line, row in zip(lines, box.inset(16, 7).rows(len(lines), 0), strict=True):
            canvas.text(line, row, size, CHALK if fresh else MUTED, align="centre", bold=True, elide=True)


def _load_strips(gestures: list[str]) -> None:
    for gesture in dict.fromkeys(gestures):
        if gesture != PASS.skill:
            load_strip(gesture)
