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
from game.ui.toolkit.text_field import TextField
from game.ui.toolkit.widgets import Button, Widget

DialogOption = tuple[str, Callable[[], object] | None]
"""A button's label, and what to do once the dialog has closed."""

_FRAME = Box.around(STAGE.centre, 820, 350)
_NOTE_HEIGHT = 98
_TALL_FRAME = Box.around(STAGE.centre, 820, 620)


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
        words = _draw_frame(canvas, _FRAME, self.title)
        if self.icon:
            picture, words = words.cut_left(96, 28)
            draw_icon(canvas, self.icon, picture)
        canvas.text(self.message, words, wrap=True)

    def widgets(self) -> list[Widget]:
        boxes = _parts(_FRAME)[2].columns(max(2, len(self.answers)))[-len(self.answers) :]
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
    """Asks for some text. If `accept` raises a user's error, it is shown and the prompt stays."""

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
        lines: bool = False,
    ) -> None:
        """A name must be drawable; a path or an address may hold anything. `lines` takes a list."""
        super().__init__(app)
        self.title = title
        self.accept = accept
        self.message = message
        self.value = value
        self.limit = limit
        self._is_name = is_name
        self.error = ""
        self._lines = lines
        self._frame = _TALL_FRAME if lines else _FRAME
        if not lines:
            self.focus.editor.select_all()

    def draw(self, canvas: Canvas) -> None:
        note = _draw_frame(canvas, self._frame, self.title).cut_top(_NOTE_HEIGHT)[0]
        canvas.text(self.error or self.message, note, SMALL + 2, RED if self.error else MUTED, wrap=True)

    def widgets(self) -> list[Widget]:
        _, body, buttons = _parts(self._frame)
        field, (accept, cancel) = body.cut_top(_NOTE_HEIGHT)[1], buttons.columns(2)
        return [
            TextField(field, "", self.value, self._edit, self._submit, self.limit, self._lines),
            Button(accept, text("ui.ok"), self._submit, primary=True),
            Button(cancel, text("ui.cancel"), self.on_back),
        ]

    def _edit(self, value: str) -> None:
        self.value = value
        self.error = text("ui.full", limit=self.limit) if len(value) >= self.limit else ""

    def _submit(self) -> None:
        try:
            for name in self.value.split("\n") if self._is_name else ():
                check_drawable(name)
            self.accept(self.value)
        except UserError as error:
            self.error = str(error)
        else:
            self.app.remove(self)


def _parts(frame: Box) -> tuple[Box, Box, Box]:
    """Returns the boxes of the title, the body and the buttons."""
    title, rest = frame.inset(36, 30).cut_top(44)
    buttons, body = rest.cut_bottom(ROW, 20)
    return title, body, buttons


def _draw_frame(canvas: Canvas, frame: Box, title: str) -> Box:
    """Returns the box of the body."""
    heading, body, _ = _parts(frame)
    canvas.panel(frame, edge=LINE)
    canvas.text(title, heading, HEADING, bold=True, elide=True)
    return body
