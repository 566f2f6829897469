"""The tables that were solved on this machine. Any of them may be deleted: it is then solved again."""

import logging
from contextlib import suppress
from pathlib import Path

from assets.errors import UserError
from game.bots.abstraction import Scope, game_key
from game.bots.table_file import TABLE_VERSION, table_from_bytes
from game.bots.tables import StrategyTable
from game.storage.atomic import write_atomically
from game.storage.paths import home

MOST_KEPT = 60

logger = logging.getLogger(__name__)


def cache_path(wanted: Scope) -> Path:
    seals = "-seals" if wanted.seals_all else ""
    name = f"{game_key(wanted.rules, wanted.mode)}-{wanted.start_hp:g}hp{seals}-v{TABLE_VERSION}.npz"
    return home() / "strategies" / name


def cached_table(wanted: Scope) -> StrategyTable | None:
    path = cache_path(wanted)
    try:
        table = table_from_bytes(path.read_bytes(), wanted.rules, wanted.mode)
    except (OSError, ValueError):
        return None
    with suppress(OSError):
        path.touch()
    return table


def keep(wanted: Scope, content: bytes) -> None:
    """Stores a table, dropping those unused for longest. A full disk only costs the next game a wait."""
    path = cache_path(wanted)
    try:
        write_atomically(path, content)
        for old in sorted(path.parent.glob("*.npz"), key=lambda each: each.stat().st_mtime)[:-MOST_KEPT]:
            old.unlink()
    except (UserError, OSError) as error:
        logger.warning("A solved table was not kept: %s", error)
