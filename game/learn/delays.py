"""Measures the camera's and the sound's delay from a player who claps along."""

from game.beat.bars import Bar, Beat
from game.learn.course import Attempt, Step
from game.storage.settings import LONGEST_DELAY_MS, Settings, with_delay
from vision.recognition.timing import LATEST_OFFSET, Offset, clap_times, find_offset
from vision.tracks import Track

NOTICEABLE_DELAY_S = 0.05
BARS = 6
BPM = 90
LATEST_CLAP_S = 2 * LONGEST_DELAY_MS / 1000
"""The sound's delay and the camera's, each as long as the settings allow. It is less than a bar."""


def clap_beats(bar: Bar) -> tuple[float, float]:
    return bar.time_of(Beat.FIRST_CLAP), bar.time_of(Beat.SECOND_CLAP)


class ClapLog:
    """The claps that were due, and those that were seen."""

    def __init__(self, latest: float = LATEST_OFFSET) -> None:
        self._latest = latest
        self._due: list[float] = []
        self._seen: list[float] = []

    def add(self, bar: Bar, tracks: tuple[Track, ...]) -> None:
        self._due += clap_beats(bar)
        self._seen += clap_times(tracks)

    @property
    def offset(self) -> Offset:
        return find_offset(self._seen, self._due, self._latest)


class ClapAlong:
    """A course of nothing but claps. It must be run with no delay applied."""

    def __init__(self) -> None:
        self.bars_done = 0
        self.log = ClapLog(LATEST_CLAP_S)
        self.gesture: str | None = "clap"

    def next_step(self) -> Step:
        return Step("clap", trying=True)

    def judge(self, attempt: Attempt) -> None:
        self.bars_done += 1
        self.log.add(attempt.bar, attempt.tracks)
        if self.bars_done == BARS:
            self.stop()

    def stop(self) -> None:
        self.gesture = None


def measured_delay(
    settings: Settings, claps: Offset, camera: str, speaker: str | None = None
) -> tuple[float, dict[str, dict[str, int]]]:
    """Returns the camera's delay, or the `speaker`'s if the claps followed one, and its setting."""
    if speaker is None:
        return claps.seconds, {
            "camera_delays_ms": with_delay(settings.camera_delays_ms, camera, claps.seconds)
        }
    # Claps to the sound are seen through the camera too, so they are late by both delays.
    seconds = claps.seconds - settings.camera_delay(camera)
    return seconds, {"sound_delays_ms": with_delay(settings.sound_delays_ms, speaker, seconds)}


def reveals_delay(settings: Settings, claps: Offset, camera: str) -> bool:
    """Returns whether the claps of a calibration should set the delay of a camera that has none yet."""
    return not settings.camera_delay(camera) and claps.steady and claps.seconds >= NOTICEABLE_DELAY_S
