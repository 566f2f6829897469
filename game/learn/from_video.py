"""Calibrates from a labelled video. The labels are believed, so the player's own way always wins."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from game.beat.bars import BeatGrid
from game.camera.recognisers import recogniser_of
from game.learn.delays import clap_beats
from game.learn.flaws import Flaw, flaw_in_window
from game.learn.own_gesture import with_takes
from game.learn.rivals import family_of
from game.rules import EPIRUS_2
from game.storage.labels import Labels
from game.storage.profiles import Profile
from models.tracking import TrackingModels
from vision.gestures import NO_GESTURE, SKILLS
from vision.pipeline.offline import arm_tracks, move_windows
from vision.recognition.recogniser import Recogniser
from vision.recognition.timing import clap_times, find_offset
from vision.tracks import Track
from vision.window import MoveWindow

TIMED_BARS = 8
"""Their 16 claps give the median to about 10 ms."""


@dataclass(frozen=True, slots=True, eq=False)
class Takes:
    samples: Mapping[str, Sequence[MoveWindow]]
    refused: Mapping[int, Flaw | Literal["not_idle"]]
    """Each round, counted from 1, that could not be used."""
    unusual: Mapping[int, str]
    """The rounds that were kept although they look like another gesture, with that gesture."""
    rounds_seen: int
    offset: float | None
    """None if the claps were too few or too uneven to tell."""

    def added_to(self, profile: Profile) -> Profile:
        for gesture, windows in self.samples.items():
            profile = with_takes(profile, gesture, windows)
        return profile if self.offset is None else replace(profile, offset=round(self.offset, 3))


def takes_from_video(
    video: Path,
    labels: Labels,
    seat: int,
    models: TrackingModels,
    progress: Callable[[int], object] = lambda rounds: None,
) -> Takes:
    offset = video_offset(video, labels, seat, models)
    windows = []
    bars = move_windows(video, models, bpm=labels.bpm, players=labels.players, delay=offset or 0)
    with closing(bars):
        for _, seats in zip(labels.rounds, bars, strict=False):
            windows.append(seats[seat])
            progress(len(windows))
    return sort_takes([moves[seat] for moves in labels.rounds], windows, offset)


def video_offset(video: Path, labels: Labels, seat: int, models: TrackingModels) -> float | None:
    clock = BeatGrid(0.0, labels.bpm)
    bars = [clock.bar(number) for number in range(min(TIMED_BARS, len(labels.rounds)))]
    tracks: list[Track] = []
    with closing(arm_tracks(video, models, players=labels.players)) as frames:
        for seats in frames:
            if seats[seat].time > bars[-1].end:
                break
            tracks.append(seats[seat])
    end = tracks[-1].time if tracks else 0.0
    offset = find_offset(clap_times(tracks), [due for bar in bars for due in clap_beats(bar) if due < end])
    return offset.seconds if offset.steady else None


def sort_takes(gestures: Iterable[str], windows: Sequence[MoveWindow], offset: float | None) -> Takes:
    default = recogniser_of(None)
    samples: dict[str, list[MoveWindow]] = defaultdict(list)
    refused: dict[int, Flaw | Literal["not_idle"]] = {}
    unusual = {}
    for number, (gesture, window) in enumerate(zip(gestures, windows, strict=False), 1):
        flaw = flaw_in_window(window)
        if gesture == NO_GESTURE:
            # People also write "none" for a round that they only mean to leave out.
            if _shows_a_skill(default, window):
                refused[number] = "not_idle"
            elif flaw is None:
                samples[gesture].append(window)
        elif flaw:
            refused[number] = flaw
        else:
            samples[gesture].append(window)
            if (read_as := default.read(window, family_of(gesture, EPIRUS_2)).gesture) not in (None, gesture):
                unusual[number] = str(read_as)
    return Takes(dict(samples), refused, unusual, len(windows), offset)


def _shows_a_skill(recogniser: Recogniser, window: MoveWindow) -> bool:
    scores = recogniser.read(window, SKILLS).scores
    return sum(scores.get(skill, 0.0) for skill in SKILLS) > 0.5
