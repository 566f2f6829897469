"""Tracks videos and photos as fast as it can, with the trackers and the key moments of live play."""

from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from typing import TypeVar

from models.tracking import TrackingModels
from vision.capture.files import read_picture
from vision.capture.frames import Frame, ImageFilter
from vision.capture.video import VideoFile
from vision.pipeline.key_frames import MovePlan
from vision.pipeline.schedule import JITTER
from vision.tracking.messages import TrackerConfig, TrackRequest
from vision.tracking.process import TrackerProcess
from vision.tracks import Image, Track
from vision.window import MoveWindow

Item = TypeVar("Item")

BEATS_PER_ROUND, MOVE_BEAT = 4, 2


def move_beats(bpm: float) -> Iterator[float]:
    """Seconds into a video, without end."""
    return ((BEATS_PER_ROUND * number + MOVE_BEAT) * 60 / bpm for number in count())


def move_windows(
    path: Path,
    models: TrackingModels,
    *,
    bpm: float,
    players: int = 1,
    delay: float = 0.0,
    image_filter: ImageFilter | None = None,
    look_again: Callable[[int, MoveWindow], bool] = lambda seat, window: False,
) -> Generator[tuple[MoveWindow, ...], None, None]:
    """Every seat's window, for each round whose move beat the video reaches.

    The first frame is beat 1, and the players are `delay` seconds behind the beat. A round gets a second
    look if `look_again` asks for one for any seat.
    """
    beats = enumerate(move_beats(bpm))
    moves = (MovePlan(beat_time + delay, 60 / bpm, first=number == 0) for number, beat_time in beats)
    with (
        closing(VideoFile(path)) as video,
        _trackers(TrackerConfig(models, players)) as trackers,
        _read_ahead(_key_frames(video, moves, image_filter)) as rounds,
    ):
        for move in rounds:
            if any(map(look_again, count(), _windows(move, trackers, players))):
                move.look_again()
            yield _windows(move, trackers, players)
        video.check_whole()


def arm_tracks(
    path: Path, models: TrackingModels, *, players: int = 1, rate: float = 15
) -> Generator[tuple[Track, ...], None, None]:
    """Every seat's pose, without hands, up to `rate` times a second."""
    with closing(VideoFile(path)) as video, _trackers(TrackerConfig(models, players)) as trackers:
        due = 0.0
        for time in video.times():
            if time >= due:
                due = time + 1 / rate - JITTER
                yield trackers.track(TrackRequest(Frame(video.image(), time), hands=False)).tracks
        video.check_whole()


def still_windows(
    paths: Iterable[Path], models: TrackingModels, *, image_filter: ImageFilter | None = None
) -> Generator[MoveWindow, None, None]:
    """Each picture as a pose that is held."""
    with _trackers(TrackerConfig(models, still=True)) as trackers:
        for path in paths:
            frame = _filtered(read_picture(path), 0.0, image_filter)
            yield MoveWindow.held(trackers.track(TrackRequest(frame)).tracks[0])


def _windows(move: MovePlan, trackers: TrackerProcess, players: int) -> tuple[MoveWindow, ...]:
    while move.waiting:
        move.note(trackers.track(move.waiting[0]).tracks)
    return tuple(move.window(seat, second_look=True) for seat in range(players))


def _key_frames(video: VideoFile, moves: Iterator[MovePlan], spoil: ImageFilter | None) -> Iterator[MovePlan]:
    move, time = next(moves), 0.0
    for next_time in video.times():
        interval, time = next_time - time, next_time
        while move.wants(time, interval):
            move.take(_filtered(video.image(), time, spoil), interval)
            if not move.holds:
                yield move
                move = next(moves)
    if time >= move.beat_time:
        yield move


def _filtered(image: Image, time: float, image_filter: ImageFilter | None) -> Frame:
    return Frame(image_filter(image) if image_filter else image, time)


@contextmanager
def _trackers(setup: TrackerConfig) -> Iterator[TrackerProcess]:
    with closing(TrackerProcess()) as trackers:
        trackers.set_up(setup)
        yield trackers


@contextmanager
def _read_ahead(items: Iterator[Item]) -> Iterator[Iterator[Item]]:
    """Makes the next item on a thread while the last is in use: decoding goes on while the trackers work."""

    def one_ahead() -> Iterator[Item]:
        coming = thread.submit(next, items, None)
        while (item := coming.result()) is not None:
            coming = thread.submit(next, items, None)
            yield item

    with ThreadPoolExecutor(1) as thread:
        yield one_ahead()
