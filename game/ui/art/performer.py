"""The rendered performer: the gesture pictures, and the computer's avatar."""

from functools import cache, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable

import numpy as np
import pygame

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import Colour

THROW_SECONDS = 0.25
"""How long the avatar takes from the clap to its gesture."""
_LOOP_SECONDS, _LOOP_WAIT, _LOOP_MOVE = 2.4, 0.35, 0.7


def draw_gesture(canvas: Canvas, name: str, box: Box, seconds: float | None = None) -> None:
    """The gesture as a still or, given a running time, made again and again from the clap."""
    if seconds is None:
        canvas.stamp(gesture_still(name, canvas.pixels(min(box.width, box.height))), box.centre)
    else:
        share = (seconds % _LOOP_SECONDS - _LOOP_WAIT) / _LOOP_MOVE
        if share < 1:
            _draw_frame(canvas, box, name, share)
        else:
            draw_gesture(canvas, name, box)


@lru_cache(maxsize=80)
def gesture_still(name: str, side: int) -> pygame.Surface:
    """The finished gesture, `side` pixels square. The first call reads a file, so make it before a match."""
    still = _scaled_frame(name, _last_frame(name), side, False, None)
    # Where two gestures meet, marks show what tells them apart.
    if _picture_file(f"{name}-border").is_file():
        still.blit(_scaled_frame(f"{name}-border", 0, side, False, None))
    return still


def draw_avatar(
    canvas: Canvas,
    box: Box,
    beat: float | None,
    gesture: str | None = None,
    since: float = 0.0,
    *,
    flipped: bool = False,
    shirt: Colour | None = None,
) -> None:
    """Claps on beats 0 and 1, and rests if `beat` is None. `gesture` was thrown `since` seconds ago.

    It aims to the left of the screen, unless `flipped`. `shirt` dresses it in a seat's colour.
    """
    if gesture:
        _draw_frame(canvas, box, gesture, since / THROW_SECONDS, flipped, shirt)
    elif beat is None:
        _draw_frame(canvas, box, "rest", 1.0, flipped, shirt)
    else:
        # The hands meet on the beat and are furthest apart halfway. After the claps they wait, apart.
        closeness = 0.0 if 1.5 < beat % 4 < 3.5 else abs(1 - 2 * (beat % 1))
        _draw_frame(canvas, box, "clap", closeness, flipped, shirt)


@lru_cache(maxsize=8)
def load_strip(name: str) -> pygame.Surface:
    """A gesture's frames side by side. Decoding takes a whole frame, and any thread may do it ahead."""
    with _picture_file("rest" if name == "pass" else name).open("rb") as file:
        return pygame.image.load(file, "strip.webp")


def _picture_file(name: str) -> Traversable:
    return files("assets").joinpath("gestures", f"{name}.webp")


def _draw_frame(
    canvas: Canvas, box: Box, name: str, share: float, flipped: bool = False, shirt: Colour | None = None
) -> None:
    number = round(min(1.0, max(0.0, share)) * _last_frame(name))
    frame = _waiting_frame if name in ("clap", "rest") else _thrown_frame
    canvas.stamp(frame(name, number, canvas.pixels(min(box.width, box.height)), flipped, shirt), box.centre)


@cache
def _last_frame(name: str) -> int:
    width, height = load_strip(name).get_size()
    return width // height - 1


def _scaled_frame(name: str, number: int, side: int, flipped: bool, shirt: Colour | None) -> pygame.Surface:
    strip = load_strip(name)
    height = strip.get_height()
    frame = pygame.transform.flip(strip.subsurface(number * height, 0, height, height), flipped, False)
    if shirt:
        _dye(frame, shirt)
    return pygame.transform.smoothscale(frame.convert_alpha(), (side, side))


def _dye(frame: pygame.Surface, shirt: Colour) -> None:
    """The shirt is the only blue in the pictures, and its blue channel holds the shading."""
    pixels = pygame.surfarray.pixels3d(frame)
    red, blue = pixels[..., 0], pixels[..., 2]
    cloth = blue // 4 * 3 > red
    shading = blue[cloth].astype(np.uint16)
    for channel, strength in enumerate(shirt):
        pixels[..., channel][cloth] = shading * strength >> 8


# Claps come round every bar, for up to six seats. A throw is seen once, and a frame can take 2 MB.
_waiting_frame = lru_cache(maxsize=44)(_scaled_frame)
_thrown_frame = lru_cache(maxsize=16)(_scaled_frame)
