"""The lane along which a part's claps and gestures scroll towards the mark."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

import pygame

from assets.text import text
from game.beat.bars import BEATS_PER_BAR, Beat
from game.narration import gesture_name
from game.songs.performers import KeysPerformer, Performer
from game.songs.scoring import Judgement
from game.ui.art.cards import draw_gesture_icon
from game.ui.art.icons import draw_glyph
from game.ui.art.own_pose import draw_players_gesture
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import CHALK, FADED, GOLD, GREEN, INK, LARGE, LINE, RAISED, RED, SMALL, Colour, mix
from game.ui.match.tray import draw_cap
from vision.gestures import NO_GESTURE

MARK_X = 290
"""Far enough from the edge that a card is still on show when it has been judged."""
BEAT_WIDTH = 104
_CARD_WIDTH = 152
_CLAPS = (Beat.FIRST_CLAP, Beat.SECOND_CLAP)


@dataclass(frozen=True, slots=True)
class Lane:
    box: Box
    part: Sequence[str]
    performer: Performer
    """Whose poses or keys the cards show."""
    judged: Mapping[int, Judgement]
    """Empty if two share the lane."""
    colour: Colour
    name: str = ""
    """Whose it is, if there are two lanes."""
    by_heart: frozenset[str] = frozenset()
    """The gestures that come without their picture."""
    _pictures: dict[tuple[str, tuple[int, int]], pygame.Surface] = field(default_factory=dict)

    def draw(self, canvas: Canvas, position: float, first: int = 0) -> None:
        """`position` is in bars from the chart's start. Bars before `first` are not played now."""
        box, beat = self.box, position * BEATS_PER_BAR
        canvas.fill(box, INK, 215)
        canvas.line(box.at(0, 0.5), box.at(1, 0.5), self._resting, 2)
        self._draw_mark(canvas, beat)
        middle = box.centre[1]
        clap = self._kept(canvas, "a clap", Box.around(box.centre, 52), self._draw_clap)
        rest = self._kept(canvas, "a rest", Box.around(box.centre, 130, 44), _draw_rest)
        with canvas.clipped(box):
            for number in self._in_view(position, first):
                start = MARK_X + (number * BEATS_PER_BAR - beat) * BEAT_WIDTH
                if self.part[number] == NO_GESTURE:
                    canvas.stamp(rest, (start + 1.5 * BEAT_WIDTH, middle))
                    continue
                for x in (start + each * BEAT_WIDTH for each in _CLAPS):
                    canvas.stamp(clap, (x, middle), 255 if x > MARK_X - 8 else 60)
                self._draw_card(canvas, start + Beat.MOVE * BEAT_WIDTH, number)
        if self.name:
            tag = Box(box.x + 6, box.y + 2, 120, 26)
            canvas.panel(tag, self.colour)
            canvas.text(self.name, tag.inset(8, 0), SMALL, INK, align="centre", bold=True, elide=True)

    @property
    def _resting(self) -> Colour:
        return self.colour if self.name else LINE

    def face_of(self, canvas: Canvas, gesture: str) -> pygame.Surface:
        """Returns what a card shows."""
        return self._kept(canvas, gesture, self._card_at(MARK_X), partial(self._draw_face, gesture))

    def _kept(
        self, canvas: Canvas, name: str, box: Box, draw: Callable[[Canvas, Box], object]
    ) -> pygame.Surface:
        """Returns a picture that is drawn once, and then only moved."""
        rect = canvas.rect(box)
        if (name, rect.size) not in self._pictures:
            sheet = canvas.sheet(rect)
            draw(sheet, box)
            self._pictures[name, rect.size] = sheet.surface
        return self._pictures[name, rect.size]

    def _card_at(self, x: float) -> Box:
        return Box.around((x, self.box.centre[1]), _CARD_WIDTH, self.box.height - 20)

    def _draw_face(self, gesture: str, canvas: Canvas, card: Box) -> None:
        rules = self.performer.rules
        name, picture = card.inset(5).cut_bottom(min(32, card.height / 4), 0)
        if isinstance(self.performer, KeysPerformer):
            self._draw_keys(canvas, picture, gesture, self.performer.keys_of(gesture))
        elif gesture in self.by_heart:
            draw_gesture_icon(canvas, picture.inset(picture.height / 6), gesture, rules)
        else:
            draw_players_gesture(canvas, gesture, picture, self.performer.editor.profile)
        canvas.text(
            gesture_name(gesture, rules), name, name.height * 0.75, align="centre", bold=True, elide=True
        )

    def _in_view(self, position: float, first: int) -> range:
        last = math.ceil(position + (self.box.width - MARK_X) / BEAT_WIDTH / BEATS_PER_BAR)
        return range(max(first, math.floor(position) - 1), min(last + 1, len(self.part)))

    def _draw_mark(self, canvas: Canvas, beat: float) -> None:
        glow = (1 - beat % 1) ** 3 if canvas.flashes else 0
        mark = Box.around((MARK_X, self.box.centre[1]), 14 + 16 * glow, self.box.height)
        canvas.fill(mark, mix(mix(self.colour, INK, 0.45), CHALK, glow))
        for edge, inwards in ((self.box.y, 1), (self.box.bottom, -1)):
            canvas.polygon([(MARK_X - 20, edge), (MARK_X + 20, edge), (MARK_X, edge + 14 * inwards)], GOLD)

    def _draw_clap(self, canvas: Canvas, box: Box) -> None:
        canvas.circle(box.centre, box.width / 2 - 1, CHALK)
        if isinstance(self.performer, KeysPerformer):
            draw_cap(canvas, box.inset(9), self.performer.block.clap, CHALK)
        else:
            draw_glyph(canvas, "clap", box.inset(4), GOLD)

    def _draw_card(self, canvas: Canvas, x: float, number: int) -> None:
        card, judgement = self._card_at(x), self.judged.get(number)
        if not -card.width < card.x < self.box.right:
            return
        due = abs(x - MARK_X) < BEAT_WIDTH / 2
        edge = (GREEN if judgement.hit else RED) if judgement else GOLD if due else self._resting
        canvas.panel(card, mix(RAISED, edge, 0.3), edge=edge)
        canvas.stamp(self.face_of(canvas, self.part[number]), card.centre)
        if judgement:
            draw_glyph(canvas, "star" if judgement.hit else "void", Box.around(card.at(0.84, 0.14), 36), edge)

    def _draw_keys(self, canvas: Canvas, box: Box, gesture: str, keys: str) -> None:
        low = box.height < 100
        icon, caps = box.cut_left(52, 2) if low else box.cut_top(box.height - 50, 4)
        draw_gesture_icon(canvas, icon.inset(2), gesture, self.performer.rules)
        side = min(caps.height, 46, caps.width / max(1, len(keys)) - 4)
        row = Box.around(caps.centre, len(keys) * (side + 4) - 4, side)
        for cap, key in zip(row.columns(len(keys), 4), keys, strict=True):
            draw_cap(canvas, cap, key, self.colour)


def _draw_rest(canvas: Canvas, box: Box) -> None:
    canvas.panel(box, INK, edge=LINE)
    canvas.text(text("songs.rest"), box, LARGE, FADED, align="centre")
