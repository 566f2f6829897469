"""After a fight: what the opponent says, and the stars that it earned or a hint for the next."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from assets.text import text
from game.cast import character_name
from game.journey.chapters import CHAPTERS, Star
from game.journey.player import FightOutcome
from game.journey.view import HERO
from game.narration import book_name, listing
from game.narration.verdicts import tell_ending
from game.ui.art.cast import draw_face
from game.ui.art.icons import draw_icon
from game.ui.art.strokes import ease, span, sparks
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import BACK, HEADER, NEXT, Box
from game.ui.drawing.theme import BODY, CHALK, GOLD, HEADING, LARGE, MUTED, RAISED, ROW, VIOLET
from game.ui.journey.marks import BESIDE_MEETING, BESIDE_NEXT, draw_meeting, draw_star
from game.ui.match.menu_scene import MatchHost
from game.ui.match.result_menu import ResultMenu
from game.ui.toolkit.widgets import Button, Widget

BETWEEN_STARS_S = 0.45
_NEWS_HEIGHT = 84
_BUTTONS = HEADER.cut_right(580)[0]
_LOOKING_BACK = _BUTTONS.inset(0, (HEADER.height - ROW) / 2).columns(2)[::-1]


class OutcomeScene(ResultMenu):
    """It lies on the fight, that on its chapter's screen, and that on the map."""

    def __init__(
        self,
        fight: MatchHost,
        outcome: FightOutcome,
        fight_again: Callable[[], object],
        go_on: Callable[[], object],
    ) -> None:
        super().__init__(fight)
        self.animated = True
        self.music = "won" if outcome.stars else "lost"
        self.outcome = outcome
        self._fight_again, self._go_on = fight_again, go_on
        self.app.sound.play("win" if outcome.stars else "lose")
        for place, star in enumerate(Star, 1):
            if star in outcome.stars:
                self.app.sound.schedule("good", self.since + place * BETWEEN_STARS_S)

    def draw(self, canvas: Canvas) -> None:
        outcome, chapter, seconds = self.outcome, self.outcome.chapter, self.app.now - self.since
        page = BESIDE_MEETING
        for paint, words in self._news():
            box, page = page.cut_bottom(_NEWS_HEIGHT, 8)
            canvas.panel(box, RAISED, edge=VIOLET)
            mark, rest = box.inset(14, 8).cut_left(_NEWS_HEIGHT - 16, 14)
            paint(canvas, mark)
            canvas.text(words, rest, BODY + 2, bold=True, wrap=True)
        canvas.panel(page)
        if outcome.stars:
            title = text("journey.outcome.won", opponent=chapter.opponent)
            draw_meeting(canvas, chapter, chapter.words("beaten"), seconds, "puzzled")
            self._draw_stars(canvas, page.inset(22, 12), seconds)
        else:
            title = text("journey.outcome.lost")
            draw_meeting(canvas, chapter, chapter.words("gloat"), seconds, "cheer")
            self._draw_advice(canvas, page.inset(28, 20))
        canvas.heading(title)

    def widgets(self) -> list[Widget]:
        chapter = self.outcome.chapter
        again = text("journey.visit.again"), partial(self._leave_for, self._fight_again)
        if not self.outcome.stars:
            ways = [Button(NEXT, *again, primary=True, size=LARGE)]
        else:
            onward = (
                text("journey.ending.ring")
                if chapter is CHAPTERS[-1]
                else text("journey.outcome.next", opponent=CHAPTERS[chapter.number].opponent)
            )
            ways = [
                Button(NEXT, onward, partial(self._leave_for, self._go_on), primary=True, size=LARGE),
                Button(BESIDE_NEXT, *again),
            ]
        return [
            *ways,
            Button(BACK, text("journey.outcome.map"), partial(self._leave_for, self.app.pop)),
            *(
                Button(box, text(f"match.button.{name}"), action)
                for (name, action), box in zip(self.looking_back()[::-1], _LOOKING_BACK, strict=False)
            ),
        ]

    def _leave_for(self, action: Callable[[], object]) -> None:
        self.match.go_away()
        action()

    def _news(self) -> Iterator[tuple[Callable[[Canvas, Box], object], str]]:
        """Yields a picture and some words for each kind of thing that the fight has opened."""
        secrets, characters, songs = self.outcome.secrets, self.outcome.characters, self.outcome.songs
        if secrets:
            found = text("journey.outcome.found", skills=listing(map(book_name, secrets)))
            yield lambda canvas, box: draw_icon(canvas, secrets[0], box), found
        opened = [text("journey.outcome.character", name=character_name(each)) for each in characters]
        if songs:
            opened.append(text("journey.outcome.song"))
        words = text("journey.outcome.unlocked", things=listing(opened))
        if characters:
            yield lambda canvas, box: draw_face(canvas, box, characters[0]), words
        elif songs:
            yield lambda canvas, box: draw_icon(canvas, "clap", box), words

    def _draw_advice(self, canvas: Canvas, box: Box) -> None:
        live = self.live
        ending, hint = box.cut_top(96)
        if live.state.players[HERO].life == "out":
            how = tell_ending(live.match, live.names)
        else:
            how = text("journey.outcome.bell")
        canvas.text(how, ending, LARGE, CHALK, wrap=True)
        words = text("journey.visit.hint", hint=self.outcome.hint)
        canvas.text(words, hint, LARGE + 4, GOLD, bold=True, wrap=True, valign="top")

    def _draw_stars(self, canvas: Canvas, box: Box, seconds: float) -> None:
        outcome = self.outcome
        rounds, rows = box.cut_bottom(48, 0)
        for place, (star, row) in enumerate(zip(Star, rows.rows(len(Star), 0), strict=True), 1):
            earned, age = star in outcome.stars, seconds - place * BETWEEN_STARS_S
            mark, words = row.cut_left(96)
            size = min(38, row.height * 0.4)
            draw_star(canvas, mark.centre, size, earned=False)
            if earned and age > 0:
                draw_star(
                    canvas,
                    mark.centre,
                    1.1 * size * ease(span(age, 0, 0.2)) + 12 * math.sin(math.pi * span(age, 0, 0.4)),
                )
                sparks(canvas, mark.centre, span(age, 0, 0.6), GOLD, 90)
            if star in outcome.new_stars:
                new, words = words.cut_right(70, 4)
                canvas.text(text("journey.outcome.new"), new, BODY + 2, GOLD, align="right", bold=True)
            canvas.text(
                outcome.chapter.goal(star), words, LARGE, CHALK if earned else MUTED, bold=True, wrap=True
            )
        record = text(
            "journey.outcome.record" if outcome.beat_best else "journey.outcome.rounds", rounds=outcome.rounds
        )
        canvas.text(record, rounds, HEADING, GOLD if outcome.beat_best else CHALK, align="centre", bold=True)
