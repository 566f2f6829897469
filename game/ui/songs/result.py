"""The end of a song: the rank, the best score, what to practise, and how well the game reads each player."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from assets.text import text
from game.narration import gesture_name
from game.play.combo import Grade
from game.songs.practice import practice_song
from game.songs.results import Result, reported_rounds
from game.songs.scoring import RANKS, together
from game.songs.shelf import PRACTICE, Song
from game.songs.wording import WEAKEST_NAMED, how_well_read, name_of, what_to_practise
from game.ui.art.own_pose import draw_players_gesture
from game.ui.art.strokes import ease, span
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import BACK, CONTENT, FOOTER, HEADER, Box
from game.ui.drawing.theme import BODY, GOLD, LARGE, MUTED, RAISED, SEATS, TITLE
from game.ui.menu.report import offer_report
from game.ui.songs.marks import GRADE_COLOURS, draw_rank
from game.ui.toolkit.app import App
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, Widget

LAST_LOOK_S = 4.0
"""At a video's result, before the command ends."""
_COUNTING_S = 0.9
_WAYS = FOOTER.cut_left(BACK.width, 24)[1].columns(3)[::-1]


class SongResultScene(Scene):
    animated = True

    def __init__(
        self,
        app: App,
        song: Song,
        results: Sequence[Result],
        order: Sequence[int],
        play: Callable[[Song], object] | None,
        go_away: Callable[[], object],
    ) -> None:
        """`results` are by seat, and `order` is the seats from the left. With no `play` it soon goes away."""
        super().__init__(app)
        self.results = results
        self._song, self._order, self._play, self._go_away = song, order, play, go_away
        self._since = app.now
        self._tally = together(result.tally for result in results)
        self.music = "won" if self._tally.score >= RANKS["B"] else "lost"
        app.sound.play("win" if self.music == "won" else "draw")

    def update(self, now: float) -> None:
        if self._play is None and now - self._since > LAST_LOOK_S:
            self._go_away()

    def on_back(self) -> None:
        self._go_away()

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(self._song.chart.title)
        if len(self.results) == 1:
            score, rest = CONTENT.cut_left(480, 16)
            practise, reading = rest.cut_top(270, 16)
            self._draw_score(canvas, score, 0)
            self._draw_weakest(canvas, practise, self.results[0])
            self._draw_reading(canvas, reading, self.results[0])
            return
        joint = text("songs.result.together", rank=self._tally.rank, score=self._tally.score)
        canvas.text(joint, HEADER.cut_right(340)[0], LARGE, GOLD, align="right", bold=True)
        for seat, box in zip(self._order, CONTENT.columns(2, 16), strict=True):
            score, words = box.cut_top(290, 8)
            self._draw_score(canvas, score, seat)
            canvas.panel(words)
            lines = [what_to_practise(self.results[seat]), *how_well_read(self.results[seat])]
            canvas.text("\n".join(lines), words.inset(20, 12), BODY, wrap=True, valign="top")

    def widgets(self) -> list[Widget]:
        ways: dict[str, Callable[[], object]] = {}
        if play := self._play:
            ways["again"] = partial(play, self._song)
            if missed := self._tally.to_practise(len(self._song.chart.gestures)):
                ways["practise"] = lambda: play(self._practice(missed))
            if any(result.tries for result in self.results):
                ways["report"] = lambda: offer_report(self.app, reported_rounds(self.results))
        buttons = [
            Button(box, text(f"songs.result.{name}"), action, primary=name == "again")
            for box, (name, action) in zip(_WAYS, ways.items(), strict=False)
        ]
        return [*buttons, self.back_button()]

    def _practice(self, missed: Sequence[str]) -> Song:
        """The song's other gestures come in between, as if they were known."""
        chart = self._song.chart
        mastery = {gesture: 0.1 if gesture in missed else 0.7 for gesture in chart.gestures}
        return practice_song(
            [*dict.fromkeys((*missed, *chart.gestures))], mastery, self._song.rules, Random()
        )

    def _draw_score(self, canvas: Canvas, box: Box, seat: int) -> None:
        result, tally = self.results[seat], self.results[seat].tally
        canvas.panel(box, edge=SEATS[seat])
        top, grades = box.inset(24, 16).cut_top(box.height * 0.48, 8)
        rank, words = top.cut_left(min(top.height, 190), 20)
        name, score, best = Box.around(words.centre, words.width, min(words.height, 170)).rows(3, 0)
        counted = ease(span(self.app.now - self._since, 0, _COUNTING_S))
        draw_rank(canvas, rank, tally.rank)
        canvas.text(name_of(seat, result.editor.profile), name, LARGE, SEATS[seat], bold=True, elide=True)
        canvas.text(str(round(tally.score * counted)), score, TITLE + 8, bold=True)
        canvas.text(self._about_the_best(result), best, BODY, GOLD if result.is_best else MUTED, wrap=True)
        counts = tally.grades
        rows = [
            (text("songs.result.hits"), f"{tally.hits} / {tally.of}", GOLD),
            (text("songs.result.combo"), str(tally.best_combo), GOLD),
            *(
                (text(f"songs.grade.{grade.value}"), str(counts[grade]), GRADE_COLOURS[grade])
                for grade in Grade
            ),
            (text("songs.grade.miss"), str(counts[None]), GRADE_COLOURS[None]),
            (text("songs.result.claps"), f"{tally.claps_on_time} / {2 * tally.of}", GOLD),
        ]
        for cell, (label, count, colour) in zip(grades.grid(2, 4, 0), rows, strict=True):
            number, caption = cell.inset(10, 0).cut_right(92, 0)
            canvas.text(label, caption, BODY, MUTED)
            canvas.text(count, number, BODY + 2, colour, align="right", bold=True)

    def _about_the_best(self, result: Result) -> str:
        if not result.tally.complete:
            return text("songs.result.stopped")
        if self._song.id == PRACTICE:
            return ""
        if result.best_before is None:
            return text("songs.result.first")
        return text(
            "songs.result.new_best" if result.is_best else "songs.result.best", best=result.best_before
        )

    def _draw_weakest(self, canvas: Canvas, box: Box, result: Result) -> None:
        canvas.panel(box)
        title, cards = box.inset(20, 12).cut_top(40, 8)
        weakest = result.tally.to_practise(WEAKEST_NAMED)
        if not weakest:
            canvas.text(what_to_practise(result), box, TITLE, GOLD, align="centre", bold=True)
            return
        canvas.text(text("songs.result.weakest"), title, LARGE, GOLD, bold=True)
        for gesture, card in zip(weakest, cards.columns(WEAKEST_NAMED, 10), strict=False):
            canvas.panel(card, RAISED)
            name, picture = card.inset(5).cut_bottom(36, 2)
            draw_players_gesture(canvas, gesture, picture, result.editor.profile)
            canvas.text(gesture_name(gesture, result.rules), name, align="centre", bold=True, elide=True)

    def _draw_reading(self, canvas: Canvas, box: Box, result: Result) -> None:
        canvas.panel(box)
        title, words = box.inset(20, 12).cut_top(40, 4)
        canvas.text(text("songs.read.title"), title, LARGE, GOLD, bold=True)
        untried = text("songs.read.by_keys" if result.controls == "keys" else "songs.read.no_tries")
        canvas.text("\n".join(how_well_read(result)) or untried, words, BODY, wrap=True, valign="top")
