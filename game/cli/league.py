"""`epirus league`: prints the table of every tournament's bouts."""

import json
from argparse import ArgumentParser, Namespace

from assets.text import text
from game.club.league import league_table
from game.storage.notices import warn
from game.storage.tournaments import stored_tournaments
from game.storage.words import printable


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=text("club.league.help_json"))


def run(arguments: Namespace) -> int:
    tournaments, faults = stored_tournaments()
    for fault in faults:
        warn(fault)
    rows = league_table(tournaments.values())
    for row in rows:
        line = (
            json.dumps(row._asdict())
            if arguments.json
            else printable(text("club.league.line", **row._asdict()))
        )
        print(line)
    if not rows and not arguments.json:
        print(text("club.league.empty"))
    return 0
