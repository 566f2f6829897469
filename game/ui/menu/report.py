"""The button's way to the file that `epirus doctor --report` writes."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from assets.text import text
from game.doctor.report import FILE_NAME, checks_beside_the_game, make_report
from game.storage.reports import CorrectedRound, corrected_rounds, write_report
from game.ui.audio.player import output_names
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import Dialog, DialogOption
from game.ui.toolkit.file_chooser import ask_where_to_save


def offer_report(app: App, of_a_song: Sequence[CorrectedRound] = ()) -> None:
    """The rounds `of_a_song` are offered in place of those that were corrected."""
    rounds = list(of_a_song) or corrected_rounds()

    def choose_place(landmarks: bool) -> None:
        ask_where_to_save(
            app,
            text("report.title"),
            FILE_NAME,
            lambda path: app.push(ReportScene(app, path, rounds if landmarks else [])),
        )

    message = text("report.message")
    options: list[DialogOption] = [(text("report.write"), partial(choose_place, False))]
    if rounds:
        message += "\n" + text("report.ask_song" if of_a_song else "report.ask", count=len(rounds))
        options = [
            (text("report.without"), partial(choose_place, False)),
            (text("report.with"), partial(choose_place, True)),
        ]
    app.push(Dialog(app, text("report.title"), message, [*options, (text("ui.cancel"), None)]))


class ReportScene(Dialog):
    def __init__(self, app: App, path: Path, rounds: list[CorrectedRound]) -> None:
        super().__init__(app, text("report.title"), text("report.working"))
        settings, outputs = app.settings, output_names()

        def write() -> str:
            write_report(path, make_report(settings, outputs, checks_beside_the_game(), rounds))
            return text("report.written", path=path)

        self.load(write, self._tell, self._tell)

    def _tell(self, outcome: object) -> None:
        self.message = str(outcome)
