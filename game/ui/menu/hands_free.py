"""The title screen's switch for pointing, with its question, and the picture that shows it is on."""

from collections.abc import Callable
from functools import partial

from assets.text import text
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import CHALK, LARGE, ORANGE
from game.ui.screens import open_screen
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import Dialog, DialogOption


def switch_hands_free(app: App) -> None:
    turn_off = partial(app.change_settings, hands_free=False)
    if app.pointing.menu_rig is None:
        _ask(app, "consent", partial(_turn_on, app), turn_off)
    elif app.pointing.presser is None:
        turn_off()
    else:
        _ask(app, "turn_off", turn_off, None)


def _turn_on(app: App) -> None:
    app.change_settings(hands_free=True)
    open_screen(app, "models", lambda _: app.go_hands_free())


def _ask(app: App, what: str, accept: Callable[[], object], refuse: Callable[[], object] | None) -> None:
    answers: list[DialogOption] = [
        (text(f"hands.{what}.accept"), accept),
        (text("hands.consent.refuse"), refuse),
    ]
    app.push(Dialog(app, text(f"hands.{what}.title"), text(f"hands.{what}.message"), answers, icon="camera"))


class MenuMirror:
    """What the menus' camera sees, and how to point or what to mend."""

    def __init__(self, app: App) -> None:
        # Imported only now, so that the menu does not wait for OpenCV.
        from game.ui.camera.view import CameraView

        self._app = app
        self._view = CameraView()

    def draw(self, canvas: Canvas, box: Box) -> None:
        if (rig := self._app.pointing.menu_rig) is None:
            return
        frame, (caption, picture) = rig.feed.frame, box.cut_bottom(96)
        self._view.draw(canvas, picture, frame.image if frame else None, [rig.feed.newest(0)])
        blocking = (text(advice.key) for advice in rig.advice() if advice.blocking)
        trouble = str(rig.feed.fault or "") or next(blocking, "")
        words, colour = (trouble, ORANGE) if trouble else (text("hands.how"), CHALK)
        canvas.text(words, caption, LARGE, colour, align="centre", bold=True, wrap=True)
