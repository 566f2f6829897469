"""Saving a match as a video, and the consent that the camera's picture needs each time."""

import time
from datetime import date
from functools import partial
from pathlib import Path

from assets.errors import UserError
from assets.text import text
from game.play.last_rounds import LastRounds
from game.rules import Match
from game.ui.camera.view import CameraView
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, NEXT, Box
from game.ui.drawing.theme import GOLD, LARGE, RAISED, TITLE
from game.ui.film.filming import check_length, film
from game.ui.film.names import with_names
from game.ui.stage.moment import Lineup
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import Dialog
from game.ui.toolkit.file_chooser import ask_where_to_save
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, Toggle, Widget

SLICE_S = 0.08
"""Of filming, between two looks at the keys."""
LONGEST_NAMES = 40
_SIDE, _PREVIEW = CONTENT.cut_right(440, 28)
_CONSENTS, _ABOUT = _SIDE.cut_bottom(170)
_BAR = Box.around(CONTENT.centre, 800, 28)


def save_video(app: App, match: Match, seen: LastRounds | None = None) -> None:
    check_length(match)
    names = with_names(Lineup.of(match), match, app.settings.video_names).names
    name = f"{text('ui.title')} {'-'.join(names)[:LONGEST_NAMES]} {date.today().isoformat()}.mp4"
    ask_where_to_save(
        app, text("export.save"), name, lambda path: app.push(FilmingScene(app, match, path, seen))
    )


class FilmingScene(Scene):
    animated = True

    def __init__(self, app: App, match: Match, path: Path, seen: LastRounds | None) -> None:
        super().__init__(app)
        self._path = path
        self._frames = film(match, path, seen, flashes=app.settings.flashes, names=app.settings.video_names)
        self._share = 0.0

    def update(self, now: float) -> None:
        until = time.monotonic() + SLICE_S
        try:
            for share in self._frames:
                self._share = share
                if time.monotonic() > until:
                    return
        except UserError as error:
            self.app.replace(Dialog(self.app, text("export.not_saved"), str(error)))
        else:
            self.app.replace(Dialog(self.app, text("export.saved"), str(self._path), icon="camera"))

    def close(self) -> None:
        self._frames.close()

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("export.saving"))
        canvas.bar(_BAR, self._share, GOLD, track=RAISED)
        canvas.text(
            f"{self._share:.0%}",
            Box.around(_BAR.moved(0, 70).centre, 300, 60),
            TITLE,
            GOLD,
            align="centre",
            bold=True,
        )

    def widgets(self) -> list[Widget]:
        cancel = self.back_button()
        cancel.label = text("ui.cancel")
        return [cancel]


class ConsentScene(Scene):
    """Shows just what would be saved. Each player's own hand gives their consent, which is never kept."""

    animated = True

    def __init__(self, app: App, match: Match, seen: LastRounds) -> None:
        super().__init__(app)
        self._match = match
        self._seen = seen
        self._agreed = dict.fromkeys(seen.seats[::-1], False)
        self._view = CameraView()
        self._since = app.now

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("export.consent.title"))
        seconds = (self.app.now - self._since) % self._seen.seconds
        self._view.draw(canvas, _PREVIEW, self._seen.picture(self._seen.first, seconds))
        canvas.text(text("export.consent.about"), _ABOUT, LARGE, wrap=True, valign="top")

    def widgets(self) -> list[Widget]:
        consents: list[Widget] = [
            Toggle(
                box,
                text("export.consent.agrees", name=self._match.names[seat][:16]),
                agreed,
                partial(self._agreed.__setitem__, seat),
                hands_of={seat},
            )
            for box, (seat, agreed) in zip(_CONSENTS.rows(2), self._agreed.items(), strict=False)
        ]
        save = Button(
            NEXT, text("export.consent.save"), self._save, primary=True, enabled=all(self._agreed.values())
        )
        return [*consents, save, self.back_button()]

    def _save(self) -> None:
        self.app.hand_over(self, partial(save_video, self.app, self._match, self._seen))
