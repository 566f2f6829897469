"""Keeps each camera open once, however many screens use it."""

from typing import TYPE_CHECKING

from game.beat.clock import GameClock

if TYPE_CHECKING:
    from game.camera.rig import CameraRig
    from models.tracking import TrackingModels
    from vision.capture.frames import Source


class CameraPool:
    """The newest rig on a camera says how many players are tracked, and the last to close closes it."""

    def __init__(self, clock: GameClock) -> None:
        self.clock = clock
        self._rigs: list[CameraRig] = []

    @property
    def in_use(self) -> tuple["CameraRig", ...]:
        """The newest rig on each camera."""
        return tuple({rig.name: rig for rig in self._rigs}.values())

    def open(
        self, source: "Source", models: "TrackingModels | None", seats: tuple[int, ...] = (0,)
    ) -> "CameraRig":
        # OpenCV and the trackers take longer to import than the menu does to appear.
        from game.camera.rig import CameraRig

        if earlier := self._newest_on(source.name):
            rig = CameraRig(earlier.feed, source.name, self.clock, seats)
            rig.take_over_from(earlier)
        else:
            rig = CameraRig.open(source, models, self.clock, seats)
        self.adopt(rig)
        return rig

    def adopt(self, rig: "CameraRig") -> None:
        """Takes in a rig that was opened before the window."""
        if not rig.closed and rig not in self._rigs:
            self._rigs.append(rig)
            rig.on_close = lambda: self._hand_back(rig)

    def _newest_on(self, camera: str) -> "CameraRig | None":
        return next((rig for rig in reversed(self._rigs) if rig.name == camera), None)

    def _hand_back(self, rig: "CameraRig") -> None:
        was_in_use = rig is self._newest_on(rig.name)
        self._rigs.remove(rig)
        if (earlier := self._newest_on(rig.name)) is None:
            rig.feed.close()
        elif was_in_use:
            earlier.take_over_from(rig)
