"""A match and its rematches, at cameras that stay open from one to the next."""

import secrets
from collections import Counter, deque
from dataclasses import replace
from itertools import product

from assets.errors import UserError
from game.beat.clock import GameClock
from game.bots import prepare
from game.play.cameras import Cameras
from game.play.live_match import LiveMatch
from game.play.saving import MatchSaver
from game.play.seating import entrants_of
from game.play.setup import MatchSetup, SeatKind
from game.play.setup_file import setup_from_json, setup_to_json
from game.rules import Match
from game.storage.matches import Recording
from game.storage.profiles import profile_exists

REMEMBERED = 3
"""The matches of a sitting from which the adaptive computer knows its opponent."""


class MatchSeries:
    def __init__(
        self, setup: MatchSetup, cameras: Cameras, clock: GameClock, resumed: Recording | None = None
    ) -> None:
        """Takes over the cameras, and closes them even if the match cannot begin."""
        self._earlier_winners: list[int | None] = []
        self._remembered: deque[Match] = deque(maxlen=REMEMBERED)
        self._closed = False
        try:
            self.live = _open(setup, cameras, clock, resumed)
        except BaseException:
            cameras.close()
            raise

    @property
    def wins(self) -> Counter[int | None]:
        """By seat, the present match included."""
        return Counter([*self._earlier_winners, self.live.state.winner])

    def rematch(self) -> None:
        """The record that was asked for keeps the first match."""
        last = self.live
        self.live = _open(
            replace(last.setup, seed=(last.setup.seed or 0) + 1, record=None), last.cameras, last.clock
        )
        self._earlier_winners.append(last.state.winner)
        self._remembered.append(last.match)
        for player, earlier in product(self.live.players, self._remembered):
            player.study(earlier)
        last.saver.close()

    def move_to_keys(self) -> None:
        """Goes on with the same match when the camera has failed."""
        last = self.live
        setup = last.setup.by_keys()
        setup.check()
        last.cameras.close()
        self.live = LiveMatch(setup, _noting(setup, last.match), Cameras(), last.saver, last.clock)

    def close(self, *, for_later: bool = False) -> None:
        """Only the first call counts."""
        if self._closed:
            return
        self._closed = True
        try:
            self.live.saver.close(for_later=for_later)
        finally:
            self.live.cameras.close()


def setup_of(match: Match) -> MatchSetup:
    """How a match that was cut off was being played. Whoever's profile has gone since plays as a guest."""
    try:
        setup = setup_from_json(match.notes.get("setup"))
    except ValueError as error:
        raise UserError("match.cannot_resume") from error
    if len(setup.seats) != len(match.entrants):
        raise UserError("match.cannot_resume")
    seats = tuple(
        seat if seat.profile and profile_exists(seat.profile) else replace(seat, profile=None)
        for seat in setup.seats
    )
    return replace(setup, seats=seats)


def _open(
    setup: MatchSetup, cameras: Cameras, clock: GameClock, resumed: Recording | None = None
) -> LiveMatch:
    if setup.seed is None:
        setup = replace(setup, seed=secrets.randbits(31))
    if setup.practice or setup.seats_of(SeatKind.CPU):
        prepare(setup.mode)
    fresh = Match(setup.start(), entrants_of(setup))
    match = _noting(setup, resumed.match if resumed and resumed.match else fresh)
    recording = resumed or (Recording() if setup.in_history else None)
    return LiveMatch(setup, match, cameras, MatchSaver(setup, match, recording), clock)


def _noting(setup: MatchSetup, match: Match) -> Match:
    return replace(match, notes={**match.notes, "setup": setup_to_json(setup)})
