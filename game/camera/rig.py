"""The one owner of a camera, for matches, lessons and the doctor."""

from collections.abc import Callable

from game.beat.bars import FASTEST_BPM, Bar
from game.beat.clock import GameClock
from game.storage.settings import Settings
from models.tracking import TrackingModels
from vision.capture.camera import Camera, camera_names
from vision.capture.frames import Source
from vision.clock import SYSTEM_CLOCK, Clock
from vision.pipeline.framing import FramingAdvice
from vision.pipeline.live import LivePipeline
from vision.recognition.reading import Reading
from vision.recognition.second_look import deserves_second_look
from vision.tracks import Image, Track
from vision.window import MoveWindow

ADVICE_INTERVAL_S = 0.25
SHARE_OF_ONE_IN_TWO = 0.6


def chosen_camera(settings: Settings, clock: Clock = SYSTEM_CLOCK, name: str | None = None) -> Camera:
    """Returns the named camera, or that of the settings. Raises a `VisionError` if it is not there."""
    return Camera(
        name or settings.camera_among(camera_names()), mirrored=settings.camera_mirrored, clock=clock
    )


class CameraRig:
    """A camera or a video with its trackers, asked in the beat's time rather than the frames'."""

    def __init__(
        self, feed: LivePipeline, name: str, clock: GameClock, seats: tuple[int, ...] = (0,)
    ) -> None:
        self.feed = feed
        self.name = name
        self.seats = seats
        """From the left of the unmirrored image. A player's `place` is their index here."""
        self.fastest_bpm: float = FASTEST_BPM
        """Lower once the players have agreed to a tempo that this machine can follow."""
        self.closed = False
        self.on_close: Callable[[], object] = feed.close
        """A `CameraPool` puts its own here, since another rig may share the feed."""
        self._clock = clock
        self._holders = 0
        self._advice: list[FramingAdvice] = []
        self._advised_at = -float("inf")

    @classmethod
    def open(
        cls, source: Source, models: TrackingModels | None, clock: GameClock, seats: tuple[int, ...] = (0,)
    ) -> "CameraRig":
        return cls(LivePipeline(source, models, len(seats), clock), source.name, clock, seats)

    def hold(self) -> None:
        """Keeps the camera open, which takes seconds to reopen, until the last holder calls `release`."""
        self._holders += 1

    def release(self) -> None:
        self._holders -= 1
        if not self._holders:
            self.close()

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            self.on_close()

    def take_over_from(self, other: "CameraRig") -> None:
        """Takes over the shared feed, which forgets what the other asked of it."""
        self.feed.watch.free_running = self.feed.watch.arms_only = False
        self.feed.cancel_expected()
        if len(other.seats) != len(self.seats):
            self.feed.track_players(len(self.seats))

    def sees(self, place: int = 0) -> bool:
        return not self.feed.fault and self.feed.present(place)

    def advice(self) -> list[FramingAdvice]:
        """Returns the framing check, worst first. It may be asked on every frame."""
        if (now := self._clock.now()) - self._advised_at >= ADVICE_INTERVAL_S:
            self._advised_at, self._advice = now, self.feed.advice()
        return self._advice

    def part_of(self, image: Image, place: int) -> Image:
        """Returns where this player stands, with room for a hand that reaches over the middle."""
        width = round(image.shape[1] * (SHARE_OF_ONE_IN_TWO if len(self.seats) > 1 else 1))
        return image[:, -width:] if place else image[:, :width]

    def capture_time(self, moment: float) -> float:
        return self._clock.capture_time(moment, self.name)

    def expect(self, bar: Bar) -> None:
        self.feed.expect(self.capture_time(bar.move_time), bar.beat_length)

    def window(self, place: int, bar: Bar, *, second_look: bool = False) -> MoveWindow | None:
        """Returns the bar's move window, or None until it has closed and been tracked."""
        beat_time = self.capture_time(bar.move_time)
        return self.feed.window(place, beat_time, bar.beat_length, second_look=second_look)

    def read(
        self, place: int, bar: Bar, read: Callable[[MoveWindow], Reading]
    ) -> tuple[MoveWindow, Reading] | None:
        """Returns the bar's window and reading, or None until known. An unsure move gets a second look."""
        window = self.window(place, bar)
        if window is None:
            return None
        if not deserves_second_look(reading := read(window)):
            return window, reading
        window = self.window(place, bar, second_look=True)
        return (window, read(window)) if window else None

    def tracks_of(self, place: int, bar: Bar) -> list[Track]:
        """Returns the tracks from a beat before the bar, with its claps, in the frames' own times."""
        return self.feed.tracks(place, self.capture_time(bar.time_of(-1)))

    def ends_before(self, bar: Bar) -> bool:
        """Returns whether this is a video that has run out short of the bar's move."""
        frame = self.feed.frame
        return self.feed.ended and (frame is None or frame.time < self.capture_time(bar.move_time))
