"""How well a player is read after calibrating on another take, by the path of `epirus calibrate --video`.

`python -m benchmarks.calibration [FOLDER]`. The folder holds NAME-1.mp4 and NAME-2.mp4 for each performer,
with their labels files.
"""

import argparse
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import cv2

from game.learn.calibration import BASICS
from game.learn.from_video import takes_from_video
from game.storage.labels import read_labels
from game.storage.profiles import Profile
from models.tracking import TrackingModels, load_tracking_models
from vision.capture.video import VideoFile
from vision.gestures import NO_GESTURE, SKILLS
from vision.pipeline.offline import move_windows
from vision.recognition.recogniser import Recogniser
from vision.window import MoveWindow

CLIPS = Path(__file__).parents[2] / "shared" / "clips"
DELAY = 0.15
TRIPLES = 50
CORES = 2


@dataclass(frozen=True)
class Performer:
    profile: Profile
    """From take 1."""
    rounds: Sequence[tuple[str, MoveWindow]]
    """Of take 2."""


def calibrated(first: Path, second: Path, models: TrackingModels, labels_in: Path) -> Performer:
    taught, tested = (read_labels(labels_in / f"{video.stem}.json") for video in (first, second))
    profile = takes_from_video(first, taught, 0, models).added_to(Profile(first.stem.removesuffix("-1")))
    windows = [seats[0] for seats in move_windows(second, models, bpm=tested.bpm, delay=profile.offset or 0)]
    return Performer(profile, list(zip((moves[0] for moves in tested.rounds), windows, strict=True)))


def delayed(video: Path, folder: Path) -> Path:
    """A copy that holds its first frame for `DELAY`. At 60 frames a second, since that is 4.5 at 30."""
    copy, rate, written = folder / f"{video.stem}.avi", 60, 0
    with closing(VideoFile(video)) as source:
        size = source.image().shape[1::-1]
        writer = cv2.VideoWriter(str(copy), cv2.CAP_FFMPEG, cv2.VideoWriter.fourcc(*"mp4v"), rate, size)
        for time in source.times():
            image = source.image()
            while written / rate < time + DELAY + source.interval / 2:
                writer.write(image)
                written += 1
        writer.release()
    return copy


def outcomes(recogniser: Recogniser, rounds: Iterable[tuple[str, MoveWindow]]) -> Iterator[str]:
    for label, window in rounds:
        reading = recogniser.read(window, SKILLS)
        right = not reading.unsure and (reading.gesture or NO_GESTURE) == label
        yield "right" if right else "wrong" if reading.gesture else "unread"


def with_samples_of(
    performers: Iterable[Performer], gestures: Collection[str], leaving_out: Collection[str] = ()
) -> Counter[str]:
    counts = Counter[str]()
    for each in performers:
        recogniser = Recogniser({g: takes for g, takes in each.profile.samples.items() if g in gestures})
        counts.update(outcomes(recogniser, (one for one in each.rounds if one[0] not in leaving_out)))
    return counts


def with_labels_swapped(performers: Iterable[Performer]) -> Counter[str]:
    """Every pair of gestures in turn. Only the two rounds of that pair count."""
    counts = Counter[str]()
    for each in performers:
        for first, second in combinations(SKILLS, 2):
            swap = {first: second, second: first}
            recogniser = Recogniser({swap.get(g, g): takes for g, takes in each.profile.samples.items()})
            counts.update(outcomes(recogniser, ((swap[g], window) for g, window in each.rounds if g in swap)))
    return counts


def show(what: str, counts: Counter[str]) -> None:
    shares = "  ".join(
        f"{counts[kind] / counts.total():6.1%} {kind}" for kind in ("right", "wrong", "unread")
    )
    print(f"{what:46}{shares}  of {counts.total()}")


def report(performers: Sequence[Performer]) -> None:
    everything = (*SKILLS, NO_GESTURE)
    show("no profile", with_samples_of(performers, ()))
    show("calibrated", with_samples_of(performers, everything))
    for each in performers:
        show(f"  {each.profile.name}, offset {offset_of(each)}", with_samples_of([each], everything))
    show("two labels swapped, those two rounds", with_labels_swapped(performers))
    random = Random(0)
    triples = [random.sample(SKILLS, 3) for _ in range(TRIPLES)]
    for name, chosen in ((", ".join(BASICS), [list(BASICS)]), (f"{TRIPLES} random triples", triples)):
        for when in ("before", "after"):
            counts = Counter[str]()
            for three in chosen:
                counts += with_samples_of(performers, three if when == "after" else (), (*three, NO_GESTURE))
            show(f"the other 27 {when} {name}", counts)


def offset_of(performer: Performer) -> str:
    offset = performer.profile.offset
    return "not found" if offset is None else f"{1000 * offset:+.0f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=CLIPS)
    folder = parser.parse_args().folder
    pairs = [(first, first.with_stem(f"{first.stem[:-1]}2")) for first in sorted(folder.glob("*-1.mp4"))]
    if not pairs:
        parser.error(f"{folder} holds no NAME-1.mp4")
    models = load_tracking_models()
    with TemporaryDirectory() as scratch, ThreadPoolExecutor(CORES) as pool:

        def first_pair_late() -> Performer:
            first, second = (delayed(video, Path(scratch)) for video in pairs[0])
            return calibrated(first, second, models, folder)

        delaying = pool.submit(first_pair_late)
        performers = list(pool.map(lambda pair: calibrated(pair[0], pair[1], models, folder), pairs))
        late = delaying.result()
    report(performers)
    what = f"{late.profile.name} delayed by {1000 * DELAY:.0f} ms, offset {offset_of(late)}"
    show(what, with_samples_of([late], late.profile.samples))


if __name__ == "__main__":
    main()
