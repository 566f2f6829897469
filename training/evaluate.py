"""Scores the shipped recogniser on studio performers that it was not trained on.

`python -m training.evaluate FOLDER` films them first if the folder lacks them.
"""

import argparse
import os
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.camera.priors import USUAL_PRIORS
from game.camera.recognisers import recogniser_of
from game.measuring.scoring import Score, score
from game.measuring.trials import Trial
from training.studio import dataset
from training.studio.casting import GESTURES
from training.studio.examples import Examples
from vision.gestures import NO_GESTURE
from vision.recognition.arrays import Frames
from vision.recognition.recogniser import Recogniser
from vision.tracks import Body, Hand, Track
from vision.window import MoveWindow, move_start, window_span

BEAT = 0.6
FIRST_LESSON = ("ji", "gun", "guard")


class Takes(NamedTuple):
    """One performer's two takes of each gesture."""

    first: list[Trial]
    second: list[Trial]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.evaluate", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--performers", type=int, default=8)
    options = parser.parse_args()
    dataset.fill(options.folder, {"held-out": options.performers}, os.cpu_count() or 1)
    performers = takes_of(dataset.load_all(options.folder, "held-out"))
    for name, scores in comparisons(performers).items():
        print(f"{name:34}{summary(scores)}")
    windows = [trial.window for takes in performers for trial in takes.second]
    print(f"{'time to read':34}{_milliseconds_a_frame(windows):.2f} ms a frame")


def comparisons(performers: Sequence[Takes]) -> dict[str, list[Score]]:
    def rest(trials: list[Trial]) -> list[Trial]:
        return [trial for trial in trials if trial.meant not in FIRST_LESSON]

    def lesson(trials: list[Trial]) -> list[Trial]:
        return [trial for trial in trials if trial.meant in FIRST_LESSON]

    return {
        "no profile, both takes": [
            score(first + second, recogniser_of(None)) for first, second in performers
        ],
        "calibrated on the other take": [
            score(tested, _calibrated(taught))
            for takes in performers
            for taught, tested in (takes, takes[::-1])
        ],
        "likewise, labels shuffled": [
            score(_shuffled(second, seed), _calibrated(_shuffled(first, seed)))
            for seed, (first, second) in enumerate(performers)
        ],
        "all but three, no profile": [score(rest(second), recogniser_of(None)) for _, second in performers],
        "all but three, those calibrated": [
            score(rest(second), _calibrated(lesson(first))) for first, second in performers
        ],
    }


def summary(scores: Sequence[Score]) -> str:
    moves = sum(each.moves for each in scores)
    shares = (
        f"{sum(getattr(each, name) for each in scores) / moves:6.1%} {name}"
        for name in ("right", "wrong", "unsure", "missed")
    )
    return f"{moves:5} moves " + " ".join(shares)


def takes_of(examples: Examples) -> list[Takes]:
    performers = []
    for performer in np.unique(examples.performer):
        trials = list(trials_of(examples.take(examples.performer == performer)))
        performers.append(Takes(trials[: len(trials) // 2], trials[len(trials) // 2 :]))
    return performers


def trials_of(examples: Examples) -> Iterator[Trial]:
    for row, gesture in enumerate(examples.gesture):
        frames = (
            Frames(*(field[row, moment] for field in examples.frames))
            for moment in examples.seen[row].nonzero()[0]
        )
        yield Trial(
            Path(str(examples.performer[row])),
            GESTURES[gesture],
            MoveWindow(tuple(map(_track, frames)), BEAT),
        )


def _track(frame: Frames) -> Track:
    seconds = frame.phase * (window_span(BEAT)[1] if frame.phase > 0 else -move_start(BEAT))
    body = Body(frame.body[:, :3], frame.body[:, 3]) if frame.has_body else None
    left, right = (
        Hand(frame.hand[side], frame.world[side], frame.rightness[side], frame.presence[side])
        if frame.has_hand[side]
        else None
        for side in (0, 1)
    )
    return Track(float(seconds), (int(frame.size[0]), int(frame.size[1])), body, left, right)


def _calibrated(trials: Iterable[Trial]) -> Recogniser:
    return Recogniser({trial.meant: [trial.window] for trial in trials}, usual=USUAL_PRIORS)


def _shuffled(trials: list[Trial], seed: int) -> list[Trial]:
    """A school in which every gesture means another skill."""
    skills = [trial.meant for trial in trials if GESTURES.index(trial.meant) < GESTURES.index(NO_GESTURE)]
    names = dict(zip(skills, np.random.default_rng(seed).permutation(skills).tolist(), strict=True))
    return [replace(trial, meant=names.get(trial.meant, trial.meant)) for trial in trials]


def _milliseconds_a_frame(windows: list[MoveWindow]) -> float:
    # Copies, since the recogniser remembers the windows that it has seen.
    fresh, recogniser = [replace(window) for window in windows], recogniser_of(None)
    start = time.perf_counter()
    for window in fresh:
        recogniser.read(window, FIRST_LESSON)
    return 1000 * (time.perf_counter() - start) / sum(len(window.tracks) for window in fresh)


if __name__ == "__main__":
    main()
