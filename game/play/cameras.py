"""The cameras of a match, each with the seats in front of it and the delay of its picture."""

from collections.abc import Callable, Collection, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Protocol

from game.play.clock import Bar
from game.play.setup import MatchSetup, SeatKind
from game.storage.errors import UserError
from game.storage.settings import Settings
from models.tracking import TrackingModels
from vision.camera import Camera
from vision.frames import Source
from vision.live import LivePipeline
from vision.reading import Reading
from vision.video import VideoPlayer
from vision.window import MoveWindow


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
class Station:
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


@dataclass(frozen=True, slots=True)
class Cameras:
    """Stays open from match to rematch."""

    stations: tuple[Station, ...] = ()
    reader_for: Callable[[str | None], Reader] = lambda profile: _recogniser(profile)

    @property
    def ready(self) -> bool:
        return all(station.feed.ready for station in self.stations)

    def close(self) -> None:
        for station in self.stations:
            station.feed.close()


def open_cameras(setup: MatchSetup, settings: Settings, load_models: Callable[[], TrackingModels]) -> Cameras:
    """Every profile and device is checked first, so that a slip of the player's costs them no download."""
    # Imported here because the recogniser's weights are of no use to a match at the keys.
    from game.storage.profiles.seats import recognisers_for

    profiles = [setup.seats[seat].profile for seat in setup.seats_of(SeatKind.CAMERA)]
    _, video_delay = recognisers_for(profiles, len(profiles))
    with ExitStack() as opened:
        if setup.video:
            sources = [(_kept(opened, VideoPlayer(setup.video)), setup.seats_of(SeatKind.CAMERA), video_delay)]
        else:
            sources = [
                (_kept(opened, camera), seats, settings.camera_delay(camera.name))
                for camera, seats in _devices(setup, settings)
            ]
        models = load_models()
        opened.pop_all()
    return Cameras(
        tuple(Station(LivePipeline(source, models, len(seats)), seats, delay) for source, seats, delay in sources)
    )


def _devices(setup: MatchSetup, settings: Settings) -> list[tuple[Camera, tuple[int, ...]]]:
    devices = [
        (Camera(name or settings.camera, mirrored=settings.camera_mirrored), seats)
        for name, seats in setup.seats_by_camera().items()
    ]
    names = [camera.name for camera, _ in devices]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise UserError("match.setup.camera_twice", name=twice)
    return devices


def _kept(opened: ExitStack, source: Source) -> Source:
    opened.callback(source.release)
    return source


def _recogniser(profile: str | None) -> Reader:
    from game.storage.profiles.seats import recogniser_for

    return recogniser_for(profile)[0]
