"""Free practice: no beat, and the reading as it happens."""

from assets.text import text
from game.camera.rig import CameraRig
from game.learn.meter import Meter
from game.learn.profile_editor import ProfileEditor
from game.learn.rivals import family_of
from game.narration import gesture_name
from game.ui.art.cards import description, draw_card, draw_gesture_icon, draw_level, draw_pose
from game.ui.camera.camera_scene import BESIDE_CARD, CARD, CameraScene, draw_caption
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import FOOTER
from game.ui.drawing.theme import CHALK, GOLD, GREEN, MUTED
from game.ui.toolkit.app import App
from game.ui.toolkit.widgets import Choice, Widget
from vision.gestures import THROWS

_PICTURE, _BELOW = BESIDE_CARD.cut_top(348, 8)
_CAPTION, _LEVELS = _BELOW.cut_top(52, 8)
_SHOWN = 3
_FAINTEST = 0.05


class PracticeScene(CameraScene):
    live_reading = True

    def __init__(self, app: App, editor: ProfileEditor, gesture: str) -> None:
        super().__init__(app)
        self._editor = editor
        self._meter = Meter()
        self.gesture, self._shown_at, self._made = gesture, app.now, False

    def watch(self, now: float, rig: CameraRig) -> None:
        self._meter.update(now, rig.feed, self._editor.fitting, family_of(self.gesture, self._editor.rules))
        made = self._meter.gesture == self.gesture
        if made and not self._made:
            self.app.sound.play("good")
        self._made = made

    def widgets(self) -> list[Widget]:
        rules = self._editor.rules
        names = {each: gesture_name(each, rules) for each in (*rules.gestures(rules.skills), *THROWS)}
        choice = Choice(
            FOOTER.cut_right(420)[0], text("learn.practice.gesture"), names, self.gesture, self._show
        )
        return [choice, self.back_button()]

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("learn.practice.title"))
        profile, gesture = self._editor.profile, self.gesture
        picture = draw_card(canvas, CARD, gesture, description(gesture, profile), self._editor.rules)
        draw_pose(canvas, picture, gesture, profile, self.app.now - self._shown_at)
        self.draw_camera(canvas, _PICTURE)
        self._draw_reading(canvas)
        self._draw_levels(canvas)

    def _show(self, gesture: str) -> None:
        self.gesture, self._shown_at, self._made = gesture, self.app.now, False

    def _draw_reading(self, canvas: Canvas) -> None:
        seen = self._meter.gesture
        if seen is None:
            draw_caption(canvas, _CAPTION, text("learn.practice.nothing"), MUTED)
        else:
            words = text(
                f"learn.practice.{'made' if self._made else 'other'}",
                gesture=gesture_name(seen, self._editor.rules),
            )
            draw_caption(canvas, _CAPTION, words, GREEN if self._made else GOLD)

    def _draw_levels(self, canvas: Canvas) -> None:
        """The gesture being practised stays on top, over those that the pose is most like."""
        canvas.panel(_LEVELS)
        levels, rules = self._meter.levels, self._editor.rules
        others = [g for g in self._meter.likeliest(_SHOWN) if g != self.gesture and levels[g] > _FAINTEST]
        for gesture, row in zip([self.gesture, *others], _LEVELS.inset(16, 6).rows(_SHOWN, 3), strict=False):
            icon, rest = row.cut_left(row.height)
            name, level = rest.cut_left(170)
            draw_gesture_icon(canvas, icon, gesture, rules)
            canvas.text(
                gesture_name(gesture, rules), name, colour=CHALK, bold=gesture == self.gesture, elide=True
            )
            draw_level(canvas, level, levels.get(gesture, 0.0), wanted=gesture == self.gesture)
