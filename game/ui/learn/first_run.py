"""The first lesson: the camera, the three gestures of Quick mode, and a match that leads to the journey."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from assets.text import text
from game.camera.rig import CameraRig
from game.journey.player import spare_name
from game.learn.calibration import BASICS
from game.learn.profile_editor import ProfileEditor
from game.play.context import MatchContext
from game.play.keymap import KEY_BLOCKS
from game.play.setup import MatchSetup, SeatConfig, SeatKind
from game.rules import EPIRUS_2
from game.storage.profiles import LONGEST_NAME, stored_or_new
from game.ui.art.cards import draw_name, draw_tick
from game.ui.art.cast import demonstrating
from game.ui.art.marks import draw_beat
from game.ui.camera.camera_scene import BESIDE_CARD, CARD, CameraScene
from game.ui.camera.reactions import draw_reactions_tip
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import check_drawable
from game.ui.drawing.layout import BACK, CONTENT, FOOTER, HEADER, NEXT, Box
from game.ui.drawing.theme import BODY, CHALK, CYAN, LARGE, MUTED, ROW, SMALL
from game.ui.learn.lessons import Lessons
from game.ui.match.start import start_match
from game.ui.match.tray import draw_cap
from game.ui.stage.scenery import draw_portrait
from game.ui.toolkit.app import App
from game.ui.toolkit.text_field import TextField
from game.ui.toolkit.widgets import Button, Choice, Widget
from vision.capture.camera import camera_names

GENTLE_BPM = 80
CHECKS = {
    "light": ("dark",),
    "place": ("nobody", "near", "far", "edge", "tilt_up", "tilt_down"),
    "hands": (),
    "speed": ("slow",),
}
"""Each with the advice that fails it."""
_TEACHERS = ("taotao", "afei", "nia")
_QUICK_MATCH = MatchSetup(
    (SeatConfig(SeatKind.CAMERA), SeatConfig(SeatKind.CPU, "easy", character="doudou")),
    "quick",
    bpm=GENTLE_BPM,
)
_CHOICE, _CHECKLIST = CARD.cut_top(ROW)
_NAME = FOOTER.cut_right(NEXT.width)[1].cut_right(340)[0]


Sequel = Callable[[str | None, bool], object]
"""Opens the screen that follows the match. It is told the player's name, and whether they use the keys."""


class FirstRunScene(CameraScene):
    live_reading = True

    def __init__(self, app: App, sequel: Sequel = lambda name, by_keys: None) -> None:
        super().__init__(app)
        self._sequel = sequel
        self._cameras = camera_names()
        self.passed: set[str] = set()
        # Whoever has seen the lesson, or left it, is not asked again.
        app.change_settings(first_run_done=True)

    def watch(self, now: float, rig: CameraRig) -> None:
        feed = rig.feed
        faults = {advice.key.rpartition(".")[2] for advice in rig.advice()}
        passed = {name for name, failing in CHECKS.items() if faults.isdisjoint(failing)}
        # Hands that have been seen once may go back to the keyboard.
        track = feed.newest(0)
        shown = "hands" in self.passed or (track is not None and bool(track.left or track.right))
        passed = passed | {"hands"} if shown else passed - {"hands"}
        self.passed = passed if feed.ready and not feed.fault else set()

    def reopen(self) -> None:
        super().reopen()
        self._cameras, self.passed = camera_names(), set()

    def by_keys(self) -> Callable[[], object]:
        return lambda: self.app.push(HowToPlayScene(self.app, None, self._sequel, keys=True))

    def draw(self, canvas: Canvas) -> None:
        _draw_heading(canvas, "camera")
        canvas.panel(_CHECKLIST)
        about, rest = _CHECKLIST.inset(24, 20).cut_top(120)
        canvas.text(text("learn.first.camera.about"), about, BODY, MUTED, wrap=True, valign="top")
        for name, row in zip(CHECKS, rest.rows(len(CHECKS), 8), strict=True):
            tick, words = row.cut_left(36, 16)
            passed = name in self.passed
            draw_tick(canvas, tick, passed)
            canvas.text(text(f"learn.first.check.{name}"), words, LARGE, CHALK if passed else MUTED)
        self.draw_camera(canvas, BESIDE_CARD)
        draw_reactions_tip(canvas, BESIDE_CARD)

    def widgets(self) -> list[Widget]:
        names = {name: name for name in self._cameras}
        shown = self.rig.name if self.rig else text("settings.no_camera")
        hint = text("learn.first.camera.choose")
        return [
            Button(NEXT, text("learn.first.next"), self._go_on, primary=True),
            Choice(_CHOICE, "", names, shown, self._use, enabled=bool(names), hint=hint),
            Button(BACK, text("learn.first.skip"), self.on_back),
        ]

    def _use(self, camera: str) -> None:
        if not self.rig or camera != self.rig.name:
            self.app.change_settings(camera=camera)
            self.reopen()

    def _go_on(self) -> None:
        self.app.replace(HowToPlayScene(self.app, self.rig, self._sequel))


