"""The tables at hand: those that ship, and those that were solved on this machine."""

import atexit
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache
from pathlib import Path
from typing import Any, Protocol

import models
from assets.errors import UserError
from game.bots.abstraction import Scope, game_key
from game.bots.table_file import table_from_bytes
from game.bots.tables import StrategyTable
from game.rules import EPIRUS_1, EPIRUS_2, MODES, RuleSet, State

FOLDER = Path(models.__file__).parent / "strategies"
SAME_IN_BOTH_EDITIONS = ("quick", "lucky")
MOST_ADOPTED = 8

_SHIPPED = {
    game_key(rules, mode): (EPIRUS_2 if mode in SAME_IN_BOTH_EDITIONS else rules, mode)
    for rules in (EPIRUS_1, EPIRUS_2)
    for mode in MODES
}


class Solve(Protocol):
    """Solving that is under way."""

    done: float
    ended: Future[Any]

    def cancel(self) -> None: ...


class TableLibrary:
    """Holds the tables that were solved on this machine, and the one solve that may be under way."""

    def __init__(self) -> None:
        self.too_large: set[Scope] = set()
        self._solved: dict[str, tuple[StrategyTable, Scope]] = {}
        """Each with what was wanted of it, which may be more than it holds."""
        self._running: tuple[Scope, Solve] | None = None

    def table_for(self, state: State) -> StrategyTable | None:
        """Raises `UserError` if it is one that ships, and is damaged."""
        if (key := _key(state)) in _SHIPPED:
            return shipped_table(*_SHIPPED[key])
        return self._solved.get(key, (None,))[0]

    def serves(self, wanted: Scope) -> bool:
        """Returns whether solving for `wanted` would bring nothing new."""
        _, had = self._solved.get(_key(wanted), (None, None))
        enough = had is not None and had.start_hp >= wanted.start_hp and had.seals_all == wanted.seals_all
        return enough or wanted in self.too_large

    def adopt(self, table: StrategyTable, wanted: Scope | None = None) -> None:
        """Has every level play by the table from its next move on. Any thread may call this."""
        key = _key(table.scope)
        others = [entry for entry in self._solved.copy().items() if entry[0] != key]
        self._solved = dict([*others[1 - MOST_ADOPTED :], (key, (table, wanted or table.scope))])

    def solving(self, wanted: Scope, start: Callable[[], Solve]) -> Solve:
        """Returns the solve of `wanted`, started if need be in place of any other."""
        if not (self._running and self._running[0] == wanted and not self._running[1].ended.done()):
            self.stop_solving()
            self._running = wanted, start()
        return self._running[1]

    def progress(self, state: State) -> float | None:
        """Returns the share that is done, while this match's set is being solved."""
        wanted, solve = self._running or (None, None)
        return (
            solve.done
            if wanted and solve and not solve.ended.done() and _key(wanted) == _key(state)
            else None
        )

    def stop_solving(self) -> None:
        if self._running:
            self._running[1].cancel()
        self._running = None

    def clear(self) -> None:
        """Forgets all but the tables that ship."""
        self.stop_solving()
        self._solved, self.too_large = {}, set()


LIBRARY = TableLibrary()
atexit.register(LIBRARY.stop_solving)


def is_shipped(state: State) -> bool:
    return _key(state) in _SHIPPED


def _key(game: State | Scope) -> str:
    return game_key(game.rules, game.mode)


def file_name(rules: RuleSet, mode: str) -> str:
    return f"{mode}.npz" if mode in SAME_IN_BOTH_EDITIONS else f"{mode}-{rules.id}.npz"


@cache
def shipped_table(rules: RuleSet, mode: str) -> StrategyTable:
    path = FOLDER / file_name(rules, mode)
    try:
        return table_from_bytes(path.read_bytes(), rules, mode)
    except (OSError, ValueError) as error:
        raise UserError("coach.damaged", path=path) from error
