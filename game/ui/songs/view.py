"""The picture of a song being played: the lanes above, and the players with their scores below."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from assets.text import text
from game.beat.bars import BEATS_PER_BAR
from game.cast import character_of, rarest
from game.narration import gesture_name
from game.songs.performance import Judged, Performance
from game.songs.practice import BY_HEART
from game.songs.scoring import Judgement
from game.songs.shelf import PRACTICE
from game.songs.wording import name_of, verdict_of, why_missed
from game.ui.art.cards import description
from game.ui.art.cast import Act, draw_character, gesture_for, warm_cache
from game.ui.art.lettering import shout
from game.ui.art.own_pose import draw_players_gesture
from game.ui.art.strokes import ease, span
from game.ui.audio.music import tuning
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import STAGE, Box
from game.ui.drawing.theme import (
    BODY,
    CHALK,
    GOLD,
    HEADING,
    INK,
    LARGE,
    MUTED,
    PANEL,
    RAISED,
    SEATS,
    SMALL,
    TITLE,
)
from game.ui.songs.lane import Lane
from game.ui.songs.marks import GRADE_COLOURS
from game.ui.stage.scenery import draw_yard
from vision.gestures import NO_GESTURE

_TITLE, _PROGRESS = Box(24, 6, 700, 48), Box(756, 24, 500, 14)
_LANES = Box(0, 60, STAGE.width, 224)
_LEFT, PICTURE, _RIGHT = Box(24, 298, 300, 336), Box(338, 298, 604, 336), Box(956, 298, 300, 336)
FOOT = Box(0, 636, STAGE.width, 84)
CAPTION = Box(338, 644, 604, 52)
_VERDICT_S = 1.5


class SongView:
    def __init__(self, performance: Performance) -> None:
        self._performance = performance
        performers = performance.performers
        self.by_keys = performers[0].controls == "keys"
        self.order = list(range(len(performers)))[:: 1 if self.by_keys else -1]
        """The seats from the left of the screen, on which the camera's picture is mirrored."""
        self.names = {seat: name_of(seat, performers[seat].editor.profile) for seat in self.order}
        self._characters = [character_of(performer.editor.profile) for performer in performers]
        if len(set(self._characters)) < len(performers):
            self._characters[1] = rarest(self._characters)
        self._latest: dict[int, tuple[Judgement, float]] = {}
        shared = len(performers) > 1 and not self.by_keys and len(set(performance.parts)) == 1
        seats = self.order[:1] if shared else self.order
        self._lanes = [
            self._lane(seat, box, shared) for seat, box in zip(seats, _LANES.rows(len(seats), 4), strict=True)
        ]

    def warm_cache(self, canvas: Canvas) -> Iterator[Callable[[], object]]:
        """Returns small jobs that make each picture and note ahead, so that no frame of the song has to."""
        chart, hidden = self._performance.song.chart, canvas.sheet(canvas.rect(Box(0, 0, 1, 1)))
        yield from tuning(chart.tune)
        for gesture in chart.gestures:
            for lane in self._lanes:
                yield partial(lane.face_of, canvas, gesture)
            if len(self.order) == 1:
                yield partial(self._draw_lesson, hidden, _LEFT, gesture)
        for seat, figure in self._figures() if self.by_keys else ():
            yield from warm_cache(
                canvas, figure, self._characters[seat], self._acted(chart.gestures), flipped=seat > 0
            )

    def tell(self, judged: Judged, now: float) -> None:
        self._latest[judged.seat] = judged.judgement, now

    def draw(self, canvas: Canvas, now: float) -> None:
        """All but the camera's picture, which goes in `PICTURE`."""
        performance, chart = self._performance, self._performance.song.chart
        position = performance.position(now)
        draw_yard(canvas, STAGE)
        canvas.text(chart.title, _TITLE, HEADING, bold=True, shadow=True, elide=True)
        canvas.bar(_PROGRESS, max(position, performance.first_bar) / chart.bars, GOLD, INK)
        for lane in self._lanes:
            lane.draw(canvas, position, performance.first_bar)
        for seat, box in zip(self.order[::-1], (_RIGHT, _LEFT), strict=False):
            self._draw_score(canvas, box, seat, now)
        if len(self.order) == 1 and (coming := self._coming(position)):
            self._draw_lesson(canvas, _LEFT, coming)
        for seat, figure in self._figures() if self.by_keys else ():
            draw_character(canvas, figure, self._characters[seat], self._act(seat, now), flipped=seat > 0)

    def _lane(self, seat: int, box: Box, shared: bool) -> Lane:
        performance, performer = self._performance, self._performance.performers[seat]
        practising = performance.song.id == PRACTICE and len(self.order) == 1
        mastery = performer.editor.profile.mastery if practising else {}
        by_heart = frozenset(gesture for gesture, level in mastery.items() if level >= BY_HEART)
        name = "" if shared or len(self.order) == 1 else self.names[seat]
        judged = {} if shared else performance.judged[seat]
        return Lane(
            box, performance.parts[seat], performer, judged, GOLD if shared else SEATS[seat], name, by_heart
        )

    def _figures(self) -> list[tuple[int, Box]]:
        places = PICTURE.columns(len(self.order), 0)
        return [
            (seat, Box.around(box.centre, box.height)) for seat, box in zip(self.order, places, strict=True)
        ]

    def _acted(self, gestures: tuple[str, ...]) -> list[str]:
        rules = self._performance.song.rules
        return [gesture_for(rules.skill_of(gesture), rules) for gesture in gestures]

    def _act(self, seat: int, now: float) -> Act:
        performance = self._performance
        if not performance.running:
            return Act(since=now)
        number, share = divmod(performance.position(now), 1)
        if judgement := performance.judged[seat].get(int(number)):
            made, since = judgement.reading.gesture, now - self._latest.get(seat, (judgement, now))[1]
            return (
                Act(gesture=self._acted((made,))[0], since=since)
                if made
                else Act(mood="puzzled", since=since)
            )
        part = performance.parts[seat]
        clapping = performance.first_bar <= number < len(part) and part[int(number)] != NO_GESTURE
        return Act(share * BEATS_PER_BAR, clapping=clapping)

    def _coming(self, position: float) -> str | None:
        """Returns the gesture to make next. It changes on the hold beat, in time to be looked at."""
        first = max(self._performance.first_bar, math.floor(position + 1 / BEATS_PER_BAR))
        return next(
            (gesture for gesture in self._performance.parts[0][first:] if gesture != NO_GESTURE), None
        )

    def _draw_lesson(self, canvas: Canvas, box: Box, gesture: str) -> None:
        rules, profile = self._performance.song.rules, self._performance.performers[0].editor.profile
        canvas.panel(box, RAISED)
        name, rest = box.inset(12, 6).cut_top(40, 0)
        words, picture = rest.cut_bottom(84, 2)
        canvas.text(
            gesture_name(gesture, rules), name, LARGE + 2, GOLD, align="centre", bold=True, elide=True
        )
        if gesture in self._lanes[0].by_heart:
            canvas.text(text("songs.by_heart"), rest, LARGE, MUTED, align="centre", wrap=True)
            return
        draw_players_gesture(canvas, gesture, picture, profile)
        canvas.text(description(gesture, profile), words, SMALL, align="centre", wrap=True)

    def _draw_score(self, canvas: Canvas, box: Box, seat: int, now: float) -> None:
        tally = self._performance.tallies[seat]
        canvas.panel(box, PANEL, edge=SEATS[seat])
        name, rest = box.inset(14, 10).cut_top(34, 0)
        score, rest = rest.cut_top(60, 0)
        combo, rest = rest.cut_top(36, 4)
        verdict, why = rest.cut_top(76, 4)
        canvas.text(self.names[seat], name, LARGE, SEATS[seat], align="centre", bold=True, elide=True)
        canvas.text(str(tally.score), score, TITLE, align="centre", bold=True)
        if tally.combo > 1:
            canvas.text(text("songs.combo", count=tally.combo), combo, LARGE, GOLD, align="centre", bold=True)
        if seat not in self._latest:
            return
        judgement, at = self._latest[seat]
        if now < at + _VERDICT_S:
            rise = 16 * (1 - ease(span(now - at, 0, 0.2)))
            shout(
                canvas,
                verdict_of(judgement),
                verdict.moved(0, -rise / 4),
                TITLE + 6,
                GRADE_COLOURS[judgement.grade],
            )
        canvas.text(
            why_missed(judgement, self._performance.song.rules), why, BODY, CHALK, align="centre", wrap=True
        )
