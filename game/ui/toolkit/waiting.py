"""Says what is being done while slow work runs off the drawing thread."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.background import in_background
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import STAGE, Box
from game.ui.drawing.theme import GOLD, LARGE, LINE
from game.ui.toolkit.app import App
from game.ui.toolkit.scene import Scene

Result = TypeVar("Result")

_FRAME = Box.around(STAGE.centre, 560, 130)
_TRACK, _WORDS = _FRAME.inset(36, 24).cut_bottom(8, 10)


def wait_for(app: App, words: str, work: Callable[[], Result], then: Callable[[Result], object]) -> None:
    """Like `Scene.load`, for work that the player must wait for and cannot break off, such as a rename."""
    app.push(WaitingScene(app, words, work, then))


class WaitingScene(Scene, Generic[Result]):
    overlay = animated = True

    def __init__(
        self, app: App, words: str, work: Callable[[], Result], then: Callable[[Result], object]
    ) -> None:
        super().__init__(app)
        self._words = words
        self._work = in_background(work)

        def finish(_: object) -> None:
            app.hand_over(self, lambda: then(self._work.result()))

        self.load(self._work, finish, finish)

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(_FRAME, edge=LINE)
        canvas.text(self._words, _WORDS, LARGE, align="centre", elide=True)
        canvas.fill(_TRACK, LINE)
        sweep = abs(self.app.now % 2 - 1)
        canvas.fill(Box.around(_TRACK.at(0.1 + 0.8 * sweep, 0.5), _TRACK.width / 5, _TRACK.height), GOLD)

    def on_back(self) -> None:
        """Half of the work must not be left undone."""

    def close(self) -> None:
        self._work.exception()  # Nor when the window is closed.
