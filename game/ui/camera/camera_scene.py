"""The base of the screens that show the camera, which hand it, still open, from each to the next."""

from collections.abc import Callable

from assets.text import text
from game.camera.rig import CameraRig, chosen_camera
from game.ui.audio.player import SILENCE
from game.ui.camera.models_scene import with_models
from game.ui.camera.no_camera import offer_without_camera
from game.ui.camera.view import CameraView
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, Box
from game.ui.drawing.theme import CHALK, INK, LARGE, ORANGE, PANEL, Colour
from game.ui.toolkit.app import App
from game.ui.toolkit.scene import Scene
from vision.errors import VisionError

CARD, BESIDE_CARD = CONTENT.cut_left(430, 20)
_STALE = 0.4
"""Seconds after which a skeleton would float beside the hands."""


def draw_caption(canvas: Canvas, box: Box, words: str, colour: Colour = CHALK) -> None:
    canvas.panel(box, INK, edge=colour, alpha=215)
    canvas.text(words, box.inset(14, 4), LARGE, colour, align="centre", bold=True, wrap=True)


class CameraScene(Scene):
    """Opens the camera if the screen before did not, and closes itself if that cannot be done."""

    animated = True
    music: str | None = SILENCE
    seats: tuple[int, ...] = (0,)
    live_reading = False
    """Whether the hands are tracked between the moves too."""
    arms_only = False
    """Whether the hands are left out, so that a slow machine still sees every clap."""

    def __init__(self, app: App, rig: CameraRig | None = None) -> None:
        super().__init__(app)
        self.rig: CameraRig | None = None
        self._view = CameraView()
        self._tried = False
        if rig and not rig.closed:
            self._take(rig)

    @property
    def sees_player(self) -> bool:
        return self.rig is not None and self.rig.sees()

    def watch(self, now: float, rig: CameraRig) -> None:
        """Called before each frame once the camera is open."""

    def update(self, now: float) -> None:
        if (rig := self.rig) and not rig.closed:
            rig.feed.watch.free_running, rig.feed.watch.arms_only = self.live_reading, self.arms_only
            self.lateness = rig.feed.lateness
            self.watch(now, rig)
        elif self._tried:
            self.app.pop()
        else:
            self._open()

    def close(self) -> None:
        if self.rig:
            self.rig.release()

    def reopen(self) -> None:
        if self.rig:
            self.rig.close()
        self.rig, self._tried = None, False

    def by_keys(self) -> Callable[[], object] | None:
        """What can be done at the keyboard in this screen's place."""
        return None

    def draw_camera(self, canvas: Canvas, box: Box) -> None:
        """With what most needs mending in the picture."""
        canvas.fill(box, PANEL)
        if self.rig is None:
            self._view.draw(canvas, box, None)
            return
        frame, fault = self.rig.feed.frame, self.rig.feed.fault
        tracks = map(self.rig.feed.newest, self.seats)
        fresh = [track if frame and track and frame.time - track.time < _STALE else None for track in tracks]
        self._view.draw(canvas, box, frame.image if frame else None, fresh)
        advice = str(fault or "") or next((text(each.key) for each in self.rig.advice() if frame), "")
        if advice:
            draw_caption(canvas, box.inset(10).cut_top(56)[0], advice, ORANGE)

    def _take(self, rig: CameraRig) -> None:
        self.rig = rig
        rig.hold()

    def _open(self) -> None:
        self._tried = True
        try:
            camera = chosen_camera(self.app.settings, self.app.clock)
        except VisionError as error:
            offer_without_camera(self.app, error, self.reopen, self.by_keys())
        else:
            with_models(
                self.app, lambda models: self._take(self.app.cameras.open(camera, models, self.seats))
            )
