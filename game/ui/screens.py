"""The screens that menus lead to. Each is imported on first use, so that the title is up sooner."""

from pkgutil import resolve_name

from game.ui.toolkit.app import App

SCREENS = {
    "demo": "match.start:start_demo",
    "dojo": "learn.dojo:DojoScene",
    "first_lesson": "learn.first_run:FirstRunScene",
    "history": "replay.history:HistoryScene",
    "profiles": "profiles.scene:ProfilesScene",
    "timing": "learn.timing:TimingWizardScene",
}
"""Each takes the app, and returns a scene to show, or None if it has opened one itself."""


def open_screen(app: App, name: str) -> None:
    if scene := resolve_name(f"game.ui.{SCREENS[name]}")(app):
        app.push(scene)
