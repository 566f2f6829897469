"""Sees that the computer players have a table for a match: a shipped one, a cached one or a new one."""

import atexit
import os
import pickle
import subprocess
import sys

from assets.text import text
from game.background import in_background
from game.bots.abstraction import Scope, game_key
from game.bots.library import adopt, is_shipped, table_for
from game.bots.table_file import table_from_bytes, table_to_bytes
from game.rules import Match, State
from game.solver.cache import cached_table, keep
from game.solver.solving import solve, wanted_scope

WORKER = "game.solver.worker"
_WINDOWS_FLAGS = getattr(subprocess, "IDLE_PRIORITY_CLASS", 0) | getattr(subprocess, "CREATE_NO_WINDOW", 0)


class BackgroundSolve:
    """In a process of its own at low priority, since a thread would hold up the drawing and the trackers."""

    def __init__(self, wanted: Scope) -> None:
        self.wanted = wanted
        self.done = 0.0
        """The share of the work, which never falls."""
        self._child: subprocess.Popen[bytes] | None = None
        self._cancelled = False
        self.ended = in_background(self._run)

    def cancel(self) -> None:
        self._cancelled = True
        if self._child:
            self._child.kill()

    def _run(self) -> None:
        # -P and our own path: the folder that the game was started in may hold another `game`.
        self._child = child = subprocess.Popen(
            [sys.executable, "-P", "-m", WORKER],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            creationflags=_WINDOWS_FLAGS,
        )
        assert child.stdin and child.stdout and child.stderr
        try:
            with child:
                pickle.dump(self.wanted, child.stdin)
                child.stdin.close()
                try:
                    while isinstance(message := pickle.load(child.stdout), float) and not self._cancelled:
                        self.done = max(self.done, message)
                except EOFError:
                    raise ChildProcessError(child.stderr.read().decode(errors="replace")) from None
        except (OSError, pickle.UnpicklingError):
            if not self._cancelled:
                raise
        if not self._cancelled:
            _take(self.wanted, message)


_running: BackgroundSolve | None = None
_too_large: set[Scope] = set()
_solved_for: dict[str, Scope] = {}
"""What was wanted of each adopted table, which may hold less."""


def prepare(match: Match) -> BackgroundSolve | None:
    """Starts to solve a new set, and does not wait. Raises `UserError` if a table that ships is damaged."""
    global _running
    wanted = _lacking(match)
    if wanted and not (_running and _running.wanted == wanted and not _running.ended.done()):
        stop_solving()
        _running = BackgroundSolve(wanted)
    return _running if wanted else None


def solve_now(match: Match) -> None:
    """Waits for a new set to be solved, with progress on standard error if that is a terminal."""
    if wanted := _lacking(match):
        shown = bool(sys.stderr and sys.stderr.isatty())
        table = solve(wanted, _show_progress) if shown else solve(wanted)
        _take(wanted, table_to_bytes(table) if table else None)
        if shown:
            print(file=sys.stderr)


def progress(state: State) -> float | None:
    """The share that is done, while this match's set is being solved."""
    job = _running
    if job and not job.ended.done() and _key(job.wanted) == game_key(state.rules, state.mode):
        return job.done
    return None


@atexit.register
def stop_solving() -> None:
    global _running
    if _running:
        _running.cancel()
    _running = None


def _show_progress(done: float) -> None:
    print("\r" + text("solver.progress", share=f"{done:4.0%}"), end="", file=sys.stderr)


def _key(scope: Scope) -> str:
    return game_key(scope.rules, scope.mode)


def _lacking(match: Match) -> Scope | None:
    """What is still to be solved, once any table that will do has been loaded."""
    held = table_for(match.state)
    if is_shipped(match.state):
        return None
    wanted = wanted_scope(match)
    earlier = _solved_for.get(_key(wanted))
    if held and earlier and earlier.start_hp >= wanted.start_hp and earlier.seals_all == wanted.seals_all:
        return None
    if table := cached_table(wanted):
        adopt(table)
        _solved_for[_key(wanted)] = wanted
    return None if table or wanted in _too_large else wanted


def _take(wanted: Scope, content: bytes | None) -> None:
    """By way of the file's bytes, so that a set plays the same when new as when it comes from the cache."""
    if content is None:
        _too_large.add(wanted)
        return
    keep(wanted, content)
    adopt(table_from_bytes(content, wanted.rules, wanted.mode))
    _solved_for[_key(wanted)] = wanted
