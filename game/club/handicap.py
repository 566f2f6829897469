"""A head start for the weaker of two, and when to offer one."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from game.play.setup import MatchSetup, SeatConfig
from game.storage.history import Summary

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


def recent_wins(matches: Iterable[Summary], profiles: list[str]) -> list[int]:
    """Of each of two, in their latest matches against each other."""
    winners = [
        match.entrants[match.winner].profile
        for match in matches
        if match.rated and match.winner is not None
        if sorted(entrant.profile for entrant in match.entrants) == sorted(profiles)
    ]
    return [winners[:LATEST].count(profile) for profile in profiles]
