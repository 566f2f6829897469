"""The rendered performer: the gesture pictures, and the computer's avatar."""

from functools import lru_cache
from importlib.resources import files

import pygame

from game.ui.art.icons import badge, draw_icon, icons
from game.ui.canvas import Canvas
from game.ui.layout import Box

THROW_SECONDS = 0.25
"""How long the avatar takes from the clap to its gesture."""
_LOOP_SECONDS, _LOOP_WAIT, _LOOP_MOVE = 2.4, 0.35, 0.7


def draw_gesture(canvas: Canvas, name: str, box: Box, seconds: float | None = None) -> None:
    """The gesture as a still or, given a running time, made again and again from the clap."""
    if seconds is None:
        canvas.stamp(gesture_still(name, canvas.pixels(min(box.width, box.height))), box.centre)
    else:
        _draw_frame(canvas, name, box, (seconds % _LOOP_SECONDS - _LOOP_WAIT) / _LOOP_MOVE)


@lru_cache(maxsize=80)
def gesture_still(name: str, side: int) -> pygame.Surface:
    """The finished gesture, `side` pixels square. The first call reads a file, so make it before a match."""
    count = _frame_count(name)
    return _scaled_frame(name, count - 1, side) if count else badge(name if name in icons() else "pass", side)


def draw_avatar(
    canvas: Canvas, box: Box, beat: float | None, gesture: str | None = None, since: float = 0.0
) -> None:
    """Claps on beats 0 and 1, and rests if `beat` is None. `gesture` was thrown `since` seconds ago."""
    if gesture:
        _draw_frame(canvas, "rest" if gesture == "pass" else gesture, box, since / THROW_SECONDS)
    elif beat is None:
        _draw_frame(canvas, "rest", box, 1.0)
    else:
        # The hands meet on the beat and are furthest apart halfway. After the claps they wait, apart.
        closeness = 0.0 if 1.5 < beat % 4 < 3.5 else abs(1 - 2 * (beat % 1))
        _draw_frame(canvas, "clap", box, closeness)


def _draw_frame(canvas: Canvas, name: str, box: Box, share: float) -> None:
    side = canvas.pixels(min(box.width, box.height))
    count = _frame_count(name)
    if count:
        canvas.stamp(_frame(name, round(min(1.0, max(0.0, share)) * (count - 1)), side), box.centre)
    elif name in icons():
        draw_icon(canvas, name, box.inset(min(box.width, box.height) / 5))


@lru_cache(maxsize=64)
def _frame_count(name: str) -> int:
    """0 for a gesture that has no pictures yet, which is then shown by its icon."""
    if not files("assets").joinpath("gestures", f"{name}.webp").is_file():
        return 0
    return _strip(name).get_width() // _strip(name).get_height()


@lru_cache(maxsize=6)
def _strip(name: str) -> pygame.Surface:
    with files("assets").joinpath("gestures", f"{name}.webp").open("rb") as file:
        return pygame.image.load(file, "strip.webp").convert_alpha()


def _scaled_frame(name: str, number: int, side: int) -> pygame.Surface:
    strip = _strip(name)
    height = strip.get_height()
    return pygame.transform.smoothscale(strip.subsurface(number * height, 0, height, height), (side, side))


_frame = lru_cache(maxsize=72)(_scaled_frame)
