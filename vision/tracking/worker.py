"""The child process of `TrackerProcess`. It ends when its input does, so it never outlives the game."""

import os
import pickle
import signal
import sys
import time
import traceback
from collections.abc import Iterator
from types import ModuleType
from typing import BinaryIO

import cv2

from vision.tracking.messages import TrackerConfig, TrackRequest, TrackResult

UNUSED_BY_US = ("matplotlib", "matplotlib.pyplot", "sounddevice")
"""MediaPipe imports these to plot and to record. They cost 30 MB, and a scan of all fonts on first use."""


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
    # Imported here so that a broken MediaPipe is reported like any other fault.
    from vision.tracking.multi_player import MultiPlayerTracker

    stage = MultiPlayerTracker(setup)
    del setup
    yield None
    while True:
        request, started = pickle.load(requests), time.process_time()
        if isinstance(request, TrackRequest):
            yield TrackResult(stage.track(request), time.process_time() - started)
        else:
            stage.lighten(request)
            yield None


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # Nothing that a library prints may reach the pipe.
    sys.modules.update({name: ModuleType(name) for name in UNUSED_BY_US})
    cv2.setNumThreads(1)
    try:
        serve(sys.stdin.buffer, answers)
    finally:
        os._exit(0)  # MediaPipe's finalisers can hang once the interpreter is shutting down.


if __name__ == "__main__":
    main()
