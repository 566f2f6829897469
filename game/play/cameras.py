"""The cameras of a match, and the recogniser of each seat in front of them."""

from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

from assets.errors import UserError
from game.background import in_background
from game.beat.clock import GameClock
from game.camera.pool import CameraPool
from game.camera.recognisers import recogniser_of, video_delay_s
from game.camera.rig import CameraRig, chosen_camera
from game.play.setup import MatchSetup, SeatKind
from game.storage.profiles import Profile, load_profile
from game.storage.settings import Settings
from models.tracking import TrackingModels
from vision.capture.frames import Source
from vision.capture.video import VideoPlayer
from vision.errors import VisionError
from vision.recognition.confidence import Priors
from vision.recognition.reading import Reading
from vision.window import MoveWindow

_BREAKDOWNS = ("vision.tracker.died", "vision.tracker.failed")


class Reader(Protocol):
    def read(
        self, window: MoveWindow, candidates: Sequence[str], priors: Priors | None = None
    ) -> Reading: ...


@dataclass(frozen=True, slots=True)
class Cameras:
    """Stays open from match to rematch."""

    rigs: tuple[CameraRig, ...] = ()
    readers: dict[int, Future[Reader]] = field(default_factory=dict)
    """By seat. Each is built once, in the background, while the camera opens."""
    profiles: dict[int, Profile | None] = field(default_factory=dict)
    """By seat, as they are being read with."""

    @property
    def ready(self) -> bool:
        return all(rig.feed.ready for rig in self.rigs)

    @property
    def breakdown(self) -> VisionError | None:
        """A fault of the trackers that starting them again has not mended."""
        faults = (rig.feed.fault for rig in self.rigs)
        return next((fault for fault in faults if fault and fault.key in _BREAKDOWNS), None)

    def close(self) -> None:
        for rig in self.rigs:
            rig.close()

    def read_with(self, seat: int, profile: Profile | None) -> None:
        self.profiles[seat] = profile
        self.readers[seat] = in_background(partial(recogniser_of, profile))


class CameraPlan:
    """Raises for a missing profile, camera or video at once, so that a player's slip costs no download."""

    def __init__(self, setup: MatchSetup, settings: Settings, clock: GameClock) -> None:
        self._clock = clock
        players = {seat: setup.seats[seat].profile for seat in setup.seats_of(SeatKind.CAMERA)}
        self.profiles = {seat: load_profile(who) if who else None for seat, who in players.items()}
        self._sources: list[tuple[Source, tuple[int, ...]]]
        if setup.video:
            self._sources = [(VideoPlayer(setup.video, clock), tuple(players))]
            clock.video_delays_s[setup.video.name] = video_delay_s(self.profiles.values())
            return
        self._sources = [
            (chosen_camera(settings, clock, name), seats) for name, seats in setup.seats_by_camera().items()
        ]
        cameras = [source.name for source, _ in self._sources]
        if twice := next((name for name in cameras if cameras.count(name) > 1), None):
            raise UserError("match.setup.camera_twice", name=twice)

    def open(self, models: TrackingModels, pool: CameraPool | None = None) -> Cameras:
        """Opens the cameras. One that is open in the `pool` stays so."""
        pool = pool or CameraPool(self._clock)
        cameras = Cameras(tuple(pool.open(source, models, seats) for source, seats in self._sources))
        for seat, profile in self.profiles.items():
            cameras.read_with(seat, profile)
        return cameras
