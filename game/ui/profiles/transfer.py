"""Taking a profile, or a set of poses, to and from a file."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from assets.text import text
from game.narration import book_name, listing
from game.storage import players
from game.storage.profiles.file_format import ProfileFile, read_file
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import Dialog, DialogOption
from game.ui.toolkit.file_chooser import ask_where_to_save
from game.ui.toolkit.waiting import wait_for

_GESTURES_NAMED = 6


def ask_to_export(app: App, name: str, *, poses_only: bool = False) -> None:
    title = text("learn.profiles.share.label" if poses_only else "learn.profiles.export.label")
    export = players.export_poses if poses_only else players.export_player

    def save(path: Path) -> None:
        done = text("learn.profiles.export.done", path=path)
        wait_for(app, title, partial(export, name, path), lambda _: app.notify(done))

    ask_where_to_save(app, title, f"epirus-poses-{name}.json" if poses_only else f"epirus-{name}.json", save)


class Importer:
    def __init__(self, app: App, chosen: str, everyone: Sequence[str], then: Callable[[str], object]) -> None:
        """A set of poses is offered to the `chosen` profile. `then` gets the name of one that has changed."""
        self._app = app
        self._chosen = chosen
        self._everyone = everyone
        self._then = then
        self._title = text("learn.profiles.import.label")

    def open(self, path: Path) -> None:
        wait_for(self._app, self._title, partial(read_file, path), self._offer)

    def _offer(self, file: ProfileFile) -> None:
        if file.poses_only:
            self._offer_poses(file)
        elif known := players.known_as(file.profile):
            answers: list[DialogOption] = [
                (text("learn.profiles.import.update"), partial(self._import, file, update=True)),
                (text("learn.profiles.import.keep_both"), partial(self._import, file)),
            ]
            self._ask(text("learn.profiles.import.known", name=known.name), answers)
        else:
            self._import(file)

    def _offer_poses(self, file: ProfileFile) -> None:
        if not self._everyone:
            self._app.push(Dialog(self._app, self._title, text("learn.profiles.poses.nobody")))
            return
        names = list(map(book_name, file.profile.samples))
        shown = listing(names[:_GESTURES_NAMED]) + ("…" if names[_GESTURES_NAMED:] else "")
        answers: list[DialogOption] = [
            (text("learn.profiles.poses.for_one"), partial(self._lend, file, [self._chosen]))
        ]
        if len(self._everyone) > 1:
            answers.append((text("learn.profiles.poses.for_all"), partial(self._lend, file, self._everyone)))
        words = text("learn.profiles.poses.ask", maker=file.profile.name, gestures=shown, name=self._chosen)
        self._ask(words, answers)

    def _ask(self, message: str, answers: Sequence[DialogOption]) -> None:
        self._app.push(Dialog(self._app, self._title, message, [*answers, (text("ui.cancel"), None)]))

    def _import(self, file: ProfileFile, *, update: bool = False) -> None:
        def done(name: str) -> None:
            key = "learn.profiles.import.updated" if update else "learn.profiles.import.done"
            self._app.notify(text(key, name=name))
            self._then(name)

        work = partial(players.import_player, file, update=update)
        wait_for(self._app, self._title, work, done)

    def _lend(self, file: ProfileFile, names: Sequence[str]) -> None:
        def lend() -> None:
            for name in names:
                players.lend_poses(file.profile, name)

        done = text("learn.profiles.poses.done")
        wait_for(self._app, self._title, lend, lambda _: self._app.notify(done))
