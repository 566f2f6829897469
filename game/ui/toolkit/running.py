"""The window's life, from its first scene to a last chance for what could not be saved."""

from collections.abc import Callable

from assets.text import text
from game.beat.clock import GameClock
from game.storage import unsaved
from game.ui.toolkit.app import App, Stackable
from game.ui.toolkit.dialogs import Dialog
from game.ui.toolkit.window import has_display


class UnsavedScene(Dialog):
    """Warns that quitting loses something. It closes by itself once that is saved."""

    overlay = False

    def __init__(self, app: App) -> None:
        answers = [(text("storage.unsaved.retry"), self._retry), (text("storage.unsaved.quit"), None)]
        super().__init__(app, text("storage.unsaved.title"), unsaved.summary(), answers)

    def update(self, now: float) -> None:
        if not unsaved.waiting():
            self.app.pop()

    def on_back(self) -> None:
        """Escape, pressed once too often on the way out, loses nothing."""

    def _retry(self) -> None:
        warn_of_unsaved(self.app)


def warn_of_unsaved(app: App) -> None:
    if not unsaved.retry():
        app.push(UnsavedScene(app))


def run_scene(
    make: Callable[[App], Stackable], clock: GameClock | None = None, *, attended: bool = True
) -> None:
    """Opens the window on one scene, and returns when the last has closed."""
    app = App(clock=clock)
    try:
        app.push(make(app))
        app.run()
        if attended and has_display():
            warn_of_unsaved(app)
            app.run()
    finally:
        app.close()
