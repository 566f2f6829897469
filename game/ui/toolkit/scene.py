"""What every screen is made from."""

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Any, TypeVar

from assets.errors import UserError
from assets.text import text
from game.background import in_background
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import BACK, Point
from game.ui.toolkit.app import App
from game.ui.toolkit.focus import Focus
from game.ui.toolkit.pages import turn_page
from game.ui.toolkit.widgets import Button, Widget

Result = TypeVar("Result")
Failed = Callable[[UserError], object]


class Scene:
    """Override what you need. Only the scene on top of the stack is updated and hears input."""

    lateness = 0.0
    """Seconds by which the camera's readings come late. The more, the less is drawn."""
    animated = False
    """True draws 60 frames a second. Otherwise it is drawn after input, or after `app.redraw()`."""
    opaque = False
    """True if it paints the whole stage itself, so that the backdrop can be spared."""
    overlay = False
    """True shows the scene below, dimmed."""
    music: str | None = None
    """The tune that loops behind it, or `SILENCE` if it has a beat. None keeps that of the scene below."""
    pointable = True
    """False hides the hands' pointers, as while a beat runs. Both hands up are still heard."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.focus = Focus(app.sound)
        self._loads: dict[Callable[[Any], object], tuple[Future[Any], Failed | None]] = {}

    @property
    def loading(self) -> bool:
        """Whether a result of `load` is still to come."""
        return bool(self._loads)

    def load(
        self,
        work: Callable[[], Result] | Future[Result],
        then: Callable[[Result], object],
        failed: Failed | None = None,
    ) -> None:
        """Runs `work` on another thread, and passes its result to `then` while this scene is on top.

        An error goes to `failed`, or else becomes a notice. A load replaces one with the same `then`.
        """
        self._loads[then] = (work if isinstance(work, Future) else in_background(work), failed)

    def finish_loads(self) -> None:
        """Hands on the results that have come. The loop calls this."""
        for then in list(self._loads):
            future, failed = self._loads[then]
            if future.done() and self.app.scenes[-1:] == [self]:
                del self._loads[then]
                self.app.redraw()
                if failed and isinstance(error := future.exception(), UserError):
                    failed(error)
                else:
                    then(future.result())

    def enter(self) -> None:
        """It has come to the top: newly, or because the scene above has gone."""

    def leave(self) -> None:
        """It is no longer on top: covered, or about to be closed."""

    def close(self) -> None:
        """It is off the stack for good, perhaps because the game is ending. Release what it holds."""

    def update(self, now: float) -> None:
        """Called before each frame, and 30 times a second while idle."""

    def update_covered(self, now: float) -> None:
        """Called as often while another scene is on top, for what cannot wait, such as other laptops."""

    def draw(self, canvas: Canvas) -> None:
        """Draws over the backdrop and under the widgets."""

    def widgets(self) -> list[Widget]:
        """The controls as they are now. The first has the focus at the start."""
        return []

    def on_key(self, key: int) -> bool:
        """A key went down. Return True to keep it from the widgets."""
        return False

    def on_click(self, point: Point) -> None:
        """A click that met no widget."""

    def on_scroll(self, steps: int) -> None:
        """The wheel turned; down is positive."""
        turn_page(self.widgets(), steps)

    def on_drop(self, path: Path) -> None:
        """A file was dropped on the window."""

    def on_back(self) -> None:
        """Escape."""
        self.app.pop()

    def on_hands_up(self) -> None:
        """Someone has held both hands above their head."""
        self.on_back()

    def on_focus_lost(self) -> None:
        """The window lost the keyboard, or was minimised."""

    def back_button(self) -> Button:
        return Button(BACK, text("ui.back"), self.on_back, key="back")
