"""Something to read between two exercises."""

from collections.abc import Callable, Sequence
from functools import partial

from game.camera.rig import CameraRig
from game.ui.camera.camera_scene import CameraScene
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import BACK, CONTENT, FOOTER, Box
from game.ui.drawing.theme import BODY
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import DialogOption
from game.ui.toolkit.widgets import Button, Widget

Figure = Callable[[Canvas, Box], object]

_PAGE, _PICTURE = CONTENT.cut_left(520, 20)
_FIGURE_HEIGHT = 170


class NoticeScene(CameraScene):
    def __init__(
        self,
        app: App,
        rig: CameraRig | None,
        title: str,
        paragraphs: Sequence[str],
        answers: Sequence[DialogOption],
        figure: Figure | None = None,
    ) -> None:
        """Of up to three answers, the first is the way forward. Escape leaves without giving one."""
        super().__init__(app, rig)
        self._title = title
        self._words = "\n\n".join(paragraphs)
        self._figure = figure
        self._way_out = next((label for label, action in answers[1:] if action is None), None)
        self._answers = [
            (label, partial(app.hand_over, self, action or (lambda: None))) for label, action in answers[:3]
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(self._title)
        canvas.panel(_PAGE)
        page = _PAGE.inset(26, 22)
        if self._figure:
            top, page = page.cut_top(_FIGURE_HEIGHT, 18)
            self._figure(canvas, top)
        canvas.text(self._words, page, BODY + 2, wrap=True, valign="top" if self._figure else "middle")
        self.draw_camera(canvas, _PICTURE)

    def widgets(self) -> list[Widget]:
        boxes = iter(FOOTER.cut_left(BACK.width, 24)[1].columns(3)[::-1])
        return [
            Button(BACK if label == self._way_out else next(boxes), label, action, primary=not place)
            for place, (label, action) in enumerate(self._answers)
        ]
