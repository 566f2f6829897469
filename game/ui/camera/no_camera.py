"""What is offered when the camera will not open."""

from collections.abc import Callable
from functools import partial

from assets.errors import UserError
from assets.text import text
from game.ui.screens import open_screen
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import Dialog, DialogOption


def offer_without_camera(
    app: App, error: UserError, retry: Callable[[], object], keys: Callable[[], object] | None = None
) -> None:
    """Says why the camera will not open, and offers what can be done without it."""
    answers: list[DialogOption] = [
        *([(text("menu.no_camera.keys"), keys)] if keys else []),
        (text("menu.no_camera.retry"), retry),
        (text("menu.demo.label"), partial(open_screen, app, "demo")),
        (text("ui.back"), None),
    ]
    app.push(Dialog(app, text("menu.no_camera.title"), str(error), answers, icon="camera"))
