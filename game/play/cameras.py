"""The cameras of a match, each with the seats in front of it and the delay of its picture."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Protocol

from assets.errors import UserError
from game.beat.bars import Bar
from game.camera.recognisers import recogniser_for, recognisers_for
from game.play.setup import MatchSetup, SeatKind
from game.storage.settings import Settings
from models.tracking import TrackingModels
from vision.capture.camera import Camera, camera_names
from vision.capture.frames import Source
from vision.capture.video import VideoPlayer
from vision.errors import VisionError
from vision.pipeline.live import LivePipeline
from vision.recognition.network import shipped_network
from vision.recognition.reading import Reading
from vision.window import MoveWindow

_BREAKDOWNS = ("vision.tracker.died", "vision.tracker.failed")


class Reader(Protocol):
    def read(
        self,
        window: MoveWindow,
        candidates: Sequence[str],
        *,
        affordable: Collection[str] | None = None,
        one_opponent: bool = False,
    ) -> Reading: ...


@dataclass(frozen=True, slots=True)
class CameraRig:
    feed: LivePipeline
    seats: tuple[int, ...]
    """From the left of the unmirrored image."""
    delay: float = 0.0
    """Seconds from something happening to the capture time of its frame."""

    def expect(self, bar: Bar) -> None:
        self.feed.expect(bar.move_time + self.delay, bar.beat_length)

    def window(self, place: int, bar: Bar) -> MoveWindow | None:
        return self.feed.window(place, bar.move_time + self.delay, bar.beat_length)

    def ends_before(self, bar: Bar) -> bool:
        """Whether this is a video that has run out short of the bar's move."""
        frame = self.feed.frame
        return self.feed.ended and (frame is None or frame.time < bar.move_time + self.delay)


def _recogniser(profile: str | None) -> Reader:
    return recogniser_for(profile)[0]


@dataclass(frozen=True, slots=True)
class Cameras:
    """Stays open from match to rematch."""

    rigs: tuple[CameraRig, ...] = ()
    reader_for: Callable[[str | None], Reader] = _recogniser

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
            rig.feed.close()


def check_cameras(setup: MatchSetup, settings: Settings) -> None:
    """Raises for a missing profile, camera or video, so that a slip of the player's costs no download."""
    for source, _, _ in _sources(setup, settings):
        source.release()


def open_cameras(setup: MatchSetup, settings: Settings, models: TrackingModels) -> Cameras:
    # Loaded now, and not while the first round waits for its reading.
    shipped_network()
    return Cameras(
        tuple(
            CameraRig(LivePipeline(source, models, len(seats)), seats, delay)
            for source, seats, delay in _sources(setup, settings)
        )
    )


def _sources(setup: MatchSetup, settings: Settings) -> list[tuple[Source, tuple[int, ...], float]]:
    """Each with its seats and its delay."""
    at_cameras = setup.seats_of(SeatKind.CAMERA)
    _, video_delay = recognisers_for([setup.seats[seat].profile for seat in at_cameras], len(at_cameras))
    if setup.video:
        return [(VideoPlayer(setup.video), at_cameras, video_delay)]
    cameras = [
        (Camera(name or settings.camera_among(camera_names()), mirrored=settings.camera_mirrored), seats)
        for name, seats in setup.seats_by_camera().items()
    ]
    names = [camera.name for camera, _ in cameras]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise UserError("match.setup.camera_twice", name=twice)
    return [(camera, seats, settings.camera_delay(camera.name)) for camera, seats in cameras]
