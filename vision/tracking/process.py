"""Runs the trackers in a child process.

There MediaPipe cannot hold up the drawing thread, its crash or hang costs a second and not the match,
and its memory is given back when the camera closes.
"""

import logging
import os
import pickle
import subprocess
import sys
from contextlib import suppress
from threading import Event, Thread
from typing import Any

from models.tracking import TrackingModels
from vision.errors import VisionError
from vision.tracking.messages import TrackerConfig, TrackRequest, TrackResult

logger = logging.getLogger(__name__)

# Seconds after which a tracker counts as hung. A virus scanner can make the first start very slow.
START_TIMEOUT_S = 120.0
FRAME_TIMEOUT_S = 10.0
WAITS = 10

# Loading a model copies it several times; this makes glibc give the copies back (60 MB a player).
LEAN_MALLOC = {"MALLOC_MMAP_THRESHOLD_": str(4 * 2**20), "MALLOC_TRIM_THRESHOLD_": str(8 * 2**20)}


class TrackerProcess:
    """Any fault is a VisionError, after which the process is of no more use. `kill` is for any thread."""

    def __init__(self) -> None:
        # -P and our own path: the folder that the game was started in may hold another `vision` or `models`.
        environment = LEAN_MALLOC | os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        try:
            self._child = subprocess.Popen(
                [sys.executable, "-P", "-X", "faulthandler", "-m", "vision.tracking.worker"],
                env=environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                pipesize=2**20,  # On Linux, a frame then crosses in a few writes instead of forty.
            )
        except OSError as error:
            raise VisionError("vision.tracker.failed", reason=error) from error
        self._relay = Thread(target=self._log_output, name="tracker output", daemon=True)
        self._relay.start()

    def set_up(self, setup: TrackerConfig) -> None:
        self._ask(setup, START_TIMEOUT_S)

    def track(self, request: TrackRequest) -> TrackResult:
        return self._ask(request, FRAME_TIMEOUT_S)

    def lighten(self, models: TrackingModels) -> None:
        """Changes to the lite hand model, without losing sight of the players."""
        self._ask(models, START_TIMEOUT_S)

    def kill(self) -> None:
        self._child.kill()

    def close(self) -> None:
        self.kill()
        self._child.wait()
        self._relay.join(1)
        for pipe in filter(None, (self._child.stdin, self._child.stdout)):
            with suppress(OSError):
                pipe.close()

    def _log_output(self) -> None:
        """Tracebacks, native crashes and MediaPipe's own warnings."""
        assert self._child.stderr
        with self._child.stderr as output:
            for line in output:
                logger.info("%s", line.decode(errors="replace").rstrip())

    def _ask(self, request: TrackerConfig | TrackRequest | TrackingModels, timeout_s: float) -> Any:
        assert self._child.stdin and self._child.stdout
        answered = Event()
        Thread(target=self._kill_if_hung, args=(answered, timeout_s), daemon=True).start()
        try:
            pickle.dump(request, self._child.stdin, pickle.HIGHEST_PROTOCOL)
            self._child.stdin.flush()
            answer = pickle.load(self._child.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self.kill()
            raise VisionError("vision.tracker.died", status=self._child.wait()) from error
        finally:
            answered.set()
        if isinstance(answer, str):
            raise VisionError("vision.tracker.failed", reason=answer[:300])
        return answer

    def _kill_if_hung(self, answered: Event, timeout_s: float) -> None:
        """Counts short waits instead of reading a clock, so that a laptop's sleep is only one of them."""
        if not any(answered.wait(timeout_s / WAITS) for _ in range(WAITS)):
            self.kill()
