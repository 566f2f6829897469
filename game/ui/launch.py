"""Opens the screens that use the camera. Each is imported on first use, so that the menu is up sooner."""

from collections.abc import Callable
from functools import partial

from assets.errors import UserError
from assets.text import text
from game.play.setup import MatchSetup
from game.storage.matches import Recording
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import Dialog, DialogOption
from vision.errors import VisionError


def camera_names() -> list[str]:
    from vision.capture import camera

    return camera.camera_names()


def start_match(app: App, setup: MatchSetup, resumed: Recording | None = None) -> None:
    """A match that cannot be resumed now stays to be offered again."""
    from game.ui import match

    try:
        match.start_match(app, setup, resumed)
    except VisionError as error:
        keyed = setup.by_keys()
        keys = partial(start_match, app, keyed, resumed) if _can_be_played(keyed) else None
        offer_without_camera(app, error, partial(start_match, app, setup, resumed), keys)


def resume_match(app: App, recording: Recording) -> None:
    from game.play.series import setup_of

    assert recording.match
    start_match(app, setup_of(recording.match), recording)


def start_demo(app: App) -> None:
    from game.ui import match

    match.start_demo(app)


def open_dojo(app: App) -> None:
    from game.ui import learn

    app.push(learn.DojoScene(app))


def open_profiles(app: App) -> None:
    from game.ui import learn

    app.push(learn.ProfilesScene(app))


def open_first_lesson(app: App) -> None:
    from game.ui import learn

    app.push(learn.FirstRunScene(app))


def open_timing_wizard(app: App) -> None:
    from game.ui import learn

    app.push(learn.TimingWizardScene(app))


def _can_be_played(setup: MatchSetup) -> bool:
    try:
        setup.check()
    except UserError:
        return False
    return True


def offer_without_camera(
    app: App, error: VisionError, retry: Callable[[], object], keys: Callable[[], object] | None = None
) -> None:
    """Says why the camera will not open, and offers what can be done without it."""
    answers: list[DialogOption] = [
        *([(text("menu.no_camera.keys"), keys)] if keys else []),
        (text("menu.no_camera.retry"), retry),
        (text("menu.demo.label"), partial(start_demo, app)),
        (text("ui.back"), None),
    ]
    app.push(Dialog(app, text("menu.no_camera.title"), str(error), answers, icon="camera"))
