"""The rendered performer: the gesture pictures, which show each finger as the recogniser expects it."""

from functools import cache, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable

import pygame

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box

_LOOP_SECONDS, _LOOP_WAIT, _LOOP_MOVE = 2.4, 0.35, 0.7


def draw_gesture(canvas: Canvas, name: str, box: Box, seconds: float | None = None) -> None:
    """The gesture as a still or, given a running time, made again and again from the clap."""
    if seconds is None:
        canvas.stamp(gesture_still(name, canvas.pixels(min(box.width, box.height))), box.centre)
    else:
        share = (seconds % _LOOP_SECONDS - _LOOP_WAIT) / _LOOP_MOVE
        if share < 1:
            number = round(max(0.0, share) * _last_frame(name))
            canvas.stamp(_moving_frame(name, number, canvas.pixels(min(box.width, box.height))), box.centre)
        else:
            draw_gesture(canvas, name, box)


@lru_cache(maxsize=80)
def gesture_still(name: str, side: int) -> pygame.Surface:
    """The finished gesture, `side` pixels square."""
    still = _scaled_frame(name, _last_frame(name), side)
    # Where two gestures meet, marks show what tells them apart.
    if _picture_file(f"{name}-border").is_file():
        still.blit(_scaled_frame(f"{name}-border", 0, side))
    return still


@lru_cache(maxsize=8)
def _strip(name: str) -> pygame.Surface:
    """A gesture's frames side by side."""
    with _picture_file("rest" if name == "pass" else name).open("rb") as file:
        return pygame.image.load(file, "strip.webp")


def _picture_file(name: str) -> Traversable:
    return files("assets").joinpath("gestures", f"{name}.webp")


@cache
def _last_frame(name: str) -> int:
    width, height = _strip(name).get_size()
    return width // height - 1


def _scaled_frame(name: str, number: int, side: int) -> pygame.Surface:
    strip = _strip(name)
    height = strip.get_height()
    frame = strip.subsurface(number * height, 0, height, height).convert_alpha()
    return pygame.transform.smoothscale(frame, (side, side))


_moving_frame = lru_cache(maxsize=16)(_scaled_frame)
