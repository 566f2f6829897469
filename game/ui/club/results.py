"""The organiser's desk: any pair can be called, put off or given a result, and any result changed."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any

from msgspec.structs import replace

from assets.text import text
from game.club import changes
from game.club.organiser import Organiser
from game.club.standings import fought, playable_pairs
from game.storage.profiles.names import pinyin_order
from game.storage.tournaments import Bout, Pair, Tournament
from game.ui.club.tables import score_words
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, HEADER, Box
from game.ui.drawing.theme import GOLD, MUTED, ROW
from game.ui.match_setup.sheets import Sheet
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import Dialog, DialogOption, confirm
from game.ui.toolkit.forms import AUTO
from game.ui.toolkit.pages import Pages
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, Choice, Tile, Toggle, Widget

_COMING, _PLAYED = CONTENT.columns(2, 24)
ROWS = 7


class ResultsScene(Scene):
    def __init__(self, app: App, organiser: Organiser, play: Callable[[Pair], object]) -> None:
        super().__init__(app)
        self._organiser, self._play = organiser, play
        self._coming_pages, self._played_pages = Pages(), Pages()
        self._only: int | None = None

    def enter(self) -> None:
        self._show(self._only)

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("club.results.title"))
        for name, side in (("coming", _COMING), ("played", _PLAYED)):
            canvas.text(
                text(f"club.results.{name}"),
                side.cut_top(ROW)[0].cut_right(200)[1],
                colour=GOLD,
                bold=True,
                wrap=True,
            )
        if not self._pairs:
            canvas.text(text("club.results.nobody"), _COMING.inset(0, ROW + 8).cut_top(ROW)[0], colour=MUTED)

    def widgets(self) -> list[Widget]:
        tournament, names = self._organiser.tournament, self._organiser.names
        (left, coming), (right, played) = (side.cut_top(ROW, 8) for side in (_COMING, _PLAYED))
        rows = [
            _row(
                box,
                self._versus(pair),
                text("club.results.waits") if pair in tournament.put_off else self._organiser.stage_of(pair),
                partial(self._offer, pair),
            )
            for box, pair in self._coming_pages.place(self._pairs, coming.rows(ROWS, 6))
        ] + [
            _row(
                box,
                text("club.results.beat", winner=names[bout.winner], loser=names[bout.loser]),
                score_words(bout),
                partial(self._review, number, bout),
            )
            for box, (number, bout) in self._played_pages.place(self._bouts, played.rows(ROWS, 6))
        ]
        return [
            *rows,
            *self._played_pages.pager(right.cut_right(190)[0]),
            *self._coming_pages.pager(left.cut_right(190)[0]),
            Choice(HEADER.cut_right(340)[0].inset(0, 6), "", self._people, self._only, self._show, key="who"),
            self.back_button(),
        ]

    def _show(self, only: int | None) -> None:
        tournament, self._only = self._organiser.tournament, only
        named = sorted(enumerate(self._organiser.names), key=lambda each: pinyin_order(each[1]))
        self._people: dict[int | None, str] = {None: text("history.everyone"), **dict(named)}
        self._pairs = [pair for pair in playable_pairs(tournament) if only in (None, *pair)]
        self._bouts = [each for each in enumerate(tournament.bouts) if only in (None, *each[1].pair)][::-1]

    def _versus(self, pair: Pair) -> str:
        return text("history.versus").join(self._organiser.names[entry] for entry in pair)

    def _offer(self, pair: Pair) -> None:
        organiser = self._organiser
        sheet = ResultSheet(self.app, organiser, Bout(*pair, date.today()), organiser.enter_by_hand)
        answers: list[DialogOption] = [
            (text("club.results.play"), lambda: self.app.hand_over(self, partial(self._play, pair))),
            (text("club.results.enter"), partial(self.app.push, sheet)),
            (text("club.board.put_off"), partial(self._change, changes.putting_off, pair)),
            (text("ui.cancel"), None),
        ]
        self.app.push(Dialog(self.app, self._versus(pair), text("club.results.about_pair"), answers))

    def _review(self, number: int, bout: Bout) -> None:
        correct = partial(self._correct, number, bout)
        self.app.push(ResultSheet(self.app, self._organiser, bout, correct, undo=partial(correct, None)))

    def _correct(self, number: int, old: Bout, new: Bout | None) -> None:
        """Asks first if a result would go: this one, or the later ones in a knock-out that rest on it."""
        before = self._organiser.tournament
        later = len({*fought(before)} - {old, *changes.corrected(before, number, old, new).bouts})
        correct = partial(self._change, changes.corrected, number, old, new)
        if new and not later:
            correct()
            return
        message = [] if new else [text("club.results.ask_undo")]
        if later:
            message.append(text("club.results.later_go", count=later))
        label = text("club.results.save" if new else "club.results.undo")
        confirm(self.app, self._versus(old.pair), "\n".join(message), correct, label=label)

    def _change(self, how: Callable[..., Tournament], *details: object) -> None:
        try:
            self._organiser.change(how, *details)
        finally:
            self._organiser.catch_up()
            self.enter()


class ResultSheet(Sheet):
    def __init__(
        self,
        app: App,
        organiser: Organiser,
        bout: Bout,
        save: Callable[[Bout], object],
        undo: Callable[[], object] | None = None,
    ) -> None:
        self._names = {entry: organiser.names[entry] for entry in bout.pair}
        super().__init__(app, text("history.versus").join(self._names.values()), 3)
        self._needed = organiser.setup.best_of // 2 + 1
        self._bout = replace(bout, score=bout.score or (self._needed, 0))
        self._save, self._undo = save, undo

    def widgets(self) -> list[Widget]:
        bout = self._bout
        scores: dict[Pair | None, str] = {
            (self._needed, lost): f"{self._needed} : {lost}" for lost in range(self._needed)
        }
        rows = [
            Choice(
                AUTO,
                text("club.results.winner"),
                self._names,
                bout.winner,
                lambda _: self._edit(winner=bout.loser, loser=bout.winner),
            ),
            Choice(
                AUTO, text("club.results.score"), scores, bout.score, lambda score: self._edit(score=score)
            )
            if len(scores) > 1
            else None,
            Toggle(AUTO, text("club.results.by_forfeit"), bout.forfeit, lambda on: self._edit(forfeit=on)),
        ]
        buttons = [
            Button(
                AUTO,
                text("club.results.save"),
                partial(self.app.hand_over, self, partial(self._save, bout)),
                primary=True,
            ),
            Button(AUTO, text("ui.cancel"), self.on_back),
        ]
        if self._undo:
            buttons.insert(
                1, Button(AUTO, text("club.results.undo"), partial(self.app.hand_over, self, self._undo))
            )
        return self.form(rows, *buttons)

    def _edit(self, **fields: Any) -> None:
        self._bout = replace(self._bout, **fields)


def _row(box: Box, words: str, note: str, action: Callable[[], object]) -> Widget:
    def paint(canvas: Canvas, box: Box) -> None:
        right, left = box.inset(16, 4).cut_right(150)
        canvas.text(words, left, bold=True, elide=True)
        canvas.text(note, right, colour=GOLD, align="right")

    return Tile(box, words, action, paint)
