"""Sees that the computer players have a table for a match: a shipped one, a cached one or a new one."""

import sys
from collections.abc import Callable
from contextlib import closing
from functools import partial
from threading import Event
from typing import Any

from assets.child_process import ChildFailure, ChildProcess
from assets.text import text
from game.background import in_background
from game.bots.abstraction import Scope
from game.bots.library import LIBRARY, Solve, is_shipped
from game.bots.table_file import table_from_bytes, table_to_bytes
from game.rules import Match
from game.solver.cache import cached_table, keep
from game.solver.charting import Report
from game.solver.solving import solve, wanted_scope

WORKER = "game.solver.worker"


class BackgroundSolve:
    """Calls the worker in a process of its own, since a thread would hold up the drawing and the trackers.

    `ended` gets what `then` makes of the answer, or None if the work was cancelled. Unless the player
    has nothing to do until then (`awaited`), it runs at low priority.
    """

    def __init__(
        self, method: str, argument: object, then: Callable[[Any], object], *, awaited: bool = False
    ) -> None:
        self._low_priority = not awaited
        self.done = 0.0
        """The share of the work, which never falls."""
        self._child: ChildProcess | None = None
        self._cancelled = Event()
        self.ended = in_background(partial(self._run, method, argument, then))

    def cancel(self) -> None:
        self._cancelled.set()
        if self._child:
            self._child.kill()

    def _run(self, method: str, argument: object, then: Callable[[Any], object]) -> Any:
        with closing(ChildProcess(WORKER, low_priority=self._low_priority)) as self._child:
            if self._cancelled.is_set():
                return None
            try:
                answer = self._child.call(method, argument, on_report=self._hear)
            except ChildFailure:
                if not self._cancelled.is_set():
                    raise
        return None if self._cancelled.is_set() else then(answer)

    def _hear(self, done: float) -> None:
        self.done = max(self.done, done)


def prepare(match: Match) -> Solve | None:
    """Starts to solve a new set, and does not wait. Raises `UserError` if a table that ships is damaged."""
    wanted = _lacking(match)
    if wanted is None:
        return None
    return LIBRARY.solving(wanted, partial(BackgroundSolve, "solve", wanted, partial(_take, wanted)))


def solve_now(match: Match, report: Report | None = None) -> None:
    """Waits for a new set to be solved. Progress goes to `report`, or else to a terminal."""
    if wanted := _lacking(match):
        shown = report is None and bool(sys.stderr and sys.stderr.isatty())
        table = solve(wanted, _show_progress if shown else report or (lambda _: None))
        _take(wanted, table_to_bytes(table) if table else None)
        if shown:
            print(file=sys.stderr)


def _show_progress(done: float) -> None:
    print("\r" + text("solver.progress", share=f"{done:4.0%}"), end="", file=sys.stderr)


def _lacking(match: Match) -> Scope | None:
    """Returns what is still to be solved, once any table that will do has been loaded."""
    LIBRARY.table_for(match.state)
    if is_shipped(match.state) or LIBRARY.serves(wanted := wanted_scope(match)):
        return None
    if table := cached_table(wanted):
        LIBRARY.adopt(table, wanted)
    return None if table else wanted


def _take(wanted: Scope, content: bytes | None) -> None:
    """Adopts the table by way of its bytes, so that a set plays the same when new as from the cache."""
    if content is None:
        LIBRARY.too_large.add(wanted)
    else:
        keep(wanted, content)
        LIBRARY.adopt(table_from_bytes(content, wanted.rules, wanted.mode), wanted)
