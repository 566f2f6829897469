"""Meeting a chapter's opponent: the skills to learn, the stars to earn, and the way into the fight."""

from functools import partial

from assets.text import text
from game.camera.rig import CameraRig
from game.journey.chapters import CHAPTERS, Chapter, Star
from game.journey.matches import fight_setup
from game.journey.player import JourneyPlayer
from game.narration import book_name
from game.ui.art.cards import draw_tick
from game.ui.art.icons import draw_icon
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import HEADER, NEXT, Box
from game.ui.drawing.theme import BODY, CHALK, GOLD, HEADING, LARGE
from game.ui.journey.ending import EndingScene
from game.ui.journey.fight import FightScene
from game.ui.journey.marks import BESIDE_MEETING, BESIDE_NEXT, draw_meeting, draw_star
from game.ui.journey.outcome import OutcomeScene
from game.ui.journey.skill import SkillScene
from game.ui.journey.visit import VisitScene
from game.ui.match.start import start_match
from game.ui.toolkit.app import App
from game.ui.toolkit.widgets import Button, Tile, Widget

_SKILLS, _REST = BESIDE_MEETING.cut_top(140)
_GOALS, _NOTES = _REST.cut_top(170)


class ChapterScene(VisitScene):
    def __init__(
        self, app: App, player: JourneyPlayer, chapter: Chapter, rig: CameraRig | None = None
    ) -> None:
        super().__init__(app, player, chapter, rig)
        self._can_resume = False

    def enter(self) -> None:
        super().enter()
        self._can_resume = self.player.cut_off_fight(self.chapter) is not None

    def draw(self, canvas: Canvas) -> None:
        chapter, record = self.chapter, self.player.progress.of(self.chapter)
        canvas.heading(chapter.title)
        canvas.text(chapter.opponent, HEADER.cut_right(400)[0], HEADING, GOLD, align="right", bold=True)
        draw_meeting(canvas, chapter, chapter.words("again" if record.stars else "hello"), self.seconds)
        canvas.panel(_GOALS)
        for star, row in zip(Star, _GOALS.inset(18, 12).rows(len(Star), 0), strict=True):
            mark, words = row.cut_left(44)
            draw_star(canvas, mark.centre, 20, star in record.stars)
            canvas.text(chapter.goal(star), words, LARGE, CHALK, bold=True, wrap=True)
        self._draw_notes(canvas)

    def widgets(self) -> list[Widget]:
        progress, teaches = self.player.progress, self.chapter.teaches
        tiles = [
            Tile(box, book_name(skill), partial(self._learn, skill), partial(self._paint_skill, skill))
            for skill, box in zip(teaches, _SKILLS.columns(len(teaches)), strict=True)
        ]
        if (skill := progress.next_skill(self.chapter)) and not self._can_resume:
            label = text("journey.visit.learn", skill=book_name(skill))
            ways = [
                Button(NEXT, label, partial(self._learn, skill), primary=True, size=LARGE),
                Button(BESIDE_NEXT, text("journey.visit.skip"), self._fight),
            ]
        else:
            way = "resume" if self._can_resume else "again" if progress.has_won(self.chapter) else "fight"
            ways = [Button(NEXT, text(f"journey.visit.{way}"), self._fight, primary=True, size=LARGE)]
        return [*ways, *tiles, self.back_button()]

    def _draw_notes(self, canvas: Canvas) -> None:
        notes = _NOTES
        if self.rig and not self.player.progress.by_keys:
            mirror, notes = notes.cut_right(120)
            self.draw_mirror(canvas, mirror)
        lines = [text("journey.visit.hint", hint=self.player.hint(self.chapter))]
        if rounds := self.player.progress.of(self.chapter).fewest_rounds:
            lines.append(text("journey.visit.best", rounds=rounds))
        elif self.chapter.bell:
            lines.append(text("journey.visit.bell", rounds=self.chapter.bell))
        canvas.text("\n".join(lines), notes.inset(6, 0), BODY, GOLD, wrap=True)

    def _paint_skill(self, skill: str, canvas: Canvas, box: Box) -> None:
        name, icon = box.inset(10).cut_bottom(36, 4)
        draw_icon(canvas, skill, icon)
        canvas.text(book_name(skill), name, BODY + 2, align="centre", bold=True)
        draw_tick(canvas, Box(box.right - 36, box.y + 8, 28, 28), skill in self.player.progress.learnt)

    def _learn(self, skill: str) -> None:
        self.app.push(SkillScene(self.app, self.player, self.chapter, skill, self.rig))

    def _fight(self) -> None:
        player, chapter = self.player, self.chapter
        start_match(
            self.app,
            fight_setup(chapter, player.sit_down(chapter), slow=player.progress.slow),
            player.cut_off_fight(chapter),
            context=player.context(chapter),
            at_once=True,
            screen=partial(FightScene, chapter=chapter, outcome=self._outcome_of),
        )

    def _outcome_of(self, fight: FightScene) -> OutcomeScene:
        outcome = self.player.outcome_of(self.chapter, fight.live.match)
        return OutcomeScene(fight, outcome, self._fight, self._go_on)

    def _go_on(self) -> None:
        if self.chapter is CHAPTERS[-1]:
            self.app.replace(EndingScene(self.app, self.player))
        else:
            self.app.replace(ChapterScene(self.app, self.player, CHAPTERS[self.chapter.number], self.rig))
