"""The base of a chapter's screens. They keep the camera open, for a player who uses it."""

from collections.abc import Callable

from game.camera.rig import CameraRig
from game.journey.chapters import Chapter
from game.journey.player import JourneyPlayer
from game.ui.camera.camera_scene import CameraScene
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.toolkit.app import App


class VisitScene(CameraScene):
    music = "map"

    def __init__(
        self, app: App, player: JourneyPlayer, chapter: Chapter, rig: CameraRig | None = None
    ) -> None:
        super().__init__(app, rig)
        self.player = player
        self.chapter = chapter
        self._entered = app.now

    @property
    def seconds(self) -> float:
        """Since it came to the top."""
        return self.app.now - self._entered

    def enter(self) -> None:
        self._entered = self.app.now
        self.focus.go_to()

    def update(self, now: float) -> None:
        if not self.player.progress.by_keys:
            super().update(now)

    def draw_mirror(self, canvas: Canvas, box: Box) -> None:
        """Too small for advice, which the lessons and the match give."""
        frame = self.rig.feed.frame if self.rig else None
        self._view.draw(canvas, box, frame.image if frame else None)

    def by_keys(self) -> Callable[[], object]:
        return lambda: self.player.choose(by_keys=True)
