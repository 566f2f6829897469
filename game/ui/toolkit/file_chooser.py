"""Asks for a file or a folder: in the system's chooser, or typed, or dropped on the window."""

import logging
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

import pygame
from platformdirs import user_desktop_path, user_documents_path

from assets.errors import UserError
from assets.text import text
from game.storage.atomic import file_name_for, unused_path
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import Prompt

LONGEST_PATH = 500
_WINDOWLESS_DRIVERS = ("dummy", "offscreen")
_CANCELLED_ON_MACOS = "(-128)"


def ask_for_file(
    app: App, title: str, then: Callable[[Path], object], suffixes: Sequence[str] = (), *, message: str = ""
) -> None:
    """`then` runs on the drawing thread. A user's error that it raises is shown, and the question stays."""
    prompt = PathPrompt(app, title, then, suffixes)
    prompt.message = message or prompt.message
    app.push(prompt)


def ask_where_to_save(app: App, title: str, file_name: str, then: Callable[[Path], object]) -> None:
    """The player chooses a folder, and `then` gets a path in it at which there is no file yet.

    One who points from across the room cannot work the system's chooser, and gets the usual folder.
    """
    if app.pointing.presser is None:
        app.push(PathPrompt(app, title, lambda folder: then(free_path(folder, file_name)), None))
    else:
        then(free_path(_usual_folder(), file_name))


def free_path(folder: Path, file_name: str) -> Path:
    """Any text will do for a name: what Windows forbids in one is replaced."""
    if not os.path.isdir(folder):  # noqa: PTH112 - Path's own raises for a name that is too long.
        raise UserError("chooser.no_folder", path=folder)
    stem, dot, suffix = file_name.rpartition(".")
    return unused_path(folder / file_name_for(stem, dot + suffix))


class PathPrompt(Prompt):
    """Stays usable while the system's chooser is open, since that may be missing or hidden."""

    def __init__(
        self, app: App, title: str, then: Callable[[Path], object], suffixes: Sequence[str] | None
    ) -> None:
        """With None for `suffixes`, a folder is asked for."""
        folder = suffixes is None
        super().__init__(
            app,
            title,
            lambda typed: then(_typed_path(typed)),
            message=text("chooser.folder" if folder else "chooser.file"),
            value=str(_usual_folder()) if folder else "",
            limit=LONGEST_PATH,
            is_name=False,
        )
        if has_desktop():
            app.window.set_fullscreen(False)  # The chooser would open behind it.
            self.load(lambda: system_choice(title, suffixes), self._take)

    def _take(self, chosen: str | None) -> None:
        if chosen:
            self.on_drop(Path(chosen))
        elif chosen is not None:
            self.on_back()

    def on_drop(self, path: Path) -> None:
        self._edit(str(path))
        self._submit()
        self.app.redraw()

    def close(self) -> None:
        self.app.window.set_fullscreen(self.app.settings.fullscreen)


def has_desktop() -> bool:
    return pygame.display.get_driver() not in _WINDOWLESS_DRIVERS


def system_choice(title: str, suffixes: Sequence[str] | None) -> str | None:
    """Waits for the player. Empty if they cancel, and None if this system has no chooser."""
    try:
        import crossfiledialog  # Raises on a Linux that has neither zenity nor kdialog.

        start = str(_usual_folder())
        if suffixes is None:
            return crossfiledialog.choose_folder(title, start) or ""
        # AppleScript takes "json" for a type code, and greys out every file.
        patterns = [] if sys.platform == "darwin" else [f"*{suffix}" for suffix in suffixes]
        return crossfiledialog.open_file(title, start, patterns) or ""
    except Exception as error:
        if _CANCELLED_ON_MACOS in str(error):
            return ""
        logging.getLogger(__name__).info("no file chooser: %r", error)
        return None


def _usual_folder() -> Path:
    usual = (user_desktop_path(), user_documents_path())
    return next((folder for folder in usual if folder.is_dir()), Path.home())


def _typed_path(typed: str) -> Path:
    # Windows' "Copy as path" puts quotes round it.
    if not (bare := typed.strip().strip("\"'")):
        raise UserError("chooser.no_path")
    return Path(os.path.expanduser(bare))  # noqa: PTH111 - Path's own raises for an unknown "~name".
