"""The screen on which gestures are recorded."""

from collections.abc import Callable

from assets.text import text
from game.camera.rig import CameraRig
from game.learn.calibration import TAKES, Calibration
from game.learn.meter import Meter
from game.learn.rivals import family_of
from game.narration import gesture_name
from game.ui.art.cards import description, draw_card, draw_level, draw_pose, draw_tick
from game.ui.art.icons import draw_glyph
from game.ui.camera.camera_scene import draw_caption
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import CYAN, GOLD, MUTED, SMALL
from game.ui.learn.course import CONTROLS, PICTURE, STATUS, SUBJECT, CourseScene
from game.ui.toolkit.app import App
from game.ui.toolkit.widgets import Button, Toggle, Widget

_TICKS = Box(SUBJECT.right - 124, SUBJECT.y + 26, 106, 32)
_STANCE = PICTURE.inset(10).cut_bottom(50)[0]


class CalibrationScene(CourseScene):
    live_reading = True

    def __init__(
        self,
        app: App,
        rig: CameraRig | None,
        calibration: Calibration,
        then: Callable[[CameraRig | None], object],
        title: str = "",
    ) -> None:
        super().__init__(app, rig, calibration, then)
        self.calibration = calibration
        self._title = title or text("learn.own.title" if calibration.any_pose else "learn.calibration.title")
        self._meter = Meter()
        self._verdict = calibration.verdict
        self.gesture = calibration.gestures[0]

    def watch(self, now: float, rig: CameraRig) -> None:
        calibration = self.calibration
        self.gesture = calibration.gesture or self.gesture
        if (verdict := calibration.verdict) and verdict is not self._verdict:
            self._verdict = verdict
            name = gesture_name(verdict.named, calibration.editor.rules) if verdict.named else ""
            self.remark(text(f"learn.verdict.{verdict.kind}", gesture=name), verdict.accepted)
            if verdict.kind != "resting":
                self.app.sound.play("good" if verdict.accepted else "bad")
        self._meter.update(
            now, rig.feed, calibration.fitting, family_of(self.gesture, calibration.editor.rules)
        )
        super().watch(now, rig)

    def close(self) -> None:
        super().close()
        self.calibration.editor.flush()

    def widgets(self) -> list[Widget]:
        pause, stop = super().widgets()
        return [
            pause,
            Button(CONTROLS[1], self._onward, self._move_on),
            Button(CONTROLS[2], text("learn.redo"), self._redo),
            Toggle(CONTROLS[3], text("learn.calibration.stay"), self.calibration.holding, self._hold),
            stop,
        ]

    def prompt(self, trying: bool) -> str:
        if self.calibration.any_pose and not trying:
            return text("learn.own.get_ready")
        return super().prompt(trying)

    def draw(self, canvas: Canvas) -> None:
        calibration, profile = self.calibration, self.calibration.editor.profile
        count, rules = len(calibration.gestures), calibration.editor.rules
        progress = f"  ·  {min(calibration.place + 1, count)} / {count}" if count > 1 else ""
        self.draw_frame(canvas, self._title, profile.name + progress)
        if calibration.any_pose:
            picture = draw_card(canvas, SUBJECT, self.gesture, text("learn.own.choose"), rules)
            draw_glyph(canvas, "unsure", Box.around(picture.centre, 170), GOLD)
        else:
            picture = draw_card(canvas, SUBJECT, self.gesture, description(self.gesture, profile), rules)
            draw_pose(canvas, picture, self.gesture, profile, self.since_move)
        if calibration.gesture and not self.paused:
            draw_caption(canvas, _STANCE, text(f"learn.stance.{calibration.stance}"), CYAN)
        self._draw_status(canvas)
        self.draw_beat(canvas)

    @property
    def _onward(self) -> str:
        return text("learn.calibration.keep" if self.calibration.takes else "learn.calibration.skip")

    def _draw_status(self, canvas: Canvas) -> None:
        canvas.panel(STATUS)
        label, level = STATUS.inset(16, 9).cut_left(88, 6)
        canvas.text(text("learn.confidence"), label, SMALL, MUTED)
        draw_level(canvas, level, self._meter.levels.get(self.gesture, 0.0))
        calibration = self.calibration
        taken = TAKES if calibration.gesture is None else len(calibration.takes)
        for number, box in enumerate(_TICKS.columns(calibration.takes_wanted, 4)):
            pending = taken <= number < taken + len(calibration.held_back)
            draw_tick(canvas, box, None if pending else number < taken)

    def _hold(self, holding: bool) -> None:
        self.calibration.holding = holding

    def _redo(self) -> None:
        self.calibration.redo()
        self.count_in_again()

    def _move_on(self) -> None:
        self.calibration.move_on()
        self.count_in_again()
