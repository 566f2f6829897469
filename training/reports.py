"""The rounds that players corrected and sent in their reports, as examples for the trainer."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from game.storage.reports import read_report
from training.real.retakes import performer_of
from training.studio.examples import GESTURES, Examples, real_example
from vision.recognition.arrays import frames_of
from vision.window import key_times

FARTHEST_FROM_KEY_S = 0.05


def reported_examples(paths: Iterable[Path]) -> list[Examples]:
    """Each report counts as one person. Doubtful rounds, and gestures that players taught, are left out."""
    examples = []
    for path in paths:
        for corrected in read_report(path).corrected_rounds:
            window = corrected.window
            tracks = [track for track in window.tracks if track.hands_sought]
            if corrected.doubtful or corrected.meant not in GESTURES or not tracks:
                continue
            apart = np.abs(np.subtract.outer(key_times(window.beat_length), [track.time for track in tracks]))
            frames = frames_of([tracks[nearest] for nearest in apart.argmin(axis=1)], window.beat_length)
            if (seen := apart.min(axis=1) < FARTHEST_FROM_KEY_S).any():
                examples.append(real_example(frames, seen, corrected.meant, performer_of(str(path))))
    return examples
