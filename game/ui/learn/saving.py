"""Tells the player when their profile could not be written."""

from game.learn.profile_editor import ProfileEditor
from game.ui.toolkit.app import App


def tell_if_unsaved(app: App, editor: ProfileEditor, *, wait: bool = False) -> None:
    if problem := editor.problem(wait=wait):
        app.notify(str(problem))
