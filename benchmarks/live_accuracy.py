"""How well moves are read in live play, where the frames that are tracked depend on the machine's speed.

`python -m benchmarks.live_accuracy [PATH...]` plays labelled videos at their own speed, one at a time.
"""

import argparse
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks.tracking_accuracy import OWN_CLIPS, Rounds
from game.measuring.scoring import score
from game.measuring.trials import clip_trials, find_material
from game.storage.labels import Labels
from models.tracking import load_tracking_models
from vision.capture.video import VideoPlayer
from vision.pipeline.live import LivePipeline
from vision.pipeline.offline import move_beats
from vision.recognition.recogniser import Recogniser
from vision.window import MoveWindow

POLL = 0.01


def _idle(_: LivePipeline) -> None:
    time.sleep(POLL)


def live_rounds(path: Path, labels: Labels, meanwhile: Callable[[LivePipeline], None] = _idle) -> Rounds:
    """`meanwhile` is called over and over while a window is awaited."""
    beat_length = 60 / labels.bpm
    with LivePipeline(VideoPlayer(path), load_tracking_models(), labels.players) as live:

        def awaited(seat: int, beat_time: float) -> MoveWindow:
            while (window := live.window(seat, beat_time, beat_length)) is None:
                meanwhile(live)
            return window

        while not live.ready:
            if live.fault:
                raise live.fault
            _idle(live)
        start = live.start()
        for beat, _ in zip(move_beats(labels.bpm), labels.rounds, strict=False):
            live.expect(start + beat, beat_length)
            yield [awaited(seat, start + beat) for seat in range(labels.players)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", type=Path, nargs="*", default=OWN_CLIPS)
    for path, labels in find_material(parser.parse_args().paths).clips.items():
        result = score(clip_trials(path, labels, list(live_rounds(path, labels))), Recogniser())
        mistakes = "".join(f"; {trial.meant} as {read}" for trial, read in result.mistakes)
        print(f"{path.name}: {result.right} of {result.moves} right{mistakes}", flush=True)


if __name__ == "__main__":
    main()
