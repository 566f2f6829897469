"""The camera, as the learning screens hand it from one to the next."""

from collections.abc import Callable

from assets.text import text
from game.storage.settings import Settings
from game.ui.camera.models_scene import with_models
from game.ui.camera.view import CameraView
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, Box
from game.ui.drawing.theme import CHALK, INK, LARGE, ORANGE, PANEL, Colour
from game.ui.launch import offer_without_camera
from game.ui.toolkit.app import App
from game.ui.toolkit.scene import Scene
from models.tracking import TrackingModels
from vision.capture.camera import Camera, camera_names
from vision.errors import VisionError
from vision.pipeline.live import LivePipeline

CARD, BESIDE_CARD = CONTENT.cut_left(430, 20)
_ADVICE_INTERVAL = 0.25
_STALE = 0.4
"""Seconds after which a skeleton would float beside the hands."""


def chosen_camera(settings: Settings) -> Camera:
    return Camera(settings.camera_among(camera_names()), mirrored=settings.camera_mirrored)


class Lens:
    """Opening a camera takes seconds, so it stays open until the last screen that holds it has closed."""

    def __init__(self, app: App) -> None:
        self.feed: LivePipeline | None = None
        self.name = ""
        self.advice = ""
        """What most needs mending in the picture. Empty if all is well."""
        self._app = app
        self._holders = 0
        self._view = CameraView()
        self._advised_at = 0.0

    @property
    def delay(self) -> float:
        return self._app.settings.camera_delay(self.name)

    @property
    def sees_player(self) -> bool:
        return self.feed is not None and not self.feed.fault and self.feed.present(0)

    def hold(self) -> None:
        self._holders += 1

    def let_go(self) -> None:
        self._holders -= 1
        if not self._holders:
            self.close()

    def open(self) -> None:
        camera = chosen_camera(self._app.settings)

        def track(models: TrackingModels) -> None:
            self.name, self.feed = camera.name, LivePipeline(camera, models)

        with_models(self._app, track)

    def close(self) -> None:
        if self.feed:
            self.feed.close()
        self.feed, self.advice = None, ""

    def update(self, now: float) -> None:
        if self.feed and now - self._advised_at >= _ADVICE_INTERVAL:
            self._advised_at, fault = now, self.feed.fault
            self.advice = str(fault) if fault else next((text(a.key) for a in self.feed.advice()), "")

    def draw(self, canvas: Canvas, box: Box) -> None:
        frame = self.feed.frame if self.feed else None
        canvas.fill(box, PANEL)
        track = self.feed.newest(0) if self.feed else None
        fresh = [track] if frame and track and frame.time - track.time < _STALE else []
        self._view.draw(canvas, box, frame.image if frame else None, fresh)
        if self.advice and (frame or (self.feed and self.feed.fault)):
            draw_caption(canvas, box.inset(10).cut_top(56)[0], self.advice, ORANGE)


def draw_caption(canvas: Canvas, box: Box, words: str, colour: Colour = CHALK) -> None:
    canvas.panel(box, INK, edge=colour, alpha=215)
    canvas.text(words, box.inset(14, 4), LARGE, colour, align="centre", bold=True, wrap=True)


class CameraScene(Scene):
    """Opens the camera if the screen before did not, and closes itself if that cannot be done."""

    animated = True
    live_reading = False
    """Whether the hands are tracked between the moves too."""
    arms_only = False
    """Whether the hands are left out, so that a slow machine still sees every clap."""

    def __init__(self, app: App, lens: Lens | None = None) -> None:
        super().__init__(app)
        self.lens = lens or Lens(app)
        self.lens.hold()
        self._tried = False

    def watch(self, now: float, feed: LivePipeline) -> None:
        """Called before each frame once the camera is open."""

    def update(self, now: float) -> None:
        if feed := self.lens.feed:
            feed.free_running, feed.arms_only = self.live_reading, self.arms_only
            self.lens.update(now)
            self.watch(now, feed)
        elif self._tried:
            self.app.pop()
        else:
            self._open()

    def close(self) -> None:
        self.lens.let_go()

    def reopen(self) -> None:
        self.lens.close()
        self._tried = False

    def by_keys(self) -> Callable[[], object] | None:
        """What can be done at the keyboard in this screen's place."""
        return None

    def _open(self) -> None:
        self._tried = True
        try:
            self.lens.open()
        except VisionError as error:
            offer_without_camera(self.app, error, self.reopen, self.by_keys())
