"""The tables at hand: those that ship, and those that were solved on this machine."""

from functools import cache
from pathlib import Path

import models
from assets.errors import UserError
from game.bots.abstraction import game_key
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
_adopted: dict[str, StrategyTable] = {}


def table_for(state: State) -> StrategyTable | None:
    """Raises `UserError` if it is one that ships, and is damaged."""
    key = game_key(state.rules, state.mode)
    return shipped_table(*_SHIPPED[key]) if key in _SHIPPED else _adopted.get(key)


def is_shipped(state: State) -> bool:
    return game_key(state.rules, state.mode) in _SHIPPED


def adopt(table: StrategyTable) -> None:
    """Every level plays by it from its next move on. Any thread may call this."""
    key = game_key(table.scope.rules, table.scope.mode)
    _adopted[key] = table
    for old in [other for other in list(_adopted) if other != key][: 1 - MOST_ADOPTED]:
        _adopted.pop(old, None)


def file_name(rules: RuleSet, mode: str) -> str:
    return f"{mode}.npz" if mode in SAME_IN_BOTH_EDITIONS else f"{mode}-{rules.id}.npz"


@cache
def shipped_table(rules: RuleSet, mode: str) -> StrategyTable:
    path = FOLDER / file_name(rules, mode)
    try:
        return table_from_bytes(path.read_bytes(), rules, mode)
    except (OSError, ValueError) as error:
        raise UserError("coach.damaged", path=path) from error
