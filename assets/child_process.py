"""Runs native or slow code in a child process, where a crash, a hang or a long wait cannot stop the game."""

import logging
import os
import pickle
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from threading import Event, Thread
from typing import Any, BinaryIO, NoReturn

logger = logging.getLogger(__name__)

WAITS = 10
NICENESS = 15
_IDLE_PRIORITY = getattr(subprocess, "IDLE_PRIORITY_CLASS", 0)
NO_CONSOLE = getattr(subprocess, "CREATE_NO_WINDOW", 0)
"""Without this, each child of the windowed game would open a console on Windows."""
# Loading a model copies it several times; this makes glibc give the copies back (60 MB a player).
LEAN_MALLOC = {"MALLOC_MMAP_THRESHOLD_": str(4 * 2**20), "MALLOC_TRIM_THRESHOLD_": str(8 * 2**20)}


@dataclass
class ChildFailure(Exception):
    """The child raised `reason`; or, with none, it crashed or hung and ended with `status`."""

    reason: str = ""
    status: int | None = None


class ChildProcess:
    """Calls the methods of an object that `serve` holds. After a `ChildFailure` it is of no more use."""

    def __init__(self, module: str, *, low_priority: bool = False) -> None:
        # -P and our own path: the folder that the game was started in may hold another `vision` or `models`.
        environment = LEAN_MALLOC | os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        environment.setdefault("OPENBLAS_NUM_THREADS", "1")
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-X", "faulthandler", "-m", module],
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            pipesize=2**20,  # On Linux, a frame then crosses in a few writes instead of forty.
            creationflags=NO_CONSOLE | (_IDLE_PRIORITY if low_priority else 0),
        )
        if low_priority and sys.platform != "win32":
            with suppress(OSError):  # It may have ended already, or run at a lower one.
                os.setpriority(os.PRIO_PROCESS, self._child.pid, NICENESS)
        self._relay = Thread(target=self._log_output, name=module, daemon=True)
        self._relay.start()

    def call(
        self,
        method: str,
        *arguments: object,
        timeout_s: float | None = None,
        on_report: Callable[[Any], object] = lambda _: None,
    ) -> Any:
        """Returns the method's answer. `on_report` hears what the child passes to `report` meanwhile."""
        assert self._child.stdin and self._child.stdout
        answered = Event()
        if timeout_s is not None:
            Thread(target=self._kill_if_hung, args=(answered, timeout_s), daemon=True).start()
        try:
            pickle.dump((method, arguments), self._child.stdin, pickle.HIGHEST_PROTOCOL)
            self._child.stdin.flush()
            kind, content = pickle.load(self._child.stdout)
            while kind == "report":
                on_report(content)
                kind, content = pickle.load(self._child.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self.kill()
            raise ChildFailure(status=self._child.wait()) from error
        finally:
            answered.set()
        if kind == "failure":
            raise ChildFailure(content)
        return content

    def kill(self) -> None:
        """For any thread."""
        self._child.kill()

    def close(self) -> None:
        self.kill()
        self._child.wait()
        self._relay.join(1)
        for pipe in filter(None, (self._child.stdin, self._child.stdout)):
            with suppress(OSError):
                pipe.close()

    def _log_output(self) -> None:
        """Tracebacks, native crashes and the libraries' own warnings."""
        assert self._child.stderr
        with self._child.stderr as output:
            for line in output:
                logger.info("%s", line.decode(errors="replace").rstrip())

    def _kill_if_hung(self, answered: Event, timeout_s: float) -> None:
        """Counts short waits instead of reading a clock, so that a laptop's sleep is only one of them."""
        if not any(answered.wait(timeout_s / WAITS) for _ in range(WAITS)):
            logger.warning("A child process gave no answer in %.1f s", timeout_s)
            self.kill()


def serve(make: Callable[[], object]) -> NoReturn:
    """The child's side. It ends when its input does, so it never outlives the game."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _answers()
    try:
        served = make()
        while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
            method, arguments = pickle.load(sys.stdin.buffer)
            answer = getattr(served, method)(*arguments)
            del arguments
            _send("answer", answer)
    except Exception as error:  # Whatever it is, the player is told, and the game starts a new process.
        traceback.print_exc()
        _send("failure", f"{type(error).__name__}: {error}"[:300])
    finally:
        os._exit(0)  # Nothing is left to save, and native finalisers can hang at shutdown.


def report(progress: object) -> None:
    """Tells the parent how far a served method has come."""
    _send("report", progress)


def _send(kind: str, content: object) -> None:
    pickle.dump((kind, content), _answers(), pickle.HIGHEST_PROTOCOL)
    _answers().flush()


@cache
def _answers() -> BinaryIO:
    """Returns the pipe to the parent, which nothing that a library prints can reach from then on."""
    pipe = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    return pipe
