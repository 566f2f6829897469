"""Shows on every screen that something is not saved, and keeps trying to save it."""

from concurrent.futures import Future

from assets.text import text
from game.background import in_background
from game.storage import unsaved
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import STAGE, Box
from game.ui.drawing.theme import INK, RED, SMALL

RETRY_SECONDS = 5.0


class UnsavedBadge:
    def __init__(self) -> None:
        self._names = ""
        self._due = 0.0
        self._attempt: Future[bool] | None = None

    def update(self, now: float) -> str:
        """Returns a notice if what is unsaved has changed, or else ""."""
        before, self._names = self._names, unsaved.names()
        if not before:
            self._due = now + RETRY_SECONDS
        elif now >= self._due and (self._attempt is None or self._attempt.done()):
            self._due, self._attempt = now + RETRY_SECONDS, in_background(unsaved.retry)
        if self._names == before:
            return ""
        return unsaved.summary() or text("storage.unsaved.saved")

    def draw(self, canvas: Canvas) -> None:
        if self._names:
            words = text("storage.unsaved.badge", names=self._names)
            box = Box.around((STAGE.centre[0], 12), canvas.text_width(words, SMALL - 2, True) + 32, 24)
            canvas.raise_layer()
            canvas.fill(box, RED)
            canvas.text(words, box, SMALL - 2, INK, align="centre", bold=True)
