"""Questions asked over the current screen."""

from collections.abc import Callable, Sequence
from functools import partial

from assets.errors import UserError
from assets.text import text
from game.ui.art.icons import draw_icon
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import check_drawable
from game.ui.drawing.layout import STAGE, Box
from game.ui.drawing.theme import HEADING, LINE, MUTED, RED, ROW, SMALL
from game.ui.toolkit.app import App
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, TextField, Widget

DialogOption = tuple[str, Callable[[], object] | None]
"""A button's label, and what to do once the dialog has closed."""

_FRAME = Box.around(STAGE.centre, 820, 350)
_TITLE, _REST = _FRAME.inset(36, 30).cut_top(44)
_BUTTONS, _BODY = _REST.cut_bottom(ROW, 20)


class Dialog(Scene):
    """A message with up to four answers. Escape gives the last."""

    overlay = True

    def __init__(
        self, app: App, title: str, message: str, answers: Sequence[DialogOption] = (), *, icon: str = ""
    ) -> None:
        super().__init__(app)
        self.icon = icon
        self.title = title
        self.message = message
        self.answers = answers or [(text("ui.ok"), None)]

    def draw(self, canvas: Canvas) -> None:
        _draw_frame(canvas, self.title)
        words = _BODY
        if self.icon:
            picture, words = _BODY.cut_left(96, 28)
            draw_icon(canvas, self.icon, picture)
        canvas.text(self.message, words, wrap=True)

    def widgets(self) -> list[Widget]:
        boxes = _BUTTONS.columns(max(2, len(self.answers)))[-len(self.answers) :]
        return [
            Button(box, label, partial(self._answer, action), key=label)
            for box, (label, action) in zip(boxes, self.answers, strict=True)
        ]

    def on_back(self) -> None:
        self._answer(self.answers[-1][1])

    def _answer(self, action: Callable[[], object] | None) -> None:
        self.app.pop()
        if action:
            action()


def confirm(
    app: App, title: str, message: str, action: Callable[[], object], *, label: str = "", icon: str = ""
) -> None:
    """Asks before a loss. Cancel has the focus, so that Enter, pressed once too often, loses nothing.

    `label` names the action on its button, such as "Delete".
    """
    dialog = Dialog(
        app, title, message, [(label or text("ui.ok"), action), (text("ui.cancel"), None)], icon=icon
    )
    dialog.focus.go_to(text("ui.cancel"))
    app.push(dialog)


class Prompt(Scene):
    """Asks for a line of text. If `accept` raises a user's error, it is shown and the prompt stays."""

    overlay = True

    def __init__(
        self,
        app: App,
        title: str,
        accept: Callable[[str], object],
        *,
        message: str = "",
        value: str = "",
        limit: int = 40,
        is_name: bool = True,
    ) -> None:
        """A name must be one that can be drawn; a path or an address may hold anything."""
        super().__init__(app)
        self.title = title
        self.accept = accept
        self.message = message
        self.value = value
        self.limit = limit
        self._is_name = is_name
        self.error = ""

    def draw(self, canvas: Canvas) -> None:
        _draw_frame(canvas, self.title)
        note = _BODY.cut_bottom(ROW)[1]
        canvas.text(self.error or self.message, note, SMALL + 2, RED if self.error else MUTED, wrap=True)

    def widgets(self) -> list[Widget]:
        accept, cancel = _BUTTONS.columns(2)
        return [
            TextField(_BODY.cut_bottom(ROW)[0], "", self.value, self._edit, self._submit, self.limit),
            Button(accept, text("ui.ok"), self._submit, primary=True),
            Button(cancel, text("ui.cancel"), self.on_back),
        ]

    def _edit(self, value: str) -> None:
        self.value, self.error = value, ""

    def _submit(self) -> None:
        try:
            if self._is_name:
                check_drawable(self.value)
            self.accept(self.value)
        except UserError as error:
            self.error = str(error)
        else:
            self.app.remove(self)


def _draw_frame(canvas: Canvas, title: str) -> None:
    canvas.panel(_FRAME, edge=LINE)
    canvas.text(title, _TITLE, HEADING, bold=True, elide=True)
