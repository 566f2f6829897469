"""Choices that are made by raising a hand, shown along the foot of the camera's picture."""

from collections.abc import Callable, Mapping

from assets.text import text
from game.camera.hand_input import HandInput
from game.camera.signals import Signal
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import BODY, GOLD, INK, MUTED, SMALL

Offers = Mapping[Signal, tuple[str, Callable[[], object]]]

_PLACES = (Signal.LEFT, Signal.BOTH, Signal.RIGHT)


def draw_offers(canvas: Canvas, picture: Box, offers: Offers, hands: HandInput, now: float) -> None:
    for signal, box in zip(_PLACES, picture.inset(10).cut_bottom(62)[0].columns(3, 8), strict=True):
        if signal not in offers:
            continue
        canvas.panel(box, INK, alpha=215)
        how, what = box.inset(8, 6).cut_top(20, 0)
        canvas.text(text(f"learn.raise.{signal.value}"), how, SMALL - 2, MUTED, align="centre")
        canvas.text(offers[signal][0], what, BODY, align="centre", bold=True)
        if held := hands.progress(signal, now):
            canvas.bar(box.cut_bottom(6)[0], held, GOLD)
