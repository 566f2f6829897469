"""A drill on the beat, and its result."""

from collections.abc import Sequence
from functools import partial
from random import Random

from assets.text import text
from game.camera.rig import CameraRig
from game.learn.drill import BY_HEART, ROUNDS, Drill, Try
from game.learn.profile_editor import ProfileEditor
from game.narration import gesture_name, listing
from game.rules import RuleSet
from game.ui.art.cards import description, draw_card, draw_gesture_icon, draw_pose, draw_tick
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import GOLD, HUGE, RED
from game.ui.learn.course import STATUS, SUBJECT, CourseScene
from game.ui.learn.notice import NoticeScene
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import DialogOption

_WEAKEST_NAMED = 4


class DrillScene(CourseScene):
    def __init__(
        self, app: App, editor: ProfileEditor, gestures: Sequence[str], rig: CameraRig | None = None
    ) -> None:
        self.drill = Drill(gestures, editor, Random())
        super().__init__(app, rig, self.drill, self._sum_up)
        self._gestures = gestures
        self._last: Try | None = None
        self.gesture = self.drill.gesture or gestures[0]

    def watch(self, now: float, rig: CameraRig) -> None:
        self.gesture = self.drill.gesture or self.gesture
        if (last := self.drill.last) and last is not self._last:
            self._last = last
            self.remark(_told(last, self.drill.editor.rules), last.hit)
            if last.flaw != "resting":
                self.app.sound.play("good" if last.hit else "bad")
        super().watch(now, rig)

    def close(self) -> None:
        super().close()
        self.drill.editor.flush()

    def draw(self, canvas: Canvas) -> None:
        drill, gesture, profile = self.drill, self.gesture, self.drill.editor.profile
        rules = drill.editor.rules
        self.draw_frame(canvas, text("learn.drill.title"), f"{min(len(drill.tries) + 1, ROUNDS)} / {ROUNDS}")
        if drill.mastery_of(gesture) >= BY_HEART and not self.paused:
            picture = draw_card(canvas, SUBJECT, gesture, text("learn.drill.by_heart"), rules)
            draw_gesture_icon(canvas, Box.around(picture.centre, 220), gesture, rules)
        else:
            picture = draw_card(canvas, SUBJECT, gesture, description(gesture, profile), rules)
            draw_pose(canvas, picture, gesture, profile, self.since_move)
        canvas.panel(STATUS)
        for number, box in enumerate(STATUS.inset(12, 9).columns(ROUNDS, 3)):
            played = number < len(drill.tries)
            if played and not drill.tries[number].hit:
                _draw_cross(canvas, box.fit(1).inset(4))
            else:
                draw_tick(canvas, box, played)
        self.draw_beat(canvas)

    def _sum_up(self, rig: CameraRig | None) -> None:
        app, drill = self.app, self.drill
        if not drill.tries:
            return
        weakest = listing(gesture_name(each, drill.editor.rules) for each in drill.weakest(_WEAKEST_NAMED))
        paragraphs = [text("learn.drill.weakest", gestures=weakest) if weakest else text("learn.drill.clean")]
        if weakest:
            paragraphs.append(text("learn.drill.misread"))
        if drill.editor.guest:
            paragraphs.append(text("learn.drill.guest"))
        answers: list[DialogOption] = [
            (text("learn.again"), lambda: app.push(DrillScene(app, drill.editor, self._gestures, rig))),
            (text("learn.done"), None),
        ]
        score = partial(_draw_score, f"{drill.hits} / {len(drill.tries)}")
        app.push(NoticeScene(app, rig, text("learn.drill.result"), paragraphs, answers, score))


def _told(one: Try, rules: RuleSet) -> str:
    if one.hit:
        return text(
            "learn.drill.late" if one.late else "learn.drill.hit", gesture=gesture_name(one.gesture, rules)
        )
    if one.flaw:
        return text(f"learn.verdict.{one.flaw}")
    if one.reading.gesture:
        read_as = gesture_name(one.reading.gesture, rules)
        return text("learn.drill.mistaken", gesture=gesture_name(one.gesture, rules), other=read_as)
    return text("learn.drill.unread", gesture=gesture_name(one.gesture, rules))


def _draw_cross(canvas: Canvas, box: Box) -> None:
    canvas.lines([box.at(0, 0), box.at(1, 1)], RED, 4)
    canvas.lines([box.at(0, 1), box.at(1, 0)], RED, 4)


def _draw_score(score: str, canvas: Canvas, box: Box) -> None:
    canvas.text(score, box, HUGE, GOLD, align="centre", bold=True)
