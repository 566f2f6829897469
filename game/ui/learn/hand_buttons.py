"""Choices that are made by raising a hand, shown along the foot of the camera's picture."""

from collections.abc import Callable, Mapping

from assets.text import text
from game.camera.signals import Signal, SignalDetector
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import BODY, GOLD, INK, MUTED, SMALL
from vision.pipeline.live import LivePipeline

Offers = Mapping[Signal, tuple[str, Callable[[], object]]]
_PLACES = (Signal.LEFT, Signal.BOTH, Signal.RIGHT)


class HandButtons:
    def __init__(self) -> None:
        self._watch = SignalDetector()

    def chosen(self, now: float, feed: LivePipeline, offers: Offers) -> Callable[[], object] | None:
        signal = self._watch.update(feed.newest(0), now)
        return offers[signal][1] if signal and signal in offers else None

    def held(self, offers: Offers) -> bool:
        """Whether a hand is on its way to choosing one of these."""
        return self._watch.signal in offers

    def draw(self, canvas: Canvas, picture: Box, now: float, offers: Offers) -> None:
        for signal, box in zip(_PLACES, picture.inset(10).cut_bottom(62)[0].columns(3, 8), strict=True):
            if signal not in offers:
                continue
            canvas.panel(box, INK, alpha=215)
            how, what = box.inset(8, 6).cut_top(20, 0)
            canvas.text(text(f"learn.raise.{signal.value}"), how, SMALL - 2, MUTED, align="centre")
            canvas.text(offers[signal][0], what, BODY, align="centre", bold=True)
            if self._watch.signal is signal:
                canvas.bar(box.cut_bottom(6)[0], self._watch.progress(now), GOLD)
