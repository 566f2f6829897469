"""A head start for the weaker of two, and when to offer one."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from game.play.setup import MatchSetup, SeatConfig
from game.storage.history import Summary
from game.storage.profiles import PlayerRef

LATEST = 10
CLEAR_LEAD = 3


class Handicap(NamedTuple):
    """On top of what the rules give."""

    hp: int = 0
    ji: int = 0


HANDICAPS = (Handicap(), Handicap(ji=1), Handicap(ji=2), Handicap(hp=1), Handicap(1, 1), Handicap(hp=2))


def with_handicaps(setup: MatchSetup, handicaps: Iterable[Handicap]) -> MatchSetup:
    usual = setup.rules.mode(setup.mode).hp

    def started(seat: SeatConfig, extra: Handicap) -> SeatConfig:
        return replace(seat, hp=usual + extra.hp if extra.hp else None, ji=extra.ji)

    return replace(setup, seats=tuple(map(started, setup.seats, handicaps)))


def recent_wins(matches: Iterable[Summary], players: list[PlayerRef]) -> list[int]:
    """Returns the wins of each of two, in their latest matches against each other."""
    winners = [
        match.players[match.winner]
        for match in matches
        if match.rated and match.winner is not None
        if len(match.players) == len(players) and set(match.players) == set(players)
    ]
    return [winners[:LATEST].count(player) for player in players]
