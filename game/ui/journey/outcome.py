"""After a fight: what the opponent says, and the stars that it earned or a hint for the next."""

import math
from collections.abc import Callable
from functools import partial

from assets.text import text
from game.journey.chapters import CHAPTERS, Star
from game.journey.player import FightOutcome, JourneyPlayer
from game.narration import book_name, listing
from game.ui.art.icons import draw_icon
from game.ui.art.strokes import ease, span, sparks
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import BACK, NEXT, Box
from game.ui.drawing.theme import BODY, CHALK, GOLD, HEADING, LARGE, MUTED, RAISED, VIOLET
from game.ui.journey.marks import BESIDE_MEETING, BESIDE_NEXT, draw_meeting, draw_star
from game.ui.toolkit.app import App
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, Widget

BETWEEN_STARS_S = 0.45


class OutcomeScene(Scene):
    """It lies on its chapter's screen, and that on the map."""

    animated = True

    def __init__(
        self,
        app: App,
        player: JourneyPlayer,
        outcome: FightOutcome,
        fight_again: Callable[[], object],
        next_chapter: Callable[[], object],
    ) -> None:
        super().__init__(app)
        self.outcome = outcome
        self._hint = player.hint(outcome.chapter)
        self._fight_again, self._next_chapter = fight_again, next_chapter
        self._began = app.now

    def enter(self) -> None:
        for place, star in enumerate(Star, 1):
            if star in self.outcome.stars:
                self.app.sound.schedule("good", self._began + place * BETWEEN_STARS_S)

    def draw(self, canvas: Canvas) -> None:
        outcome, chapter, seconds = self.outcome, self.outcome.chapter, self.app.now - self._began
        page = BESIDE_MEETING
        if outcome.secrets:
            found, page = page.cut_bottom(110)
            self._draw_secrets(canvas, found)
        canvas.panel(page)
        if outcome.stars:
            canvas.heading(text("journey.outcome.won", opponent=chapter.opponent))
            draw_meeting(canvas, chapter, chapter.words("beaten"), seconds, "puzzled")
            self._draw_stars(canvas, page.inset(22, 16), seconds)
        else:
            canvas.heading(text("journey.outcome.lost"))
            draw_meeting(canvas, chapter, chapter.words("gloat"), seconds, "cheer")
            canvas.text(
                text("journey.visit.hint", hint=self._hint),
                page.inset(30),
                HEADING,
                GOLD,
                bold=True,
                wrap=True,
            )

    def widgets(self) -> list[Widget]:
        chapter = self.outcome.chapter
        again = text("journey.visit.again"), partial(self._leave_for, self._fight_again)
        to_map = text("journey.outcome.map"), partial(self._leave_for, self.app.pop)
        if not self.outcome.stars:
            return [Button(NEXT, *again, primary=True, size=LARGE), Button(BACK, *to_map)]
        if chapter is CHAPTERS[-1]:
            return [Button(NEXT, *to_map, primary=True, size=LARGE), Button(BESIDE_NEXT, *again)]
        onward = text("journey.outcome.next", opponent=CHAPTERS[chapter.number].opponent)
        return [
            Button(NEXT, onward, partial(self._leave_for, self._next_chapter), primary=True, size=LARGE),
            Button(BESIDE_NEXT, *again),
            Button(BACK, *to_map),
        ]

    def on_hands_up(self) -> None:
        """A winner's arms go up, and stay up."""

    def _leave_for(self, action: Callable[[], object]) -> None:
        self.app.pop()
        action()

    def _draw_stars(self, canvas: Canvas, box: Box, seconds: float) -> None:
        outcome = self.outcome
        rounds, rows = box.cut_bottom(60)
        for place, (star, row) in enumerate(zip(Star, rows.rows(len(Star), 0), strict=True), 1):
            earned, age = star in outcome.stars, seconds - place * BETWEEN_STARS_S
            mark, words = row.cut_left(96)
            draw_star(canvas, mark.centre, 38, earned=False)
            if earned and age > 0:
                draw_star(
                    canvas,
                    mark.centre,
                    42 * ease(span(age, 0, 0.2)) + 12 * math.sin(math.pi * span(age, 0, 0.4)),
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

    def _draw_secrets(self, canvas: Canvas, box: Box) -> None:
        secrets = self.outcome.secrets
        canvas.panel(box, RAISED, edge=VIOLET)
        icon, words = box.inset(16, 12).cut_left(86, 16)
        draw_icon(canvas, secrets[0], icon)
        found = text("journey.outcome.found", skills=listing(map(book_name, secrets)))
        canvas.text(found, words, LARGE, bold=True, wrap=True)
