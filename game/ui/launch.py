"""Opens the screens that use the camera. Each is imported on first use, so that the menu is up sooner."""

from game.play.setup import MatchSetup
from game.rules import RuleSet
from game.storage.matches import Recording
from game.storage.profiles import load_profile
from game.ui.screens import open_screen
from game.ui.toolkit.app import App


def camera_names() -> list[str]:
    from vision.capture import camera

    return camera.camera_names()


def turn_on_hands_free(app: App) -> None:
    from game.ui.camera.models_scene import with_models

    app.change_settings(hands_free=True)
    with_models(app, lambda _: app.go_hands_free())


def start_match(app: App, setup: MatchSetup, resumed: Recording | None = None) -> None:
    from game.ui.match import start

    start.start_match(app, setup, resumed)


def resume_match(app: App, recording: Recording) -> None:
    from game.play.series import setup_of

    assert recording.match
    start_match(app, setup_of(recording.match), recording)


def start_demo(app: App) -> None:
    from game.ui.match import start

    start.start_demo(app)


def teach_gesture(app: App, profile: str, gesture: str, rules: RuleSet) -> None:
    from game.learn.profile_editor import ProfileEditor
    from game.ui.learn.lessons import Lessons

    Lessons(app, ProfileEditor(load_profile(profile), rules)).bind(gesture)


def open_dojo(app: App) -> None:
    from game.ui import learn

    app.push(learn.DojoScene(app))


def open_profiles(app: App) -> None:
    open_screen(app, "profiles")


def open_first_lesson(app: App) -> None:
    from game.ui import learn

    app.push(learn.FirstRunScene(app))


def open_timing_wizard(app: App) -> None:
    from game.ui import learn

    app.push(learn.TimingWizardScene(app))
