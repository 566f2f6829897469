"""What calibration and clapping along share: the beat, the camera and a pause that needs no keys."""

from collections.abc import Callable

from assets.text import text
from game.beat.bars import DEFAULT_BPM, BarKind, Cue
from game.beat.scheduler import ScheduledBar
from game.camera.rig import CameraRig
from game.learn.course import Course, CourseRunner
from game.ui.art.marks import draw_beat
from game.ui.camera.camera_scene import BESIDE_CARD, CARD, CameraScene, draw_caption
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import BACK, FOOTER, HEADER
from game.ui.drawing.theme import CHALK, GOLD, GREEN, LARGE, MUTED, ORANGE, Colour
from game.ui.toolkit.app import App
from game.ui.toolkit.widgets import Button, Widget

PICTURE, _BELOW = BESIDE_CARD.cut_top(372, 8)
_CAPTION, _BEAT = _BELOW.cut_top(52, 2)
STATUS, SUBJECT = CARD.cut_bottom(48, 8)
CONTROLS = FOOTER.cut_left(BACK.width, 24)[1].columns(4)[::-1]
"""From the right."""
SETTLING = 0.8
"""Seconds for which the player must have been in the picture before the beat begins."""
_REMARK_SECONDS = 2.2


class CourseScene(CameraScene):
    bpm: float = DEFAULT_BPM

    def __init__(
        self, app: App, rig: CameraRig | None, course: Course, then: Callable[[CameraRig | None], object]
    ) -> None:
        """`then` follows when the course is over or stopped."""
        super().__init__(app, rig)
        self.paused = False
        self._course = course
        self._then = then
        self._runner: CourseRunner | None = None
        self._unseen_at = app.now
        self._remark: tuple[str, Colour, float] = ("", CHALK, 0.0)

    @property
    def turn(self) -> ScheduledBar | None:
        return self._runner.scheduler.bar_at(self.app.now) if self._runner else None

    @property
    def since_move(self) -> float:
        """Seconds by which to run the picture, so that it makes its gesture on the beat."""
        return self.app.now - (self.turn.bar.move_time if self.turn else 0.0)

    def sound(self, cue: Cue) -> None:
        self.app.sound.schedule(cue.click.value, cue.time)

    def remark(self, words: str, good: bool) -> None:
        self._remark = (words, GREEN if good else ORANGE, self.app.now + _REMARK_SECONDS)

    def watch(self, now: float, rig: CameraRig) -> None:
        if self._runner:
            self._runner.update(now)
            for cue in self._runner.scheduler.take_cues():
                self.sound(cue)
        elif not self.sees_player:
            self._unseen_at = now
        elif not self.paused and now - self._unseen_at >= SETTLING:
            self._runner = CourseRunner(self._course, [rig], self.app.clock, self.bpm)
        if self._course.gesture is None and (self._runner is None or self._runner.finished(now)):
            self.on_back()
        # While the beat runs, one raised hand may be a gesture.
        self.pointable = self.paused

    def on_hands_up(self) -> None:
        self._pause_or_go_on()[1]()

    def count_in_again(self) -> None:
        self._silence()
        self.paused = False
        self._unseen_at = self.app.now - SETTLING

    def pause(self) -> None:
        self._silence()
        self.paused = True

    def leave(self) -> None:
        self._silence()

    def on_focus_lost(self) -> None:
        # A question about the camera's permission takes the focus before there is a beat to stop.
        if self._runner:
            self.pause()

    def on_back(self) -> None:
        self._course.stop()
        self.app.hand_over(self, lambda: self._then(self.rig))

    def close(self) -> None:
        self._course.stop()
        super().close()

    def widgets(self) -> list[Widget]:
        return [Button(CONTROLS[0], *self._pause_or_go_on()), Button(BACK, text("learn.stop"), self.on_back)]

    def draw_frame(self, canvas: Canvas, title: str, progress: str) -> None:
        canvas.heading(title)
        canvas.text(progress, HEADER.cut_right(480)[0], LARGE, MUTED, align="right", elide=True)
        self.draw_camera(canvas, PICTURE)
        words, colour, until = self._remark
        if self.paused:
            draw_caption(canvas, _CAPTION, text("learn.paused"), MUTED)
        elif self.app.now < until:
            draw_caption(canvas, _CAPTION, words, colour)
        elif not self.sees_player:
            draw_caption(canvas, _CAPTION, text("learn.waiting"), MUTED)
        else:
            trying = self.turn is not None and self.turn.kind is BarKind.ROUND
            draw_caption(canvas, _CAPTION, self.prompt(trying), GOLD if trying else CHALK)

    def prompt(self, trying: bool) -> str:
        return text("learn.your_turn" if trying else "learn.watch")

    def draw_beat(self, canvas: Canvas) -> None:
        turn = self.turn
        beat = turn.bar.beat_at(self.app.now) if turn else None
        draw_beat(canvas, _BEAT, beat, counting=turn is not None and turn.kind is BarKind.REST)

    def _pause_or_go_on(self) -> tuple[str, Callable[[], object]]:
        return (
            (text("learn.go_on"), self.count_in_again) if self.paused else (text("learn.pause"), self.pause)
        )

    def _silence(self) -> None:
        self._runner = None
        self.app.sound.cancel()
        if self.rig:
            self.rig.feed.cancel_expected()
