"""The table of every tournament's bouts, across days."""

import csv
import io
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from assets.text import text
from game.club.standings import champions, fought
from game.storage.profiles import PlayerRef
from game.storage.tournaments import Tournament

POINTS_FOR_A_WIN, POINTS_FOR_A_LOSS, POINTS_FOR_A_TITLE = 3, 1, 3
"""A loss earns something, so that turning up is worth it."""
_TAKEN_FOR_A_VALUE = re.compile(
    r"[\W\d_]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\W*\d|[一二三四五六七八九十]+月",
    re.IGNORECASE,
)
"""How a name begins that a spreadsheet would run as a formula, or turn into a number, a date or a truth."""


class LeagueRow(NamedTuple):
    place: int
    name: str
    days: int
    played: int
    won: int
    lost: int
    titles: int
    points: int


def league_table(tournaments: Iterable[Tournament], since: date = date.min) -> list[LeagueRow]:
    won, lost, titles = Counter[PlayerRef](), Counter[PlayerRef](), Counter[PlayerRef]()
    days: dict[PlayerRef, set[date]] = defaultdict(set)
    for tournament in tournaments:
        players = [entry.player for entry in tournament.entries]
        bouts = [bout for bout in fought(tournament) if bout.day >= since]
        for bout in bouts:
            for tally, entry in ((won, bout.winner), (lost, bout.loser)):
                tally[players[entry]] += 1
                days[players[entry]].add(bout.day)
        titles.update(players[entry] for entry in champions(tournament) if bouts)
    merit = {
        player: (
            POINTS_FOR_A_WIN * won[player]
            + POINTS_FOR_A_LOSS * lost[player]
            + POINTS_FOR_A_TITLE * titles[player],
            won[player],
        )
        for player in days
    }
    return sorted(
        LeagueRow(
            1 + sum(each > own for each in merit.values()),
            player.name,
            len(days[player]),
            won[player] + lost[player],
            won[player],
            lost[player],
            titles[player],
            own[0],
        )
        for player, own in merit.items()
    )


def league_csv(rows: Sequence[LeagueRow]) -> bytes:
    """Returns the table as CSV, with a byte-order mark, without which Excel garbles Chinese."""
    sheet = io.StringIO()
    writer = csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(text(f"club.column.{column}") for column in LeagueRow._fields)
    writer.writerows(row._replace(name=_as_text(row.name)) for row in rows)
    return sheet.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """Quotes do not stop a spreadsheet from interpreting a cell. An apostrophe before it does."""
    return f"'{name}" if _TAKEN_FOR_A_VALUE.match(unicodedata.normalize("NFKC", name)) else name
