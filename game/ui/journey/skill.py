"""One new skill: see it large and slow, record it, and try it in its situation."""

from collections.abc import Callable
from functools import partial

from assets.text import text
from game.camera.rig import CameraRig
from game.journey.chapters import Chapter
from game.journey.matches import GENTLE_BPM, situation_setup, situation_words
from game.journey.player import JourneyPlayer
from game.narration import book_name, skill_cost, skill_effect
from game.play.keymap import KEY_BLOCKS, keys_for
from game.rules import EPIRUS_2, SKILLS
from game.ui.art.cards import description
from game.ui.art.cast import draw_face
from game.ui.art.icons import colour_of, draw_icon
from game.ui.art.own_pose import draw_players_gesture
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.keyboard import key_label
from game.ui.drawing.layout import CONTENT, FOOTER, HEADER, NEXT, Box
from game.ui.drawing.theme import BODY, CYAN, GOLD, LARGE, MUTED, RAISED, TITLE, mix
from game.ui.journey.marks import draw_speech
from game.ui.journey.situation import SituationScene
from game.ui.journey.visit import VisitScene
from game.ui.learn.lessons import Lessons
from game.ui.match.start import start_match
from game.ui.match.tray import draw_cap
from game.ui.toolkit.app import App
from game.ui.toolkit.widgets import Button, Widget

SLOWED = 1.8
_POSE, _REST = CONTENT.cut_left(CONTENT.height, 24)
_NAME, _REST = _REST.cut_top(84, 4)
_EFFECT, _REST = _REST.cut_top(96, 8)
_HOW, _STORY = _REST.cut_top(176, 16)
_OTHER_WAYS = FOOTER.cut_right(NEXT.width)[1].cut_right(412)[0].columns(2)[::-1]


class SkillScene(VisitScene):
    def __init__(
        self, app: App, player: JourneyPlayer, chapter: Chapter, skill: str, rig: CameraRig | None
    ) -> None:
        super().__init__(app, player, chapter, rig)
        self.skill = skill
        self._passed: bool | None = None
        """Whether the situation went as scripted. None until it has been played."""

    def draw(self, canvas: Canvas) -> None:
        skill, chapter, profile = self.skill, self.chapter, self.player.profile
        canvas.heading(
            text("journey.skill.learnt", skill=book_name(skill)) if self._passed else chapter.title
        )
        count = f"{chapter.teaches.index(skill) + 1} / {len(chapter.teaches)}"
        canvas.text(count, HEADER.cut_right(200)[0], LARGE, MUTED, align="right")
        canvas.panel(_POSE, RAISED)
        canvas.circle(_POSE.centre, _POSE.width * 0.44, mix(colour_of(skill), RAISED, 0.25))
        draw_players_gesture(canvas, skill, _POSE.inset(6), profile, self.seconds / SLOWED)
        icon, rest = _NAME.cut_left(_NAME.height, 16)
        name, cost = rest.cut_top(54, 0)
        draw_icon(canvas, skill, icon)
        canvas.text(book_name(skill), name, TITLE, bold=True)
        canvas.text(skill_cost(skill, EPIRUS_2), cost, BODY, GOLD, bold=True)
        canvas.text(skill_effect(skill, EPIRUS_2), _EFFECT, LARGE, wrap=True)
        self._draw_how(canvas)
        face, bubble = _STORY.cut_left(110, 26)
        draw_face(canvas, face, self.player.look, "joy" if self._passed else "keen")
        story = situation_words(chapter, skill, "after" if self._passed else "before")
        draw_speech(canvas, bubble, story, (bubble.x - 18, bubble.centre[1]))

    def widgets(self) -> list[Widget]:
        ways: list[tuple[str, Callable[[], object]]]
        by_camera = not self.player.progress.by_keys
        if self._passed:
            ways = [("next", self._go_on), ("try_again", self._try)]
        elif by_camera and self.skill not in self.player.profile.samples:
            ways = [("record", self._record), ("try", self._try), ("skip", self._go_on)]
        else:
            ways = [("try" if self._passed is None else "try_again", self._try), ("skip", self._go_on)]
            if by_camera:
                ways.append(("record_again", self._record))
        buttons = [
            Button(box, text(f"journey.skill.{way}"), action, box is NEXT, LARGE if box is NEXT else BODY)
            for (way, action), box in zip(ways, [NEXT, *_OTHER_WAYS], strict=False)
        ]
        return [*buttons, self.back_button()]

    def _draw_how(self, canvas: Canvas) -> None:
        canvas.panel(_HOW)
        picture, words = _HOW.inset(10).cut_left(250, 16)
        aimed = len(self.chapter.rivals) > 1 and SKILLS[self.skill].targets > 0
        if self.player.progress.by_keys:
            keys = keys_for(self.skill, self.chapter.rules)
            caps = Box.around(picture.centre, 96 * len(keys) - 12, 84).columns(len(keys))
            for key, cap in zip(keys, caps, strict=True):
                draw_cap(canvas, cap, key, CYAN)
            how = text("journey.skill.press" if len(keys) > 1 else "journey.skill.press_one")
            aim = text("journey.skill.aim_keys", key=key_label(KEY_BLOCKS[0].aim[0]))
        else:
            self.draw_mirror(canvas, picture)
            how, aim = description(self.skill, self.player.profile), text("journey.skill.aim_camera")
        canvas.text(f"{how}\n{aim}" if aimed else how, words, BODY + 2, wrap=True)

    def _record(self) -> None:
        lessons = Lessons(
            self.app,
            self.player.editor,
            (text("journey.skill.try"), lambda rig: self._try()),
            GENTLE_BPM,
        )
        record = lessons.rerecord if self.skill in self.player.profile.samples else lessons.calibrate
        record([self.skill], self.rig)

    def _try(self) -> None:
        setup = situation_setup(self.chapter, self.skill, self.player.sit_down(self.chapter))
        screen = partial(SituationScene, chapter=self.chapter, skill=self.skill, then=self._note)
        start_match(self.app, setup, at_once=True, screen=screen)

    def _note(self, passed: bool) -> None:
        self._passed = passed
        if passed:
            self.player.learn(self.skill)
            self.app.sound.play("good")

    def _go_on(self) -> None:
        """A skill that is skipped counts as met, so that the chapter goes on."""
        self.player.learn(self.skill)
        if skill := self.player.progress.next_skill(self.chapter):
            self.app.replace(SkillScene(self.app, self.player, self.chapter, skill, self.rig))
        else:
            self.app.pop()
