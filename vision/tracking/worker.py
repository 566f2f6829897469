"""The child process of `TrackerProcess`. It ends when its input does, so it never outlives the game."""

import os
import pickle
import signal
import sys
import time
import traceback
from collections.abc import Iterator
from typing import BinaryIO

import cv2

from vision.tracking.messages import TrackerConfig, TrackRequest, TrackResult


def serve(requests: BinaryIO, answers: BinaryIO) -> None:
    def send(answer: TrackResult | str | None) -> None:
        pickle.dump(answer, answers, pickle.HIGHEST_PROTOCOL)
        answers.flush()

    try:
        for answer in _answers(requests):
            send(answer)
    except EOFError:
        return
    except Exception as error:  # Whatever it is, the player is told, and the game starts a new process.
        traceback.print_exc()
        send(f"{type(error).__name__}: {error}")


def _answers(requests: BinaryIO) -> Iterator[TrackResult | None]:
    setup: TrackerConfig = pickle.load(requests)
    # Imported here so that a broken LiteRT is reported like any other fault.
    from vision.tracking.multi_player import MultiPlayerTracker

    tracker = MultiPlayerTracker(setup)
    del setup
    yield None
    while True:
        request, started = pickle.load(requests), time.process_time()
        if isinstance(request, TrackRequest):
            yield TrackResult(tracker.track(request), time.process_time() - started, tracker.quarter_turns)
        else:
            tracker.lighten(request)
            yield None


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # Nothing that a library prints may reach the pipe.
    cv2.setNumThreads(1)
    try:
        serve(sys.stdin.buffer, answers)
    finally:
        os._exit(0)  # Nothing is left to save, and native finalisers can hang at shutdown.


if __name__ == "__main__":
    main()
