"""The gesture pictures: one of the cast makes each gesture, with gold marks for what a still cannot show."""

import math
from functools import lru_cache

import pygame

from game.ui.art.cast import poses
from game.ui.art.cast.poses import GESTURES, OPENINGS, Stance
from game.ui.art.cast.puppet import SIDE, Placement, draw_faint_hand, draw_stance
from game.ui.art.strokes import ease, heading, polar, span
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import STAGE, Box, Point
from game.ui.drawing.theme import GOLD, INK

CLOSE_UP_BELOW = 190
"""A smaller picture leaves out the top of the head, so that the fingers can still be read."""
_LOOP_SECONDS, _LOOP_WAIT, _LOOP_MOVE = 2.4, 0.35, 0.7
_OVERSAMPLING = 2
_MARK, _HEAD = 7, 19
_WAIST, _CLOSE_SIDE = 184, 296
_WIDE = ("dual_guns", "laser_eyes", "mirror", "lightning", "thunder", "skyfire")

_LESSONS = {
    "yanyan": "ji rock paper scissors pass",
    "doudou": "gun guard",
    "tiedan": "laser_sword tank reflect",
    "lin": "bagua stepless vajra transfer",
    "taotao": "ring sniper prototype",
    "afei": "dual_guns",
    "xiaoyu": "laser_eyes",
    "momo": "rattan talisman skyfire",
    "leilei": "lightning thunder rod",
    "miao": "soul_hook taunt overload",
    "jing": "charge mine hologram purify",
    "nia": "railgun mirror",
}
"""Mostly the rival of the gesture's chapter, unless the hands would be lost against their clothes."""
_TEACHERS = {gesture: teacher for teacher, gestures in _LESSONS.items() for gesture in gestures.split()}

_Line = tuple[Point, Point]
_ARROWS: dict[str, tuple[_Line, ...]] = {
    "ji": (((10, 84), (56, 84)), ((-10, 84), (-56, 84))),
    "charge": (((122, 80), (70, 80)), ((-122, 80), (-70, 80))),
    "prototype": (((94, 120), (94, 44)), ((-94, 120), (-94, 44))),
    "purify": (((116, 64), (56, 64)), ((-116, 64), (-56, 64))),
    "transfer": (((84, 134), (180, 134)),),
    "rattan": (((72, 152), (160, 152)),),
    "railgun": (((62, 116), (140, 96)),),
    "lightning": (((166, -36), (166, 70)),),
    "thunder": (((166, -36), (166, 64)), ((-132, -26), (-104, 64))),
    "talisman": (((104, 36), (182, 36)),),
    "skyfire": (((-150, -10), (-128, 64)),),
}
"""Which way the hands move or, where two gestures meet, what tells them apart."""
_AT_THE_SHOULDERS = ("ji", "prototype")
"""Fists are the one below this line, and the other above it."""


def draw_gesture(canvas: Canvas, name: str, box: Box, seconds: float | None = None) -> None:
    """Draws the gesture as a still or, given a running time, made again and again from the clap."""
    square = box.fit(1)
    close = square.width < CLOSE_UP_BELOW
    share = 1.0 if seconds is None else span(seconds % _LOOP_SECONDS, _LOOP_WAIT, _LOOP_WAIT + _LOOP_MOVE)
    if share < 1:
        with canvas.clipped(square):
            draw_stance(canvas, _figure_in(square, name, close), _TEACHERS[name], _on_the_way(name, share))
    else:
        canvas.stamp(gesture_still(name, canvas.pixels(square.width), close), box.centre)


@lru_cache(maxsize=80)
def gesture_still(name: str, side: int, close: bool = False) -> pygame.Surface:
    """Returns the finished gesture on a clear ground, `side` pixels square."""
    pixels = side * _OVERSAMPLING
    surface = pygame.Surface((pixels, pixels), pygame.SRCALPHA)
    canvas = Canvas(surface)
    figure = _figure_in(Box.around(STAGE.centre, STAGE.width), name, close)
    pose, teacher = _finished(name), _TEACHERS[name]
    frame = Placement.of(figure, False, pose.shift)
    if name in _AT_THE_SHOULDERS:
        for left in (-150, -118, -86, 68, 100, 132):
            _draw_mark(canvas, frame, [((left, 22), (left + 18, 22))])
    draw_stance(canvas, figure, teacher, pose)
    if opening := OPENINGS.get(name):
        for start, end in ((opening.far, pose.far), (opening.near, pose.near)):
            if math.dist(start.wrist, end.wrist) > 90:
                draw_faint_hand(canvas, frame, teacher, start)
    for tail, tip in _ARROWS.get(name, ()):
        barbs = (polar(tip, _HEAD, heading(tip, tail) + turn) for turn in (-0.7, 0.7))
        _draw_mark(canvas, frame, [(tail, tip), *((barb, tip) for barb in barbs)])
    return pygame.transform.smoothscale(surface, (side, side))


def _finished(name: str) -> Stance:
    return poses.REST if name == "pass" else GESTURES[name]


def _on_the_way(name: str, share: float) -> Stance:
    if opening := OPENINGS.get(name):
        if share < 0.6:
            return poses.CLAP.towards(opening, ease(span(share, 0, 0.35)))
        return opening.towards(_finished(name), ease(span(share, 0.6, 1)))
    return poses.CLAP.towards(_finished(name), ease(share))


def _figure_in(square: Box, name: str, close: bool) -> Box:
    """Returns where the teacher stands, so that the square holds the hands and, if it can, the whole head."""
    pose = _finished(name)
    left, right = sorted(arm.wrist[0] for arm in (pose.far, pose.near))
    one_handed = pose.near.wrist[1] > _WAIST
    if not close or name in _WIDE:
        shown, middle = SIDE + 20 * (name in _WIDE), 24 * (one_handed or left + right > 60)
    else:
        shown, middle = _CLOSE_SIDE, 72 * (one_handed or left + right > 60)
    unit = square.width / shown
    return Box(
        square.centre[0] - (SIDE / 2 + middle) * unit, square.bottom - SIDE * unit, SIDE * unit, SIDE * unit
    )


def _draw_mark(canvas: Canvas, frame: Placement, lines: list[_Line]) -> None:
    for colour, width in ((INK, _MARK + 7), (GOLD, _MARK)):
        for start, end in lines:
            ends = frame.at(start), frame.at(end)
            canvas.line(*ends, colour, width * frame.unit)
            for point in ends:
                canvas.circle(point, width * frame.unit / 2, colour)
