"""Matches that were cut off. Each is offered until it is resumed or given up."""

from functools import partial

from assets.text import text
from game.narration import mode_name
from game.rules import Match
from game.storage.matches import Recording, started_at, unfinished
from game.storage.paths import rooms_folder
from game.storage.player_matches import with_present_names
from game.storage.series_score import SeriesScore, context_key
from game.storage.tournaments import tournament_path
from game.ui.art.icons import MODE_ICONS, draw_icon
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, NEXT, Box
from game.ui.drawing.theme import LARGE, MUTED, SMALL
from game.ui.screens import open_screen
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import Dialog, DialogOption
from game.ui.toolkit.pages import Pages
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Tile, Widget

PAGE = 6


def on_offer() -> list[Recording]:
    return [each for each in unfinished() if each.match and _way_back(each.match)]


def can_resume() -> bool:
    return bool(on_offer()) or any(rooms_folder().glob("room-*.json"))


def offer_to_resume(app: App) -> None:
    match on_offer():
        case []:
            open_screen(app, "saved_rooms")
        case [only]:
            _offer(app, only)
        case _:
            app.push(UnfinishedScene(app))


def _way_back(match: Match) -> tuple[str, ...]:
    """Returns the screen that goes on with the match, and its arguments: a bout or a fight has its own."""
    key = context_key(match)
    if "/" in key:
        return ("board", key) if tournament_path(key.partition("/")[0]).exists() else ()
    return ("journey",) if key.startswith("journey:") else () if key else ("resume",)


def _offer(app: App, recording: Recording) -> None:
    assert recording.match
    if context_key(recording.match):
        open_screen(app, *_way_back(recording.match))
    else:
        app.push(ResumeOffer(app, recording))


class ResumeOffer(Dialog):
    def __init__(self, app: App, recording: Recording) -> None:
        assert recording.match
        match = recording.match
        answers: list[DialogOption] = [
            (text("menu.resume.accept"), partial(open_screen, app, "resume", recording)),
            (text("menu.resume.give_up"), recording.give_up),
            (text("menu.resume.later"), None),
        ]
        message = f"{_players(match)}\n{_progress(match)}"
        super().__init__(app, text("menu.resume.title"), message, answers, icon=MODE_ICONS[match.state.mode])


class UnfinishedScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._recordings: list[Recording] = []
        self._pages = Pages()
        self._looked = False

    def enter(self) -> None:
        self._looked = False

    def update(self, now: float) -> None:
        if not self._looked:
            self._looked, self._recordings = True, on_offer()
            self.app.redraw()
            if not self._recordings:
                self.app.pop()

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("menu.resume.list"))

    def widgets(self) -> list[Widget]:
        rows = [
            Tile(box, each.path.name, partial(_offer, self.app, each), partial(_paint, each))
            for box, each in self._pages.place(self._recordings, CONTENT.rows(PAGE, 8))
        ]
        return [*self._pages.pager(NEXT), *rows, self.back_button()]


def _players(match: Match) -> str:
    return text("history.versus").join(with_present_names(match).names)


def _progress(match: Match) -> str:
    score, state = SeriesScore.of(match), match.state
    words = text("menu.resume.progress", mode=mode_name(state.mode, state.rules), round=state.played)
    wins = " : ".join(str(score.wins[seat]) for seat in range(len(match.names)))
    return f"{words} · {text('club.best_of', count=score.best_of)} · {wins}" if score.best_of > 1 else words


def _paint(recording: Recording, canvas: Canvas, box: Box) -> None:
    assert recording.match
    icon, rest = box.inset(18, 10).cut_left(56, 18)
    when, rest = rest.cut_right(200)
    names, details = rest.cut_top(34, 0)
    draw_icon(canvas, MODE_ICONS[recording.match.state.mode], icon)
    canvas.text(_players(recording.match), names, LARGE, bold=True, elide=True)
    canvas.text(_progress(recording.match), details, SMALL, MUTED)
    if started := started_at(recording.path):
        canvas.text(started.strftime("%Y-%m-%d %H:%M"), when, colour=MUTED, align="right")