class HowToPlayScene(CameraScene):
    """Keeps the camera open for the calibration that follows."""

    def __init__(self, app: App, rig: CameraRig | None, sequel: Sequel, *, keys: bool = False) -> None:
        """With `keys` it shows each move's key, and leads straight to the match."""
        super().__init__(app, rig)
        self._sequel, self._keys = sequel, keys
        self._name = ""
        self._began = app.now
        self._spare_name = spare_name()

    def update(self, now: float) -> None:
        if not self._keys:
            super().update(now)

    def draw(self, canvas: Canvas) -> None:
        _draw_heading(canvas, "rules")
        now = (self.app.now - self._began) * GENTLE_BPM / 60
        top, cards = CONTENT.cut_top(96)
        beat, about = top.cut_right(560, 28)
        canvas.text(
            text(f"learn.first.rules.{'keys' if self._keys else 'about'}"), about, BODY + 2, wrap=True
        )
        draw_beat(canvas, beat, now % 4)
        for gesture, character, card in zip(BASICS, _TEACHERS, cards.columns(len(BASICS), 16), strict=True):
            canvas.panel(card)
            name, rest = card.inset(20, 14).cut_top(46, 0)
            words, picture = rest.cut_bottom(60, 4)
            draw_name(canvas, name, gesture, EPIRUS_2)
            if self._keys:
                draw_cap(
                    canvas, name.cut_right(name.height)[0], KEY_BLOCKS[0].choose[BASICS.index(gesture)], CYAN
                )
            draw_portrait(canvas, picture, character, demonstrating(gesture, now, 60 / GENTLE_BPM))
            canvas.text(text(f"learn.first.rules.{gesture}"), words, BODY, wrap=True, align="centre")
        label = Box(BACK.right + 24, FOOTER.y, _NAME.x - BACK.right - 40, FOOTER.height)
        canvas.text(text("learn.first.name"), label, SMALL + 2, MUTED, align="right")

    def widgets(self) -> list[Widget]:
        return [
            TextField(_NAME, self._spare_name, self._name, self._edit, self._go_on, LONGEST_NAME),
            Button(NEXT, text("learn.first.try"), self._go_on, primary=True),
            Button(BACK, text("learn.first.skip"), self.on_back),
        ]

    def _edit(self, name: str) -> None:
        self._name = name

    def _go_on(self) -> None:
        check_drawable(self._name)
        editor = ProfileEditor(stored_or_new(self._name.strip() or self._spare_name), EPIRUS_2)
        if self._keys:
            editor.change(lambda profile: profile)  # The match reads the profile from its file.
            editor.flush()
            self.app.hand_over(self, partial(_play, self.app, editor, self._sequel, None, keys=True))
            return
        lessons = Lessons(
            self.app,
            editor,
            (text("learn.first.play"), partial(_play, self.app, editor, self._sequel)),
            GENTLE_BPM,
        )
        self.app.hand_over(self, lambda: lessons.calibrate(BASICS, self.rig))


def _play(
    app: App, editor: ProfileEditor, sequel: Sequel, rig: CameraRig | None, *, keys: bool = False
) -> None:
    """Opens the sequel first, under the match, so that any way out of the match leads there."""
    sequel(editor.profile.name, keys)
    player = SeatConfig(SeatKind.KEYS if keys else SeatKind.CAMERA, profile=editor.profile.ref)
    setup = replace(_QUICK_MATCH, seats=(player, _QUICK_MATCH.seats[1]), practice=True)
    context = MatchContext(text("learn.first.title"), lambda match, file_name: None)
    start_match(app, setup, context=context, at_once=keys)


def _draw_heading(canvas: Canvas, name: str) -> None:
    canvas.heading(text(f"learn.first.{name}.title"))
    canvas.text(text("learn.first.title"), HEADER.cut_right(300)[0], LARGE, MUTED, align="right")
